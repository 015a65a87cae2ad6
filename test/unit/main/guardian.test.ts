import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import fc from 'fast-check';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { parseJson } from '../../../src-main/json';
import type { Guardian } from '../../../src-main/safety/guardian';
import type { Ask } from '../../../src-main/store/protocol';
import type { Migration } from '../../../src-shared/files/archive-version';
import type { Change, Library } from '../../../src-shared/library/change';
import { perShelf } from '../../../src-shared/library/shelf';
import { changed, inIdOrder, NO_RECORDS, smallLibrary, teamsNamed } from '../../fixtures/library';

const LIBRARY = inIdOrder(smallLibrary());
const VERSIONS = '../../../src-shared/files/archive-version';

let profile: string;
let started: Guardian[];
/** Told of each operation once the store has done it. */
let after: (operation: string, table: unknown) => unknown;

beforeEach(() => {
  // Dexie warns each time a database is deleted under it.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  profile = mkdtempSync(join(tmpdir(), 'boxcars-'));
  started = [];
  after = () => {};
});

afterEach(async () => {
  for (const guardian of started) await guardian.close();
  await Dexie.delete('boxcars');
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
});

/** Main's side of the store over the real Dexie code, as a version with these migrations. */
async function start(migrations: Migration[] = []) {
  await started.pop()?.close();
  vi.resetModules();
  vi.doMock(VERSIONS, async (original) => ({
    ...(await original<object>()),
    MIGRATIONS: migrations,
    FORMAT: migrations.length + 1,
  }));
  const { operations } = await import('../../../src-main/store/database');
  const { Guardian } = await import('../../../src-main/safety/guardian');
  const ask = (async (operation, ...args) => {
    const value = await (operations[operation] as (...args: unknown[]) => unknown)(...args);
    await after(operation, args[0]);
    return value;
  }) as Ask;
  const eraseDatabase = () => Dexie.delete('boxcars');
  const guardian = new Guardian({ profile, ask, eraseDatabase, report: () => {} });
  started.push(guardian);
  await guardian.overview();
  return guardian;
}

async function contentsOf({ library }: Guardian) {
  const texts = await library.snapshot();
  return inIdOrder(perShelf((shelf) => texts[shelf].map((text) => JSON.parse(text))));
}

async function filled() {
  const guardian = await start();
  await guardian.library.commit({ put: LIBRARY }, false);
  return guardian;
}

describe('the store', () => {
  const some = <T>(all: readonly T[]) => fc.subarray([...all]);
  const ids = (all: readonly { id: string }[]) => some(all.map(({ id }) => id));
  const anyChange: fc.Arbitrary<Change> = fc.record({
    remove: fc.record(perShelf((shelf) => ids(LIBRARY[shelf]))),
    put: fc.record({
      teams: some(teamsNamed(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'])),
      tournaments: fc.constant(LIBRARY.tournaments.map((t) => ({ ...t, name: 'Renamed' }))),
      matches: some(LIBRARY.matches.map((match) => ({ ...match, updatedAt: 1 }))),
    }),
  });

  it('makes any change, and undoes it exactly', async () => {
    const guardian = await filled();
    await fc.assert(
      fc.asyncProperty(anyChange, async (change) => {
        const { undo } = parseJson(await guardian.library.commit(change, true));
        expect(await contentsOf(guardian)).toEqual(changed(LIBRARY, change));
        await guardian.library.commit(undo!, false);
        expect(await contentsOf(guardian)).toEqual(LIBRARY);
      }),
      { numRuns: 40 },
    );
  });

  it('resumes the unfinished match that was played last', async () => {
    const guardian = await filled();
    const begun = LIBRARY.matches.find(({ id }) => id === 'begun')!;
    const later = { ...begun, id: 'a-later', updatedAt: begun.updatedAt + 1 };
    await guardian.library.commit({ put: { matches: [later] } }, false);
    expect(parseJson(await guardian.overview()).resume).toEqual(later);
    expect(parseJson(await guardian.library.matchesOf(null, true))).toEqual([begun, later]);
    expect(parseJson(await guardian.library.matchesOf('Spring', true))).toEqual([]);
  });

  it('takes a snapshot of one moment, though changes come between its pages', async () => {
    const guardian = await filled();
    const change = { remove: { tournaments: ['Spring'] }, put: { teams: teamsNamed(['Late']) } };
    after = async (operation, table) => {
      if (operation === 'page' && table === 'tournaments')
        await guardian.library.commit(change, false);
    };
    expect(await contentsOf(guardian)).toEqual(changed(LIBRARY, change));
  });
});

describe('the guardian', () => {
  const shout: Migration = (shelf, record) => {
    const { name } = record as { name: string };
    return shelf === 'teams' ? { ...record!, name: name.toUpperCase() } : record;
  };
  const shouted: Library = {
    ...LIBRARY,
    teams: LIBRARY.teams.map((t) => shout('teams', t) as typeof t),
  };

  it('backs up before an upgrade, and runs each migration once', async () => {
    await filled();
    const upgraded = await start([shout]);
    expect(await contentsOf(upgraded)).toEqual(shouted);
    const before = (await upgraded.backups.list()).find(({ kind }) => kind === 'before-upgrade')!;
    const text = gunzipSync(readFileSync(join(upgraded.backups.path, before.file))).toString();
    expect(text).toMatch(/^\{"boxcars":1,.*"Owls"/s);

    const spent = vi.fn();
    expect(await contentsOf(await start([spent, (_, record) => record]))).toEqual(shouted);
    expect(spent).not.toHaveBeenCalled();
  });

  it('leaves the library as it was when a migration goes wrong', async () => {
    await filled();
    const broken = await start([() => ({})]);
    expect(broken.status.trouble?.kind).toBe('unopenable');
    expect(await contentsOf(await start())).toEqual(LIBRARY);
  });

  it('does not upgrade without a backup', async () => {
    await (await filled()).close();
    rmSync(join(profile, 'backups'), { recursive: true });
    writeFileSync(join(profile, 'backups'), '');
    expect((await start([shout])).status.trouble?.detail).toContain('no backup could be made');
    expect(await contentsOf(await start())).toEqual(LIBRARY);
  });

  it('will not open what a later version has upgraded', async () => {
    await filled();
    await start([shout]);
    const operations = vi.fn();
    await started.pop()!.close();
    after = operations;
    const older = await start();
    expect(older.status.trouble).toEqual({ kind: 'newer' });
    await expect(older.library.commit({ put: LIBRARY }, false)).rejects.toThrow();
    expect(operations).not.toHaveBeenCalled();
  });

  it('notices a wipe while running, before it reaches the backups', async () => {
    const guardian = await filled();
    await guardian.backUp('automatic');
    await Dexie.delete('boxcars');
    await guardian.library.commit({ put: { teams: teamsNamed(['Survivors']) } }, false);
    await guardian.backUp('automatic');
    expect(guardian.status.trouble?.kind).toBe('wiped');
    const { backup } = await guardian.backups.newestGood();
    await guardian.restore(backup!.file);
    expect(await contentsOf(guardian)).toEqual(LIBRARY);
  });

  it('notices a wipe that took the mark too', async () => {
    await (await filled()).close();
    await Dexie.delete('boxcars');
    rmSync(join(profile, 'library.json'));
    expect((await start()).status.trouble?.kind).toBe('wiped');
  });

  it('raises no alarm over a library that was never used', async () => {
    await start();
    await Dexie.delete('boxcars');
    const guardian = await start();
    expect(guardian.status.trouble).toBeNull();
    expect(await contentsOf(guardian)).toEqual(NO_RECORDS);
  });
});
