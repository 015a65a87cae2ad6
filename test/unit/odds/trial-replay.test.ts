import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Luck } from '../../../src-shared/dice/luck';
import { shuffled } from '../../../src-shared/dice/seeded';
import { quickMatching } from '../../../src-shared/odds/matching/quick-matching';
import { Trial } from '../../../src-shared/odds/trial/trial';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { pairDueRounds } from '../../../src-shared/tournament/play/journal';
import { libraryMatching } from '../../../src-shared/tournament/play/matching';
import { championIn } from '../../../src-shared/tournament/play/places';
import { resultOf } from '../../../src-shared/tournament/play/result';
import { WorkingState } from '../../../src-shared/tournament/play/working-state';
import { HOME_RULE_KINDS, tieBreaksFor } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { collegeSchedule } from '../../fixtures/college-schedule';
import { CHESS, sportFor } from '../../fixtures/own-games';
import { sportById } from '../../fixtures/sports';
import { fair, make, ORIGIN, range, setup } from '../tournament/build';
import { ORGANISING, type Attempt } from '../tournament/random-organising';
import { RESULTS_AND_SETTINGS } from '../tournament/random-results';
import { RESCHEDULING, schedules, withSchedule } from '../tournament/random-schedule';

// A trial's results are given to the real engine, which must pair, seat and crown the same teams.

function expectSameAsReal(t: Tournament, trials: number) {
  const { plan, events, state: before } = t.journal;
  const [trial, luck] = [new Trial(t), new Luck(events.length)];
  for (let count = 0; count < trials; count++) {
    const champion = trial.play(luck);
    const { seats, hosts, winners } = trial.seating;
    const real = new WorkingState(plan, t.seed);
    for (const event of events) real.apply(event);
    for (let fixture; (fixture = real.firstOpen()) !== null; pairDueRounds(real)) {
      const { stage, round } = plan.places[fixture]!;
      // A toss that is still to come is the trial's own.
      if (stage.home === 'toss' && before.statuses[fixture] === 'waiting') {
        real.hosts[fixture] = hosts[fixture]!;
      }
      const meeting = real.meeting(fixture);
      expect([...real.occupantsOf(fixture), real.hosts[fixture]]).toEqual([
        ...seats.subarray(2 * fixture, 2 * fixture + 2),
        hosts[fixture],
      ]);
      const { result, score } = round.inBracket
        ? { result: winners[fixture] === meeting.home ? 'win' : 'loss', score: null }
        : trial.matchAt(fixture)!.home;
      const tally = { home: score?.scored ?? 0, visitor: score?.conceded ?? 0 };
      const winner = result === 'draw' ? null : result === 'win' ? 'home' : 'visitor';
      const scoreline = score ? `${tally.home}-${tally.visitor}` : '';
      const outcome = { winner, scoreline, tally, totals: tally, overtimes: 0 } as const;
      expect(real.apply({ kind: 'result', meeting, result: resultOf(outcome, true) })).toBe(true);
    }
    expect([...seats]).toEqual([...real.seats]);
    expect(champion).toBe(championIn(real));
  }
}

const OPERATIONS = { ...ORGANISING, ...RESULTS_AND_SETTINGS, ...RESCHEDULING };
const NAMES = Object.keys(OPERATIONS) as (keyof typeof OPERATIONS)[];
const edits = fc.array(
  fc.tuple(fc.constantFrom('roll' as const, 'roll' as const, ...NAMES), fc.noBias(fc.nat(99_999))),
  { maxLength: 25, size: 'max' },
);

test.each([
  ['double-knockout', 'as laid out'],
  ['league', 'as laid out'],
  ['swiss', 'as laid out'],
  ['groups-knockout', 'as laid out'],
  ['league', 'of its own'],
  ['groups-knockout', 'of its own'],
] as const)(
  'a trial of a %s with a schedule %s goes as the real thing would, after any edits',
  (kind, schedule) => {
    const formats = fc.record({
      home: fc.constantFrom(...HOME_RULE_KINDS),
      playoffHome: fc.constantFrom(...HOME_RULE_KINDS),
      bestOf: fc.constantFrom([1], [3], [7, 3, 1]),
      thirdPlace: fc.boolean(),
      reset: fc.boolean(),
      legs: fc.constantFrom(1, 2),
      groups: kind === 'swiss' ? fc.constant(1) : fc.integer({ min: 1, max: 4 }),
      advance: fc.integer({ min: kind === 'groups-knockout' ? 1 : 0, max: 3 }),
      wildcards: fc.constantFrom(0, 0, 1, 3),
      rankBy: fc.constantFrom(undefined, 'total', 'share'),
      allCount: fc.boolean(),
      points: fc.constantFrom(undefined, { win: 2, draw: 1.5, loss: 0.5 }),
      tieBreaks: fc.shuffledSubarray(tieBreaksFor(kind)),
    });
    const property = fc.property(
      fc.noBias(fc.integer({ min: 3, max: 16 })),
      formats,
      fc.constantFrom('college-basketball', 'soccer', 'soccer'),
      fc.nat(3),
      edits,
      schedules,
      (count, format, sport, played, steps, rows) => {
        const own = schedule === 'of its own' && withSchedule(count, rows);
        const asked = setup(kind, count, format, { sport: sportById(sport), ...own });
        const created = createTournament(asked, ORIGIN);
        fc.pre(created.ok);
        let t = created.value;
        for (const { id } of t.journal.plan.stages[0]!.rounds.slice(0, played)) {
          t = simulateAll(t, { kind: 'round', id }, [], 0).tournament;
        }
        for (const [name, choice] of steps) {
          if (kind === 'double-knockout' && name in RESCHEDULING) continue;
          const attempt: Attempt | undefined = OPERATIONS[name](t, choice);
          if (attempt?.edit.ok) t = attempt.edit.value.tournament;
        }
        expectSameAsReal(t, 4);
      },
    );
    fc.assert(property, { numRuns: Number(process.env.FC_RUNS ?? 100) });
  },
  120_000,
);

test.each([
  ['a Swiss of 128', () => make('swiss', 128)],
  ['a Swiss of 75, with draws', () => make('swiss', 75, { advance: 8 }, fair('soccer'))],
  ['a Swiss with no scores', () => make('swiss', 21, {}, { sport: sportFor(CHESS) })],
  [
    'groups where low wins',
    () => make('groups-knockout', 24, { groups: 6, wildcards: 4 }, fair('golf')),
  ],
  [
    'a season of conferences',
    () => make('league', 96, { groups: 8, advance: 1, wildcards: 9 }, collegeSchedule(96, 8)),
  ],
])('so does a trial of %s', (_, build) => expectSameAsReal(build(), 4), 60_000);

test('the quick matching picks the very pairs that the library does, among equals too', () => {
  const graphs = fc.record({
    size: fc.noBias(fc.integer({ min: 2, max: 40 })),
    density: fc.constantFrom(0.1, 0.3, 1),
    heaviest: fc.constantFrom(1, 3, 20, 1000, 2 ** 50),
    seed: fc.noBias(fc.nat()),
  });
  const property = fc.property(graphs, ({ size, density, heaviest, seed }) => {
    const [luck, width] = [new Luck(seed), size + 1];
    const costs = new Float64Array(width * width).fill(Infinity);
    for (let from = 0; from < size; from++) {
      for (let to = from + 1; to < size + (seed % 2); to++) {
        if (luck.fraction() >= density) continue;
        costs[from * width + to] = costs[to * width + from] = Math.floor(
          luck.fraction() * heaviest,
        );
      }
    }
    const byes = shuffled(range(0, size - 1), seed).filter(
      (from) => costs[from * width + size]! < Infinity,
    );
    const pairs = { players: size, byes, costs };
    expect(quickMatching(pairs)).toEqual(libraryMatching(pairs));
  });
  fc.assert(property, { numRuns: 30 * Number(process.env.FC_RUNS ?? 100) });
}, 120_000);
