import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { recordLines } from '../../../src-main/backup/archive-file';
import { prepareLibrary } from '../../../src-main/backup/import-archive';
import { handle } from '../../../src-main/requests/handlers';
import type { Services } from '../../../src-main/requests/services';
import { operationsFor } from '../../../src-main/store/change-operations';
import { DISK_FULL, type StoredRow } from '../../../src-main/store/protocol';
import { readOverview, readRecords } from '../../../src-main/store/queries';
import { unwrap } from '../../../src-shared/base/result';
import { NO_PROBLEMS } from '../../../src-shared/ipc/storage-status';
import { changeSchema, type Change } from '../../../src-shared/library/change';
import { changeOf, joined } from '../../../src-shared/library/change-of';
import { DOES_NOT_FOLLOW } from '../../../src-shared/library/codec/addition';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { storedTournamentSchema } from '../../../src-shared/library/codec/stored-tournament';
import { editOf, type Edit } from '../../../src-shared/tournament/edit/edit';
import { forfeit, setNeutral, typeScore } from '../../../src-shared/tournament/edit/results';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { defaultFormat } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { nextMeeting, playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { summaryOf } from '../../../src-shared/tournament/view/summarise';
import {
  changed,
  cup,
  libraryOf,
  longMatches,
  NO_RECORDS,
  streamed,
  teamsNamed,
} from '../../fixtures/library';
import { eraseDatabase, main, tamper } from './harness';

vi.mock('electron', () => ({
  app: { getPath: () => main.profile },
  dialog: { showSaveDialog: async () => ({ filePath: join(main.profile, 'saved.boxcars') }) },
}));

type Move = (tournament: Tournament, now: number) => Edit;

const ifOpen =
  (move: (tournament: Tournament, id: string, now: number) => Edit): Move =>
  (tournament, now) => {
    const next = nextMeeting(tournament);
    return next ? move(tournament, next.id, now) : editOf(tournament);
  };

const MOVES = {
  score: ifOpen((t, id, now) => unwrap(typeScore(t, id, '90-80', now))),
  forfeit: ifOpen((t, id, now) => unwrap(forfeit(t, id, 'home', now))),
  neutral: ifOpen((t, id, now) => unwrap(setNeutral(t, id, true, now))),
  round: ifOpen((t, _, now) => {
    return simulateAll(t, { kind: 'round', id: nextMeeting(t)!.round.id }, [], now);
  }),
  stations: (t, now) =>
    editOf({ ...t, updatedAt: now, stations: t.stations ? undefined : { count: 2, calls: [] } }),
  rename: (t, now) => editOf({ ...t, name: `Cup ${now}`, updatedAt: now }),
  correct: (t, now) => {
    const [first] = playedMeetings(t);
    return first ? unwrap(typeScore(t, first.id, '70-99', now)) : editOf(t);
  },
} satisfies Record<string, Move>;

function started(kind: 'league' | 'swiss' | 'knockout', size: number): Tournament {
  const teams = teamsNamed(Array.from({ length: size }, (_, place) => `Team ${place + 1}`));
  return cup('cup', { teams, format: defaultFormat(kind, size) }, 0).tournament;
}

/** Sends additions as the window does, and keeps what whole puts would have stored. */
class Window {
  expected = NO_RECORDS;

  constructor(public tournament: Tournament) {}

  static async on(tournament: Tournament): Promise<Window> {
    const window = new Window(tournament);
    await main.commit({ remove: { tournaments: [tournament.id] } });
    await main.commit(changeOf(editOf(tournament)));
    window.expected = libraryOf([editOf(tournament)]);
    return window;
  }

  changeFor(move: Move): Change {
    const edit = move(this.tournament, this.tournament.updatedAt + 1);
    const change = changeOf(edit, this.tournament);
    this.expected = changed(this.expected, changeOf(edit));
    this.tournament = edit.tournament;
    return changeSchema.parse(JSON.parse(JSON.stringify(change)));
  }

  async make(move: Move, times = 1, step?: string): Promise<void> {
    for (let made = 0; made < times; made++) {
      const summaries = await main.commit(this.changeFor(move), step);
      expect(summaries).toEqual([summaryOf(this.tournament)]);
    }
  }
}

const stored = async () =>
  (await main.recovery.store.use((database) => readRecords(database, 'tournaments', ['cup'])))[0]!;

async function pages(): Promise<StoredRow[]> {
  let rows: StoredRow[] = [];
  await tamper(async (db) => (rows = await db.table('pages').toArray()));
  return rows;
}

const request = (channel: string, sent: unknown) =>
  handle({ recovery: main.recovery } as Services, channel, JSON.stringify(sent));

const NOTHING_LOST = { problem: null, repair: { older: [], lost: [], missing: null } };

it('stores what whole puts would, through any mix of edits, undo, backups, restarts and wipes', async () => {
  await main.start();
  let steps = 0;
  const moves = fc.array(fc.constantFrom(...Object.values(MOVES)), { minLength: 1, maxLength: 3 });
  const others = fc.constantFrom('undo', 'undo', 'redo', 'back up', 'restart', 'wipe');
  const formats = fc.constantFrom('league', 'swiss', 'knockout');
  const acts = fc.array(fc.oneof(moves, others), { maxLength: 14, size: 'max' });
  const property = fc.asyncProperty(formats, acts, async (format, acts) => {
    const window = await Window.on(started(format, 8));
    const remember = () => ({ ...window, step: `step ${steps++}` });
    let [past, future]: ReturnType<typeof remember>[][] = [[], []];
    for (const act of acts) {
      if (act === 'back up') await main.backUp();
      else if (act === 'restart' || act === 'wipe') {
        await main.kill();
        if (act === 'wipe') await eraseDatabase();
        await main.start();
        [past, future] = [[], []];
      } else if (act === 'undo' || act === 'redo') {
        const [from, to] = act === 'undo' ? [past!, future!] : [future!, past!];
        const back = from.pop();
        if (!back) continue;
        to.push(remember());
        await main.undo(back.step, to.at(-1)!.step);
        Object.assign(window, { tournament: back.tournament, expected: back.expected });
      } else {
        past!.push(remember());
        future = [];
        for (const move of act) await window.make(move, 1, past!.at(-1)!.step);
      }
      expect(await main.contents()).toEqual(window.expected);
      const { tournaments } = await main.recovery.store.use(readOverview);
      expect(tournaments).toEqual([summaryOf(window.tournament)]);
      // A repair that nobody asked for would hide a wrong count or checksum.
      if (act === 'wipe') await main.recovery.dismissRepair();
      expect(main.recovery.status).toEqual(NO_PROBLEMS);
    }
  });
  await fc.assert(property, { numRuns: 30 });
});

it('adds for a result, a forfeit, a venue, a round and tables, and puts for the rest', () => {
  const window = new Window(started('swiss', 8));
  const adding = Object.entries(MOVES).filter(([, move]) => window.changeFor(move).add);
  expect(adding.map(([name]) => name)).toEqual([
    'score',
    'forfeit',
    'neutral',
    'round',
    'stations',
  ]);
});

it('logs, reads and writes no more for a result late in a large league than in a small one', async () => {
  await main.start();
  async function bytesFor(size: number): Promise<number> {
    const window = await Window.on(started('league', size));
    await window.make(MOVES.round, size - 2);
    await window.make(MOVES.rename);
    let bytes = -readFileSync(main.files('log').at(-1)!).length;
    main.before = (operation, argument: unknown) => {
      bytes += JSON.stringify(argument).length;
      if (operation === 'read') expect(JSON.stringify(argument)).not.toContain('"tournaments"');
    };
    await window.make(MOVES.score, 2, 'step');
    main.before = () => {};
    return bytes + readFileSync(main.files('log').at(-1)!).length;
  }
  expect(await bytesFor(24)).toBeLessThan(1.05 * (await bytesFor(6)));
});

it('reads a tournament that the window opened before its first result, and not for it', async () => {
  await main.start();
  const window = await Window.on(started('league', 4));
  await window.make(MOVES.score);
  await main.quit();
  await main.start();
  await request('tournament:get', 'cup');
  let reads = 0;
  main.before = (operation, argument: unknown) => {
    if (operation === 'read' && JSON.stringify(argument).includes('"tournaments"')) reads++;
  };
  await vi.waitUntil(() => reads === 1, { timeout: 10_000 });
  await window.make(MOVES.score);
  expect(reads).toBe(1);
  expect(await main.contents()).toEqual(window.expected);
});

describe('an addition', () => {
  it.each<[string, (add: NonNullable<Change['add']>) => object, string]>([
    ['another length', (add) => ({ after: { ...add.after, length: 0 } }), DOES_NOT_FOLLOW],
    ['another time', (add) => ({ after: { ...add.after, updatedAt: 1 } }), DOES_NOT_FOLLOW],
    ['no tournament', () => ({ id: 'none' }), DOES_NOT_FOLLOW],
    ['a result twice', ({ journal }) => ({ journal: [journal[0], journal[0]] }), DOES_NOT_FOLLOW],
    ['no pairings', ({ journal }) => ({ journal: [journal[0]] }), DOES_NOT_FOLLOW],
    ['no terms', () => ({ terms: [] }), 'cannot be read'],
  ])('is refused for %s, and leaves no trace', async (_, altered, reason) => {
    await main.start();
    const window = await Window.on(started('swiss', 4));
    await window.make(MOVES.score);
    const logged = readFileSync(main.files('log')[0]!);
    const change = window.changeFor(MOVES.score);
    const add = { ...change.add!, ...altered(change.add!) };
    await expect(main.commit({ ...change, add })).rejects.toThrow(reason);
    expect(readFileSync(main.files('log')[0]!)).toEqual(logged);
    await main.commit(change);
    expect(await main.contents()).toEqual(window.expected);
  });

  it('is refused by a change that also replaces its tournament', async () => {
    await main.start();
    const window = await Window.on(started('league', 4));
    const put = changeOf(editOf(window.tournament));
    await expect(main.commit(joined(put, window.changeFor(MOVES.score)))).rejects.toThrow('cannot');
  });

  it('can be sent again after a full disk', async () => {
    await main.start();
    const window = await Window.on(started('league', 4));
    const { expected } = window;
    const change = window.changeFor(MOVES.score);
    main.before = (operation) => {
      if (operation === 'write') throw new Error(DISK_FULL);
    };
    await expect(main.commit(change, 'step')).rejects.toThrow(DISK_FULL);
    main.before = () => {};
    await main.commit(change, 'step');
    expect(await main.contents()).toEqual(window.expected);
    await main.undo('step');
    expect(await main.contents()).toEqual(expected);
  });

  it('is not in a backup that had begun', async () => {
    await main.start();
    const window = await Window.on(started('league', 4));
    await window.make(MOVES.score);
    const before = encodeTournament(window.tournament);
    const seen = await main.recovery.store.withSnapshot(async (snapshot) => {
      await window.make(MOVES.score, 2);
      const records = [];
      for await (const [, record] of snapshot.records()) records.push(record);
      return records;
    });
    expect([seen[0], seen.length, main.recovery.status]).toEqual([before, 2, NO_PROBLEMS]);
  });

  it('does not make an import of the same tournament a conflict', async () => {
    await main.start();
    const window = await Window.on(MOVES.stations(started('league', 4), 1).tournament);
    await window.make(MOVES.score);
    const tournaments = window.expected.tournaments.map((t) => storedTournamentSchema.parse(t));
    const file = streamed({ ...window.expected, tournaments });
    expect(unwrap(await prepareLibrary(main.recovery.store, file)).preview.conflicts).toEqual([]);
  });

  it.each([1, 2, 3, 4])('is made once by a replay that stops at write %i', async (failing) => {
    await main.start();
    const window = await Window.on(started('league', 4));
    const large = { put: { matches: longMatches(30, 100_000) } };
    // The database takes none of the three changes that the log does.
    const { database } = main.recovery.store;
    const changes = [0, 1, 2].map(() => window.changeFor(MOVES.score));
    for (const [index, change] of changes.with(1, joined(changes[1]!, large)).entries()) {
      const operations = operationsFor(change, database);
      await main.recovery.store.log.append(
        database.revision + 1 + index,
        operations,
        async () => {},
      );
    }
    await main.kill();
    let writes = 0;
    main.before = (operation) => {
      if (operation === 'write' && ++writes === failing) throw new Error(DISK_FULL);
    };
    expect((await main.start()).problem?.kind).toBe('disk-full');
    await main.kill();
    expect((await main.start()).problem).toBeNull();
    expect(await main.contents()).toEqual(changed(window.expected, large));
  });
});

describe('a tournament of three pages', () => {
  /** Forfeits have no match, so they show what the pages and the log alone give back. */
  async function played(): Promise<Window> {
    await main.start();
    const window = await Window.on(started('league', 28));
    while ((await pages()).length < 3) await window.make(MOVES.round);
    await window.make(MOVES.forfeit, 2);
    return window;
  }

  const HARMS: [string, string, (ids: string[]) => string, object | null][] = [
    ['its first page missing', 'pages', (ids) => ids[0]!, null],
    ['a middle page damaged', 'pages', (ids) => ids[1]!, { json: '{}' }],
    ['its last page missing', 'pages', (ids) => ids[2]!, null],
    ['its summary missing', 'summaries', () => 'cup', null],
  ];

  async function harm(...[, table, pick, fields]: (typeof HARMS)[number]): Promise<void> {
    const id = pick((await pages()).map((page) => page.id));
    await tamper((db) =>
      fields ? db.table(table).update(id, fields) : db.table(table).delete(id),
    );
  }

  it.each([
    ['alone', 'cup'],
    ['with the library', null],
  ])('is exported whole, %s', async (_, tournament) => {
    const window = await played();
    const path = (await request('archive:export', { tournament })) as string;
    const saved = [];
    for await (const line of recordLines(path)) saved.push(JSON.parse(line));
    expect(saved).toEqual([
      ['tournaments', encodeTournament(window.tournament)],
      ...window.expected.matches.map((match) => ['matches', match]),
    ]);
  });

  it('comes back after a wipe from a backup of its pages and a log of later results', async () => {
    const window = await played();
    // The second backup lets the log forget the rows that the first holds.
    await main.backUp();
    await window.make(MOVES.forfeit);
    await main.backUp();
    await window.make(MOVES.forfeit, 2);
    await main.kill();
    const log = main.files('log').map((path) => readFileSync(path, 'utf8'));
    expect(log.join('').match(/"kind":"(add|put)"/g)).toEqual(Array(3).fill('"kind":"add"'));
    await eraseDatabase();
    expect(await main.start()).toMatchObject(NOTHING_LOST);
    await window.make(MOVES.score);
    expect(await main.contents()).toEqual(window.expected);
  });

  it('goes back to its first row when one step added them all, and forward again', async () => {
    await main.start();
    const window = await Window.on(started('league', 28));
    await window.make(MOVES.score);
    const before = window.expected;
    while ((await pages()).length < 3) await window.make(MOVES.round, 1, 'rounds');
    await main.undo('rounds');
    expect(await main.contents()).toEqual(before);
    await main.undo('not rounds');
    expect(await main.contents()).toEqual(window.expected);
  });

  it('loses its pages when it is put whole, or removed', async () => {
    const window = await played();
    await window.make(MOVES.rename);
    expect(await pages()).toEqual([]);
    await window.make(MOVES.score);
    await main.commit({ remove: { tournaments: ['cup'] } }, 'delete');
    expect(await pages()).toEqual([]);
    await main.undo('delete');
    expect(await main.contents()).toEqual(window.expected);
  });

  it.each(HARMS)('with %s is mended, and never read as a shorter one', async (...given) => {
    const window = await played();
    await harm(...given);
    expect(await stored()).toEqual(encodeTournament(window.tournament));
    expect(main.recovery.status).toMatchObject(NOTHING_LOST);
  });

  it.each(HARMS)('with %s, and no log, keeps every score and is named', async (...given) => {
    const window = await played();
    rmSync(main.files('log').at(-1)!);
    await harm(...given);
    const forfeits = given[0].includes('last') ? 2 : 0;
    expect((await stored()).journal).toHaveLength(window.tournament.journal.length - forfeits);
    expect(main.recovery.status.repair).toMatchObject({ older: [{ name: 'cup Cup' }], lost: [] });
  });
});

it.each([
  ['league', 5],
  ['knockout', 4],
] as const)('after a gap in the log, a %s keeps the later results that fit', async (kind, kept) => {
  await main.start();
  const window = await Window.on(started(kind, 8));
  await window.make(MOVES.forfeit, 6);
  await main.kill();
  const path = main.files('log').at(-1)!;
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace('"after":{"length":1', '"after":{"length":7'),
  );
  await eraseDatabase();
  expect((await main.start()).problem).toMatchObject({ missing: { count: 1 } });
  await main.recovery.recover();
  expect((await stored()).journal).toHaveLength(kept);
});
