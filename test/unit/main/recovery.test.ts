import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import fc from 'fast-check';
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { DISK_FULL } from '../../../src-main/store/protocol';
import { readOverview } from '../../../src-main/store/queries';
import { NO_PROBLEMS } from '../../../src-shared/ipc/storage-status';
import type { Change } from '../../../src-shared/library/change';
import {
  changed,
  cup,
  inIdOrder,
  libraryOf,
  longMatches,
  NO_RECORDS,
  smallLibrary,
  teamsNamed,
} from '../../fixtures/library';
import { DATABASE, eraseDatabase, main, tamper } from './harness';

const LIBRARY = inIdOrder(smallLibrary());
const NOTHING_LOST = { problem: null, repair: { older: [], lost: [], missing: null } };
const LATER: Change[] = ['A', 'B', 'C'].map((name) => ({
  put: { teams: teamsNamed([name], name) },
}));
const LATEST = LATER.reduce(changed, LIBRARY);

/** A backup, and three changes since. */
async function played() {
  await main.start();
  await main.commit({ put: LIBRARY });
  await main.backUp();
  for (const change of LATER) await main.commit(change);
}

function spoil(path: string, text: string) {
  const bytes = readFileSync(path);
  bytes[bytes.indexOf(text)]! ^= 1;
  writeFileSync(path, bytes);
}

async function copyOfDatabase() {
  const tables = new Map<string, [unknown[], string[]]>();
  await tamper(async (db) => {
    for (const t of db.tables) tables.set(t.name, [await t.toArray(), ['library']]);
  });
  return () =>
    tamper(async (db) => {
      for (const [name, [rows, keys]] of tables) {
        await db.table(name).clear();
        await db.table(name).bulkPut(rows, name === 'versions' ? keys : undefined);
      }
    });
}

const HARMS: [string, () => Promise<unknown>][] = [
  ['wiped', () => Dexie.delete(DATABASE)],
  ['changed in a digit', () => tamper((db) => db.table('teams').update('team-0', { json: '{}' }))],
  ['robbed of a row', () => tamper((db) => db.table('matches').delete('quick'))],
  [
    'damaged in a summary',
    () => tamper((db) => db.table('summaries').update('Spring', { json: null })),
  ],
];

describe('with its backup and its log whole', () => {
  beforeEach(played);

  it.each(HARMS)('a database that is %s before a start is mended', async (_, harm) => {
    await main.kill();
    await harm();
    await main.start();
    expect((await main.recovery.store.use(readOverview)).tournaments).toHaveLength(2);
    expect(await main.contents()).toEqual(LATEST);
    expect(main.recovery.status).toMatchObject(NOTHING_LOST);
  });

  it.each(HARMS)(
    'a database that is %s in use is mended, and never backed up so',
    async (_, harm) => {
      await harm();
      const last = { put: { teams: teamsNamed(['Survivors'], 'last') } };
      await main.commit(last);
      await main.backUp();
      await main.recovery.store.use(readOverview);
      expect(main.recovery.status).toMatchObject(NOTHING_LOST);
      expect((await main.recovery.backups.folder.newestGood())!.header.counts).toMatchObject({
        teams: 10,
        matches: 9,
      });
      expect(await main.contents()).toEqual(changed(LATEST, last));
    },
  );

  it('a database that has lost its last changes gets them back, and says so', async () => {
    const goBack = await copyOfDatabase();
    const more = [{ remove: { tournaments: ['Spring'] } }, { remove: { teams: ['A-0'] } }];
    for (const change of more) await main.commit(change);
    await main.kill();
    await goBack();
    expect(await main.start()).toMatchObject(NOTHING_LOST);
    expect(await main.contents()).toEqual(more.reduce(changed, LATEST));
  });

  it('a crash in the middle of a large change leaves all of it', async () => {
    let [writes, logged] = [0, Buffer.alloc(0)];
    main.before = (operation) => {
      if (operation !== 'write' || ++writes < 2) return;
      logged = readFileSync(main.files('log').at(-1)!);
      throw new Error(DISK_FULL);
    };
    const large = { put: { matches: longMatches(60, 100_000) } };
    await main.commit(large).catch(() => {});
    await main.kill();
    main.before = () => {};
    writeFileSync(main.files('log').at(-1)!, logged);
    expect(await main.start()).toEqual(NO_PROBLEMS);
    expect(await main.contents()).toEqual(changed(LATEST, large));
  });

  it('half a line at the end of the log harms neither what came before nor what follows', async () => {
    await main.kill();
    appendFileSync(main.files('log').at(-1)!, '0badf00d {"kind":"put","coll');
    expect(await main.start()).toEqual(NO_PROBLEMS);
    await main.commit({ remove: { teams: ['A-0'] } });
    await main.kill();
    await eraseDatabase();
    expect(await main.start()).toMatchObject(NOTHING_LOST);
    expect(await main.contents()).toEqual(changed(LATEST, { remove: { teams: ['A-0'] } }));
  });

  it('the backup before last will do, if the last is damaged too', async () => {
    await main.quit();
    truncateSync(main.files('backups').at(-1)!, 200);
    await eraseDatabase();
    expect(await main.start()).toMatchObject(NOTHING_LOST);
    expect(await main.contents()).toEqual(LATEST);
  });

  it.each([2, 4, 900])(
    'another library’s backup of revision %i is not taken for its own',
    async (revision) => {
      await main.kill();
      const header = { boxcars: 2, madeAt: Date.now(), counts: {}, revision };
      await main.recovery.backups.folder.write('automatic', header, (async function* () {})());
      expect(await main.start()).toEqual(NO_PROBLEMS);
      expect(await main.recovery.backups.isOwed()).toBe(true);
      await eraseDatabase();
      expect(await main.contents()).toEqual(LATEST);
    },
  );

  it('a restore is logged like any change', async () => {
    await main.recovery.backups.restore((await main.recovery.backups.folder.list())[0]!.file);
    await main.kill();
    await eraseDatabase();
    await main.start();
    expect(await main.contents()).toEqual(LIBRARY);
  });

  it('each good backup cuts the log back to the backup before it, and a failed one does not', async () => {
    const logged = () =>
      main
        .files('log')
        .map((path) => readFileSync(path, 'utf8'))
        .join('');
    expect(logged()).toContain('Spring Cup');
    await main.backUp();
    expect(logged()).not.toContain('Spring Cup');
    await main.commit({ remove: { teams: ['A-0'] } });
    const before = logged();
    main.remove('backups');
    writeFileSync(join(main.profile, 'backups'), '');
    await expect(main.backUp()).rejects.toThrow('The backup failed');
    expect(logged()).toBe(before);
  });

  it('a database that will not open is replaced only when the person says so', async () => {
    await main.kill();
    main.before = (operation) => {
      if (operation === 'version') throw new Error('Internal error.');
    };
    expect((await main.start()).problem).toMatchObject({
      kind: 'unopenable',
      logged: 3,
      missing: null,
    });
    await expect(main.commit(LATER[0]!)).rejects.toThrow('must be recovered first');
    main.before = () => {};
    await main.recovery.recover();
    expect(main.recovery.status).toMatchObject(NOTHING_LOST);
    expect(await main.contents()).toEqual(LATEST);
  });
});

describe('with its backup or its log damaged too', () => {
  beforeEach(played);

  it('says which changes are missing, waits for an answer, and recovers the rest', async () => {
    await main.kill();
    spoil(main.files('log').at(-1)!, '"B-0"');
    await eraseDatabase();
    const missing = { count: 1, after: expect.any(Number), before: expect.any(Number) };
    expect((await main.start()).problem).toMatchObject({ kind: 'incomplete', logged: 2, missing });
    await main.quit();
    expect((await main.start()).problem?.kind).toBe('incomplete');

    await main.recovery.recover();
    const rest = changed(LATEST, { remove: { teams: ['B-0'] } });
    expect(main.recovery.status).toMatchObject({ problem: null, repair: { missing } });
    expect(await main.contents()).toEqual(rest);
    await main.recovery.dismissRepair();
    await main.kill();
    await eraseDatabase();
    expect(await main.start()).toMatchObject(NOTHING_LOST);
    expect(await main.contents()).toEqual(rest);
  });

  it('never calls a recovery whole when any bit of the log has changed what it gives', async () => {
    await main.kill();
    const path = main.files('log').at(-1)!;
    const sound = readFileSync(path);
    await fc.assert(
      fc.asyncProperty(fc.nat(sound.length - 1), fc.nat(7), async (place, bit) => {
        const altered = Buffer.from(sound);
        altered[place]! ^= 1 << bit;
        writeFileSync(path, altered);
        await eraseDatabase();
        const { problem } = await main.start();
        if (problem) expect(problem).toMatchObject({ missing: expect.any(Object) });
        else expect(await main.contents()).toEqual(LATEST);
        await main.kill();
      }),
      {
        numRuns: 60,
        examples: [
          [sound.length - 1, 0],
          [sound.length - 2, 0],
        ],
      },
    );
  });

  it('notices a wipe that took the log and the version file too', async () => {
    await main.quit();
    await eraseDatabase();
    main.remove('log');
    main.remove('library.json');
    expect((await main.start()).problem).toMatchObject({ missing: { count: null } });
    await main.recovery.recover();
    expect(await main.contents()).toEqual(LATEST);
    expect(main.files('backups').some((path) => path.includes('before-damage'))).toBe(true);
  });

  it('starts afresh when nothing is left but the version file', async () => {
    await main.quit();
    await eraseDatabase();
    main.remove('log');
    main.remove('backups');
    expect((await main.start()).problem).toMatchObject({ kind: 'incomplete', backup: null });
    await main.recovery.recover();
    expect(await main.contents()).toEqual(NO_RECORDS);
  });

  it('a lost log alone loses nothing, and a backup is owed at once', async () => {
    await main.kill();
    main.remove('log');
    expect(await main.start()).toEqual(NO_PROBLEMS);
    await expect.poll(() => main.files('backups').length).toBe(2);
    expect(await main.contents()).toEqual(LATEST);
  });

  const damage = (table: string, id: string) =>
    tamper((db) => db.table(table).update(id, { json: '{"id":' }));

  it('names the damaged records that came back older, and those that are lost', async () => {
    rmSync(main.files('log').at(-1)!);
    await damage('teams', 'team-0');
    await damage('teams', 'B-0');
    expect(await main.contents()).toEqual(changed(LATEST, { remove: { teams: ['B-0'] } }));
    expect(main.recovery.status).toMatchObject({
      problem: null,
      repair: { older: [{ name: 'Owls' }], lost: [{ name: 'B' }] },
    });
  });

  it('a row that vanished comes back from the backup, and is named', async () => {
    rmSync(main.files('log').at(-1)!);
    await tamper((db) => db.table('teams').delete('team-0'));
    expect(await main.contents()).toEqual(LATEST);
    expect(main.recovery.status.repair).toMatchObject({
      older: [{ name: 'Owls' }],
      unexplained: true,
    });
  });

  it.each([1, 2, 3, 4, 5])(
    'a salvage that stops at write %i loses no more, and is told',
    async (failing) => {
      const large = { put: { matches: longMatches(50, 100_000) } };
      await main.commit(large);
      rmSync(main.files('log').at(-1)!);
      await damage('teams', 'B-0');
      let writes = 0;
      main.before = (operation) => {
        if (operation === 'write' && ++writes === failing) throw new Error(DISK_FULL);
      };
      await expect(main.contents()).rejects.toThrow(DISK_FULL);
      await main.kill();
      await main.start();
      expect(await main.contents()).toEqual(
        changed(LATEST, { ...large, remove: { teams: ['B-0'] } }),
      );
      expect(main.recovery.status.repair?.lost).toMatchObject([{ name: 'B' }]);
      await main.recovery.dismissRepair();
      await main.kill();
      expect(await main.start()).toEqual(NO_PROBLEMS);
    },
  );

  it('does not call a database that is behind whole, when the log’s end is zeroed', async () => {
    const goBack = await copyOfDatabase();
    for (const id of ['A-0', 'B-0', 'C-0']) await main.commit({ remove: { teams: [id] } });
    await main.kill();
    await goBack();
    const path = main.files('log').at(-1)!;
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.fill(0, bytes.length - 50));
    expect((await main.start()).problem).toMatchObject({
      database: true,
      missing: { count: null },
    });
  });

  it('a tournament that comes back older takes in the results played since', async () => {
    const autumn = libraryOf([cup('Autumn')]);
    await main.commit({ put: autumn });
    rmSync(main.files('log').at(-1)!);
    await damage('tournaments', 'Autumn');
    expect((await main.contents()).tournaments[0]!.journal).toEqual(autumn.tournaments[0]!.journal);
  });

  it('a match does not come back half played when its bracket has its result', async () => {
    const [match] = LIBRARY.matches;
    await main.commit({ put: { matches: [{ ...match!, log: '43165612', outcome: null }] } });
    await main.backUp();
    await main.commit({ put: { matches: [match!] } });
    rmSync(main.files('log').at(-1)!);
    await damage('matches', match!.id);
    const { matches, tournaments } = await main.contents();
    expect(matches.map(({ id }) => id)).not.toContain(match!.id);
    expect(tournaments).toEqual(LIBRARY.tournaments);
  });

  it('the matches of a tournament that is lost keep their dice', async () => {
    const winter = libraryOf([cup('Winter')]);
    await main.commit({ put: winter });
    rmSync(main.files('log').at(-1)!);
    await damage('tournaments', 'Winter');
    const quick = (await main.contents()).matches.filter(({ id }) => id.startsWith('Winter'));
    expect(quick).toMatchObject(
      inIdOrder(winter).matches.map(({ log }) => ({ log, tournament: null })),
    );
  });
});

describe('the version file', () => {
  const path = () => join(main.profile, 'library.json');

  it('keeps this version from opening what a later one has used', async () => {
    await played();
    await main.quit();
    writeFileSync(path(), JSON.stringify({ format: 3, stamp: 9, sum: crc32('3 9') }));
    const operations = (main.before = vi.fn());
    expect((await main.start()).problem).toEqual({ kind: 'newer' });
    await expect(main.commit({ put: LIBRARY })).rejects.toThrow();
    await expect(main.recovery.recover()).rejects.toThrow();
    await main.quit();
    expect(operations).not.toHaveBeenCalled();
  });

  it('must name a backup before the log is cut for it', async () => {
    await played();
    rmSync(path());
    mkdirSync(path());
    await main.backUp();
    expect(readFileSync(main.files('log')[0]!, 'utf8')).toContain('Spring Cup');
  });

  it('locks nobody out when one of its digits has changed', async () => {
    await played();
    await main.quit();
    const sound = readFileSync(path(), 'utf8');
    for (const { index } of sound.matchAll(/\d/g)) {
      writeFileSync(
        path(),
        `${sound.slice(0, index)}${sound[index] === '7' ? 8 : 7}${sound.slice(index + 1)}`,
      );
      expect(await main.start()).toEqual(NO_PROBLEMS);
      await main.kill();
    }
  });
});

it('raises no alarm over a library that was never used', async () => {
  await main.start();
  await main.quit();
  await eraseDatabase();
  expect(await main.start()).toEqual(NO_PROBLEMS);
  expect(await main.contents()).toEqual(NO_RECORDS);
});
