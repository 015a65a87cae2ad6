import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { checksumOf } from '../../../src-main/store/rows';
import { NO_PROBLEMS } from '../../../src-shared/ipc/storage-status';
import type { Library, Streamed } from '../../../src-shared/library/library';
import { eraseDatabase, main, tamper } from './harness';

type Upgraded = Streamed<Library>;

/** What a trial upgrade does wrong, after the real one has run. */
const trial = vi.hoisted(() => ({ fault: (library: unknown) => library }));

vi.mock('../../../src-shared/library/formats/upgrade-1', async (original) => {
  const real = await original<{ upgradeFormat1(old: unknown): unknown }>();
  return { upgradeFormat1: (old: unknown) => trial.fault(real.upgradeFormat1(old)) };
});

const FILE = readFileSync('test/fixtures/formats/1.boxcars');
const TEXT = FILE[0] === 0x1f ? gunzipSync(FILE).toString() : FILE.toString();
const [HEADER, ...LINES] = TEXT.trimEnd()
  .split('\n')
  .slice(0, -1)
  .map((line) => JSON.parse(line));
const OLD_BACKUP = '2026-03-01T19-30-05.250Z-automatic.boxcars';
const first = (collection: string) => LINES.find(([name]) => name === collection)[1];

/** The database and version file that release 1 would have for the frozen file of format 1. */
beforeEach(async () => {
  trial.fault = (library) => library;
  const old = new Dexie('boxcars');
  const tables = { teams: 'id', presets: 'id', tournaments: 'id', matches: 'id' };
  old.version(1).stores({ ...tables, setAside: '++', seals: '' });
  for (const [collection, record] of LINES) {
    const { id, name = id } = record;
    const json = JSON.stringify(record);
    await old.table(collection).put({ id, name, json, sum: checksumOf(id, json) });
  }
  await old.table('seals').put({ format: 1, stamp: 4 }, 'library');
  old.close();
  writeFileSync(join(main.profile, 'library.json'), '{"format":1,"stamp":4,"backedUp":true}');
});

function leaveOldBackup() {
  mkdirSync(join(main.profile, 'backups'));
  writeFileSync(join(main.profile, 'backups', OLD_BACKUP), FILE);
}

async function counts() {
  const { teams, presets, tournaments, matches } = await main.contents();
  const lists = Object.entries({ teams, presets, tournaments, matches });
  return Object.fromEntries(lists.map(([collection, { length }]) => [collection, length]));
}

async function everything() {
  const rows: unknown[] = [await Dexie.getDatabaseNames()];
  await tamper(
    async (db) => rows.push(await Promise.all(db.tables.map((t) => t.toArray()))),
    'boxcars',
  );
  return [...rows, readFileSync(join(main.profile, 'library.json'), 'utf8')];
}

it('backs up in the old format first, and upgrades once', async () => {
  expect(await main.start()).toEqual(NO_PROBLEMS);
  expect(await counts()).toEqual(HEADER.counts);
  const [backup] = main.files('backups');
  expect(backup).toMatch(/before-upgrade/);
  const [header, ...lines] = gunzipSync(readFileSync(backup!)).toString().trimEnd().split('\n');
  expect(JSON.parse(header!)).toEqual({ ...HEADER, madeAt: expect.any(Number) });
  expect(lines.slice(0, -1).sort()).toEqual(LINES.map((line) => JSON.stringify(line)).sort());
  expect(await Dexie.getDatabaseNames()).toEqual(['boxcars-2']);

  await main.kill();
  const again = (trial.fault = vi.fn());
  await main.start();
  expect(await counts()).toEqual(HEADER.counts);
  expect(again).not.toHaveBeenCalled();
});

const withTournaments =
  (change: (stored: Upgraded['tournaments'][number]) => object) => (library: Upgraded) => ({
    ...library,
    tournaments: library.tournaments.map(change),
  });
const withMatches =
  (change: (match: Library['matches'][number]) => object[]) => (library: Upgraded) => ({
    ...library,
    async *matches() {
      for await (const match of library.matches()) yield* change(match);
    },
  });

describe('an upgrade that goes wrong changes nothing, and says why', () => {
  it.each([
    [
      'takes tournaments to 0 played',
      withTournaments((t) => ({ ...t, journal: [] })),
      'would change the teams or results of',
    ],
    [
      'leaves a row that does not fit',
      withTournaments((t) => ({ ...t, journal: [...t.journal, t.journal[0]] })),
      'does not fit',
    ],
    [
      'makes a record of the wrong shape',
      withTournaments((t) => ({ ...t, seed: 'x' })),
      'this tournament’s seed is wrong',
    ],
    [
      'changes dice',
      withMatches((m) => [{ ...m, log: m.log.replace('1', '2') }]),
      'would change the match',
    ],
    ['drops matches', withMatches(() => []), 'would change the match'],
    [
      'gives two matches one id',
      withMatches((m) => [{ ...m, id: 'same' }]),
      'two records have the id',
    ],
    ['drops a team', (l: Upgraded) => ({ ...l, teams: l.teams.slice(1) }), 'would change the team'],
    ['throws', () => JSON.parse(''), 'The upgrade from format 1 failed.'],
  ])('one that %s', async (_, fault, reason) => {
    const before = await everything();
    trial.fault = fault as never;
    expect((await main.start()).problem).toEqual({
      kind: 'upgrade-failed',
      detail: expect.stringContaining(reason),
    });
    await expect(main.recovery.recover()).rejects.toThrow('must stay so');
    await expect(main.commit({ remove: { teams: ['x'] } })).rejects.toThrow();
    await main.quit();
    expect(await everything()).toEqual(before);
    expect(main.files('backups')).toEqual([]);

    trial.fault = (library) => library;
    await main.recovery.tryAgain();
    expect(await counts()).toEqual(HEADER.counts);
  });

  it('one whose new database cannot be written to', async () => {
    const before = await everything();
    main.before = (operation, _, __, to) => {
      if (operation === 'write' && to === 1) throw new Error('The database failed.');
    };
    expect((await main.start()).problem?.kind).toBe('upgrade-failed');
    await main.quit();
    expect(await everything()).toEqual(before);
    expect(main.files('log').map((path) => readFileSync(path, 'utf8'))).toEqual(['']);
  });

  it('one that cannot make its backup', async () => {
    const before = await everything();
    writeFileSync(join(main.profile, 'backups'), '');
    expect((await main.start()).problem?.detail).toContain('No backup could be made');
    expect(await everything()).toEqual(before);
  });
});

it('a changed digit in the old version file does not lock the library', async () => {
  writeFileSync(join(main.profile, 'library.json'), '{"format":7,"stamp":4,"backedUp":true}');
  expect(await main.start()).toEqual(NO_PROBLEMS);
  expect(await counts()).toEqual(HEADER.counts);
});

it('damaged and set-aside records come back from the old backups, and are named', async () => {
  leaveOldBackup();
  const [team, tournament] = [first('teams'), first('tournaments')];
  await tamper(async (db) => {
    await db.table('teams').update(team.id, { json: '{' });
    await db.table('tournaments').delete(tournament.id);
    const { id, name } = tournament;
    await db.table('setAside').add({ shelf: 'tournaments', id, name, seen: false });
  }, 'boxcars');
  const { repair } = await main.start();
  expect(repair?.older.map(({ name }) => name)).toEqual([tournament.name, team.name]);
  expect(await counts()).toEqual(HEADER.counts);
});

it('the matches of a tournament that format 1 lost are kept as quick matches', async () => {
  await tamper((db) => db.table('tournaments').clear(), 'boxcars');
  await main.start();
  expect(await counts()).toEqual({ ...HEADER.counts, tournaments: 0 });
  expect((await main.contents()).matches.filter(({ tournament }) => tournament)).toEqual([]);
});

it('an old database that is behind its backup is upgraded, and the backup is pointed out', async () => {
  leaveOldBackup();
  await tamper((db) => db.table('seals').put({ format: 1, stamp: 3 }, 'library'), 'boxcars');
  expect((await main.start()).repair?.newerBackup).toBe(Date.UTC(2026, 2, 1, 19, 30, 5, 250));
  expect(main.files('backups').filter((path) => path.includes('before-damage'))).toHaveLength(1);
});

it('an old database that was wiped is recovered from its backup, through the upgrade', async () => {
  leaveOldBackup();
  await eraseDatabase();
  expect((await main.start()).problem).toMatchObject({
    kind: 'incomplete',
    backup: { counts: HEADER.counts },
  });
  await main.recovery.recover();
  expect(await counts()).toEqual(HEADER.counts);
});
