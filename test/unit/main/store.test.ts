import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { DISK_FULL, type ReadRequest } from '../../../src-main/store/protocol';
import { readMatchPage, readOverview, readUnfinished } from '../../../src-main/store/queries';
import type { Change } from '../../../src-shared/library/change';
import { perCollection } from '../../../src-shared/library/collections';
import { changed, inIdOrder, longMatches, smallLibrary, teamsNamed } from '../../fixtures/library';
import { eraseDatabase, main } from './harness';

const LIBRARY = inIdOrder(smallLibrary());

beforeEach(async () => {
  await main.start();
  await main.commit({ put: LIBRARY });
});

const some = <T>(all: readonly T[]) => fc.subarray([...all]);
const ids = (all: readonly { id: string }[]) => some(all.map(({ id }) => id));
const anyChange: fc.Arbitrary<Change> = fc.record({
  remove: fc.record(perCollection((collection) => ids(LIBRARY[collection]))),
  put: fc.record({
    teams: some(teamsNamed(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'])),
    tournaments: fc.constant(LIBRARY.tournaments.map((t) => ({ ...t, name: 'Renamed' }))),
    matches: some(LIBRARY.matches.map((match) => ({ ...match, updatedAt: 1 }))),
  }),
});

it('makes any changes, and undoes them exactly as one step', async () => {
  let steps = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(anyChange, { minLength: 1, maxLength: 3 }), async (changes) => {
      const step = `step ${steps++}`;
      for (const change of changes) await main.commit(change, step);
      expect(await main.contents()).toEqual(changes.reduce(changed, LIBRARY));
      await main.undo(step);
      expect(await main.contents()).toEqual(LIBRARY);
    }),
    { numRuns: 40 },
  );
});

it('resumes the unfinished match that was played last', async () => {
  const begun = LIBRARY.matches.find(({ id }) => id === 'begun')!;
  const later = { ...begun, id: 'a-later', updatedAt: begun.updatedAt + 1 };
  await main.commit({ put: { matches: [later] } });
  const { use } = main.recovery.store;
  expect((await use(readOverview)).resume).toEqual(later);
  expect(await use((database) => readUnfinished(database, null))).toEqual([begun, later]);
  expect(await use((database) => readUnfinished(database, 'Spring'))).toEqual([]);
});

it('pages through one tournament’s matches', async () => {
  const page = (after: string | null) =>
    main.recovery.store.use((db) => readMatchPage(db, { tournament: 'Spring', after, limit: 3 }));
  const first = await page(null);
  const second = await page(first.last);
  expect([...first.matches, ...second.matches]).toEqual(
    LIBRARY.matches.filter(({ tournament }) => tournament?.id === 'Spring'),
  );
  expect(second.last).toBeNull();
});

it('copies a tournament’s matches without their being sent', async () => {
  const copy = { ...LIBRARY.tournaments[1]!, id: 'Twin' };
  await main.commit({ put: { tournaments: [copy] }, copyMatches: { from: 'Spring', to: 'Twin' } });
  const logsOf = async (id: string) =>
    (await main.contents()).matches.flatMap((m) => (m.tournament?.id === id ? m.log : []));
  expect(await logsOf('Twin')).toHaveLength(5);
  expect(await logsOf('Twin')).toEqual(await logsOf('Spring'));
});

it('takes a snapshot of one moment, though changes come between its pages', () =>
  fc.assert(
    fc.asyncProperty(anyChange, fc.nat(20), async (change, moment) => {
      const before = await main.contents();
      const seen = perCollection((): unknown[] => []);
      let count = 0;
      await main.recovery.store.withSnapshot(async (snapshot) => {
        for await (const [collection, record] of snapshot.records()) {
          seen[collection].push(record);
          if (count++ === moment) await main.commit(change);
        }
      });
      expect(inIdOrder(seen as never)).toEqual(before);
      expect(main.recovery.status.repair).toBeNull();
    }),
    { numRuns: 30 },
  ));

it('refuses a tournament with a row that does not fit, and logs nothing', async () => {
  const logged = readFileSync(main.files('log')[0]!);
  const spring = LIBRARY.tournaments[1]!;
  const journal = [...spring.journal, spring.journal[0]!];
  await expect(main.commit({ put: { tournaments: [{ ...spring, journal }] } })).rejects.toThrow(
    'Line 6 of its results does not fit',
  );
  expect(readFileSync(main.files('log')[0]!)).toEqual(logged);
});

it.each([1, 2, 3])('keeps none of a large change that fails at transaction %i', async (failing) => {
  let writes = 0;
  main.before = (operation) => {
    if (operation === 'write' && ++writes === failing) throw new Error(DISK_FULL);
  };
  const large = { put: { matches: longMatches(60, 100_000) } };
  await expect(main.commit(large)).rejects.toThrow(DISK_FULL);
  expect(await main.contents()).toEqual(LIBRARY);
  await main.kill();
  await eraseDatabase();
  await main.start();
  expect(await main.contents()).toEqual(LIBRARY);
});

it('never sends the database more than a few megabytes, or asks for more than a page', async () => {
  let [largest, most] = [0, 0];
  main.before = (operation, argument: unknown) => {
    largest = Math.max(largest, JSON.stringify(argument ?? '').length);
    if (operation !== 'read') return;
    for (const request of argument as ReadRequest[]) {
      if (request.kind === 'page') most = Math.max(most, request.limit);
    }
  };
  const tournament = { id: 'Autumn', game: 'x' };
  const matches = longMatches(300, 40_000).map((m) => ({ ...m, id: `Autumn/${m.id}`, tournament }));
  await main.commit({ put: { matches } });
  await main.commit({ remove: { tournaments: ['Autumn'] } }, 'delete');
  await main.undo('delete');
  expect((await main.contents()).matches).toHaveLength(309);
  expect(largest).toBeLessThan(3_000_000);
  expect(most).toBeLessThanOrEqual(500);
});
