import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { isForfeit } from '../../../src-shared/tournament/play/result';
import { changesSchedule } from '../../../src-shared/tournament/setup/amendment';
import { FORMAT_KINDS, HOME_RULE_KINDS } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findRound, roundsOf } from '../../../src-shared/tournament/view/fixture';
import { termsOf } from '../../../src-shared/tournament/view/match';
import { meetingAt } from '../../../src-shared/tournament/view/meeting';
import { beforeFirstMatch } from '../../../src-shared/tournament/view/outset';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { sportById } from '../../fixtures/sports';
import { reopened } from '../../fixtures/stored';
import { fixtures, make } from './build';
import { ORGANISING, type Attempt } from './random-organising';
import { RESCHEDULING, schedules, withSchedule } from './random-schedule';
import { RESULTS_AND_SETTINGS, withResults } from './random-results';

// Random edits in every format. After each, the tournament is saved and opened again: the edit
// must be there unless it was refused, and nothing else may have gone unless the edit listed it.

const OPERATIONS = { ...ORGANISING, ...RESULTS_AND_SETTINGS, ...RESCHEDULING };

type Kind = keyof typeof OPERATIONS;
const OFTEN: Kind[] = [
  'type',
  'type',
  'type',
  'type',
  'roll',
  'roll',
  'replay',
  'replay',
  'correct',
  'draw',
  'swapPlaces',
  'late',
];
const USUAL = Object.keys({ ...ORGANISING, ...RESULTS_AND_SETTINGS }) as Kind[];
const OF_FIXTURES = Object.keys(RESCHEDULING) as Kind[];
const stepsOf = (kinds: Kind[]) =>
  fc.array(fc.tuple(fc.constantFrom(...OFTEN, ...kinds), fc.noBias(fc.nat(99_999))), {
    maxLength: 60,
    size: 'max',
  });
const formats = fc.record({
  home: fc.constantFrom(...HOME_RULE_KINDS),
  playoffHome: fc.constantFrom(...HOME_RULE_KINDS),
  bestOf: fc.constantFrom([1], [3], [3], [5], [7], [7, 3, 1]),
  thirdPlace: fc.boolean(),
  reset: fc.boolean(),
  legs: fc.constantFrom(1, 1, 2),
  wildcards: fc.constantFrom(0, 0, 1),
});

/** Each result, with who played on which side where, and on what handicaps and odds. */
function resultsOf(t: Tournament) {
  return new Map(
    withResults(t).map((meeting) => {
      const { id, teams, result, neutral, winnerChance } = meeting;
      const terms = isForfeit(result)
        ? null
        : [termsOf(t, meeting).handicaps, neutral, winnerChance];
      return [id, JSON.stringify([teams.home.id, teams.visitor.id, result, terms])];
    }),
  );
}

/** What has been set by hand for meetings that are still to be played. */
function settingsOf(t: Tournament) {
  const { state } = t.journal;
  const inForce = [
    ...[...state.sides.values()].filter(({ meeting }) => meeting.home !== state.usualHome(meeting)),
    ...[...state.handicaps.values()].filter(({ handicaps }) => handicaps),
    ...[...state.venues.values()].filter(({ neutral }) => neutral !== null),
  ];
  return inForce
    .filter(({ meeting }) => state.statuses[meeting.fixture] === 'ready')
    .map((event) => ({ event, meeting: meetingAt(t, event.meeting) }))
    .filter(({ meeting }) => !meeting.result);
}

/** What the odds before the first match go by. */
function outsetOf(t: Tournament, other: Tournament) {
  const then = beforeFirstMatch(t);
  // Late entrants, and rounds that were added or emptied, are in only one of the two.
  const ratings = then.entrants.slice(0, other.entrants.length).map((entrant) => entrant.ratings);
  const rounds = roundsOf(then).filter(({ id }) => findRound(other, id));
  return [progressOf(then).started, then.policy, ratings, rounds.map((r) => r.neutral)];
}

/** What is true of any schedule, however it has been changed. */
function expectSoundSchedule(t: Tournament) {
  const { state, plan } = t.journal;
  const numbers = plan.numbers.filter(Boolean).sort((a, b) => a - b);
  expect(numbers, 'match numbers').toEqual(numbers.map((_, place) => place + 1));
  expect(new Set(fixtures(t).map(({ id }) => id)).size, 'ids').toBe(plan.order.length);
  expect(plan.order.length + plan.dropped.size, 'fixtures').toBe(plan.places.length);
  const days = roundsOf(t).flatMap(({ date }) => date ?? []);
  expect(days, 'a round for each day, in order').toEqual([...new Set(days)].sort());
  if (t.schedule || changesSchedule(t.amendments)) return;

  for (const { id, fixtures } of roundsOf(t)) {
    const seated = fixtures.flatMap((key) => state.occupantsOf(key)).filter((key) => key >= 0);
    expect(new Set(seated).size, `nobody twice in ${id}`).toBe(seated.length);
    if (!plan.places[fixtures[0]!]!.group) continue;
    const absent = plan.absences.get(findRound(t, id)!.number);
    expect(
      seated.filter((key) => absent?.has(key)),
      `nobody absent in ${id}`,
    ).toEqual([]);
  }
  for (const { entrants, section } of t.format.kind === 'swiss' ? [] : plan.groups) {
    const pairs = section.rounds.flatMap((round) =>
      round.fixtures.map((key) => state.occupantsOf(key).sort().join()),
    );
    const due = entrants.flatMap((a) =>
      entrants.filter((b) => a < b).flatMap((b) => Array(t.format.legs).fill([a, b].sort().join())),
    );
    expect(pairs.sort(), 'everyone plays everyone').toEqual(due.sort());
  }
}

/** Every fixture's id, and the dice of its first meeting. */
function diceOf(t: Tournament) {
  return fixtures(t)
    .sort((a, b) => a.key - b.key)
    .map(({ id, key }) => [id, t.journal.state.diceSeed({ fixture: key, index: 0 })]);
}

function expectNothingElseLost(
  before: Tournament,
  after: Tournament,
  attempt: Attempt,
  edit: Edit,
) {
  const [had, has] = [resultsOf(before), resultsOf(after)];
  for (const { id, matchId } of edit.cleared) {
    expect(had.delete(id), `${id} had a result to clear`).toBe(true);
    expect(edit.discarded).toContain(matchId);
  }
  for (const { tournament } of attempt.addsResults ? edit.matches : []) {
    expect(has.delete(tournament!.game), 'a result that came with its fixture').toBe(true);
  }
  for (const results of [had, has]) results.delete(attempt.subject?.id ?? '');
  expect(has, 'the other results').toEqual(had);

  const stillThere = new Set(after.journal.events.map((event) => JSON.stringify(event)));
  const lost = settingsOf(before)
    .filter(({ event }) => !stillThere.has(JSON.stringify(event)))
    .map(({ event, meeting }) => `${event.kind} ${meeting.id}`);
  const settings = edit.lapsed.filter(({ kind }) => kind !== 'pairing');
  expect(settings.map(({ kind, meeting }) => `${kind} ${meeting.id}`)).toEqual(lost);
}

test.each([
  ...FORMAT_KINDS.map((kind) => [kind, 'as laid out'] as const),
  ['league', 'changed by hand'],
  ['groups-knockout', 'changed by hand'],
  ['league', 'of its own'],
  ['groups-knockout', 'of its own'],
] as const)(
  'in a %s with a schedule %s, every edit is refused or kept, and lists what it clears',
  (kind, schedule) => {
    const property = fc.property(
      fc.integer({ min: 2, max: 9 }),
      formats,
      fc.boolean(),
      fc.constantFrom('college-basketball', 'soccer'),
      stepsOf(schedule === 'as laid out' ? USUAL : [...USUAL, ...OF_FIXTURES, ...OF_FIXTURES]),
      schedules,
      (count, format, early, sport, edits, rows) => {
        let t = make(
          kind,
          count,
          {
            ...format,
            advance: early && kind !== 'groups-knockout' ? 0 : 2,
            wildcards: count > 5 ? format.wildcards : 0,
          },
          {
            stationCount: count % 3,
            sport: sportById(sport),
            ...(schedule === 'of its own' && withSchedule(count, rows)),
          },
        );
        // Half the runs begin after the tables, or few would ever reach the play-offs.
        for (const stage of early ? [] : t.journal.plan.stages.slice(0, -1)) {
          for (const { id } of stage.rounds)
            t = simulateAll(t, { kind: 'round', id }, [], 0).tournament;
        }
        for (const [name, choice] of edits) {
          const stored = JSON.stringify(encodeTournament(t));
          const attempt: Attempt | undefined = OPERATIONS[name](t, choice);
          expect(JSON.stringify(encodeTournament(t)), 'what undo puts back').toBe(stored);
          if (!attempt) continue;
          if (!attempt.edit.ok) {
            expect(attempt.edit.reason).toMatch(/\.$/);
            expect([
              'type',
              'correct',
              'roll',
              'replay',
              'swap',
              'policy',
              'venue',
              'round',
              'allRounds',
              'rate',
            ]).not.toContain(name);
            continue;
          }
          const after = reopened(attempt.edit.value.tournament);
          expect(after.journal).toEqual(attempt.edit.value.tournament.journal);
          attempt.check(after);
          expectSoundSchedule(after);
          if (attempt.clearsNothing) {
            expect(attempt.edit.value.cleared).toEqual([]);
            expect(diceOf(after).slice(0, diceOf(t).length), 'the dice').toEqual(diceOf(t));
          }
          if (progressOf(t).started && progressOf(after).started) {
            expect(outsetOf(after, t), 'the outset').toEqual(outsetOf(t, after));
          }
          expectNothingElseLost(t, after, attempt, attempt.edit.value);
          t = choice % 2 === 0 ? after : attempt.edit.value.tournament;
        }
        const end = simulateAll(t, { kind: 'rest' }, [], 0).tournament;
        expect(progressOf(reopened(end)).finished).toBe(true);
      },
    );
    fc.assert(property, { numRuns: Number(process.env.FC_RUNS ?? 60) });
  },
  120_000,
);
