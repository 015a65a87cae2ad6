import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { unwrap } from '../../src-shared/base/result';
import { ratedPolicy } from '../../src-shared/handicap/policy';
import { decodeTournament } from '../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { storedTournamentSchema } from '../../src-shared/library/codec/stored-tournament';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { withRating } from '../../src-shared/teams/team';
import { createTournament } from '../../src-shared/tournament/edit/create';
import { typeScore } from '../../src-shared/tournament/edit/results';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import type { Setup } from '../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { fixtureAt } from '../../src-shared/tournament/view/fixture';
import { geometryOf } from '../../src-shared/tournament/view/geometry';
import { nextMeeting } from '../../src-shared/tournament/view/meeting';
import { progressOf } from '../../src-shared/tournament/view/progress';
import { summaryOf } from '../../src-shared/tournament/view/summarise';
import { tablesOf } from '../../src-shared/tournament/view/table';
import { ORIGIN, range, setup } from '../unit/tournament/build';
import { cpuTime, medians, reportFigure, reportRatio } from './measure';

function finished(tournament: Tournament): Tournament {
  if (!progressOf(tournament).finished) throw new Error('The tournament did not finish.');
  return tournament;
}

/** Each result goes the whole way: parsed, checked, and made into a match and a new tournament. */
function recordAll(asked: Setup): Tournament {
  let tournament = unwrap(createTournament(asked, ORIGIN));
  for (let meeting; (meeting = nextMeeting(tournament));) {
    tournament = unwrap(typeScore(tournament, meeting.id, '90-80', 0)).tournament;
  }
  return finished(tournament);
}

function rollAll(asked: Setup) {
  const edit = simulateAll(unwrap(createTournament(asked, ORIGIN)), { kind: 'rest' }, [], 0);
  finished(edit.tournament);
  return edit;
}

/** The same work in brackets-manager. Its matches are made in an order that can be played. */
async function recordTheirs(teams: number): Promise<void> {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  await manager.create.stage({
    name: 'Cup',
    tournamentId: 0,
    type: 'double_elimination',
    seeding: range(1, teams).map((seed) => `T${seed}`),
    settings: { seedOrdering: ['inner_outer'], grandFinal: 'simple' },
  });
  for (let id = 0; id < 2 * teams - 2; id++) {
    await manager.update.match({
      id,
      opponent1: { score: 90, result: 'win' },
      opponent2: { score: 80 },
    });
  }
}

/** Kilobytes that a result keeps alive. Several are held, to rise above the collector's noise. */
function retained(copies: number, work: () => unknown): number {
  const inUse = (): number => {
    gc!();
    gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  const held = Array.from({ length: copies }, work);
  return (inUse() - before) / held.length / 1024;
}

/** Time for one run, out of several. No collection is forced: that discards compiled code too. */
const timed = (runs: number, work: () => unknown) => async () => {
  const total = await cpuTime(async () => {
    for (let run = 0; run < runs; run++) await work();
  });
  return total / runs;
};

const double = (teams: number): Setup => setup('double-knockout', teams, { reset: false });
const [small, middle, large] = [double(400), double(1024), double(4000)];

// The first run of each also pays for compiling it, on every thread.
reportFigure('first run, ours', await timed(1, () => recordAll(middle))());
reportFigure('first run, brackets-manager', await timed(1, () => recordTheirs(1024))());
const [theirs, typed, rolled] = await medians(9, [
  timed(1, () => recordTheirs(1024)),
  timed(1, () => recordAll(middle)),
  timed(1, () => rollAll(middle)),
]);
reportRatio('1,024-team double knockout: faster than brackets-manager', theirs, typed, {
  atLeast: 10,
});
reportRatio('the same with every game’s dice rolled', theirs, rolled, { atLeast: 2 });

for (const [label, work] of [
  ['recording', recordAll],
  ['rolling', rollAll],
] as const) {
  const [few, many] = await medians(7, [timed(20, () => work(small)), timed(2, () => work(large))]);
  reportRatio(`400 to 4,000 teams, ${label}: time`, many, few, { atMost: 13 });
  const [light, heavy] = await medians(3, [
    () => retained(20, () => work(small)),
    () => retained(2, () => work(large)),
  ]);
  reportRatio(`400 to 4,000 teams, ${label}: memory`, heavy, light, { atMost: 13 }, 'kB');
}

const storedAfter = (asked: Setup) => JSON.stringify(encodeTournament(rollAll(asked).tournament));
const opening = (row: unknown) => (): void => {
  const tournament = unwrap(decodeTournament(storedTournamentSchema.parse(row), BUILT_IN_SPORTS));
  summaryOf(tournament);
  for (const { fixture } of geometryOf(tournament)!.bands[0]!.cells(0, 12))
    fixtureAt(tournament, fixture);
};
const plain = setup('knockout', 4096);
const stored = storedAfter(plain);
const open = opening(JSON.parse(stored));
reportFigure('opening a finished knockout of 4,096, first time', await timed(1, open)());
reportFigure('the same, later', (await medians(9, [timed(5, open)]))[0]);
reportFigure('its stored size', stored.length / 1024, 'kB');
const rated = storedAfter({
  ...plain,
  policy: ratedPolicy(plain.sport),
  teams: plain.teams.map((team, place) => withRating(team, plain.sport.id, -place / 128)),
});
const [withRatings, without] = await medians(9, [
  timed(5, opening(JSON.parse(rated))),
  timed(5, open),
]);
reportRatio('opening it with ratings, against without', withRatings, without, { atMost: 1.5 });
const swiss = setup('swiss', 1024);
reportFigure(
  'a Swiss round of 1,024, paired and played',
  (await cpuTime(() => rollAll(swiss))) / swiss.format.rounds,
);
const league = setup('league', 128, { legs: 4 });
reportFigure(
  'a league of 128, four times round, played',
  await cpuTime(() => tablesOf(rollAll(league).tournament)),
);
