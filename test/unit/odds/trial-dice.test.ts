import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { deriveSeed } from '../../../src-shared/dice/seeded';
import { defaultPolicy, POLICY_KINDS, type PolicyKind } from '../../../src-shared/handicap/policy';
import { starWorth, usualScale } from '../../../src-shared/handicap/rating-scale';
import { playOut } from '../../../src-shared/match/answer';
import { timelineOf, type Match } from '../../../src-shared/match/match';
import { openingSide } from '../../../src-shared/match/terms';
import { byPair } from '../../../src-shared/odds/meeting/pair-odds';
import { titleOddsNow } from '../../../src-shared/odds/title';
import { TitleTally } from '../../../src-shared/odds/title-simulated';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { newTeam, withRating } from '../../../src-shared/teams/team';
import { addEntrant } from '../../../src-shared/tournament/edit/field';
import {
  overrideHandicaps,
  setNeutral,
  swapSides,
} from '../../../src-shared/tournament/edit/results';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { seatsOf } from '../../../src-shared/tournament/layout/plan';
import { meetingKey } from '../../../src-shared/tournament/play/events';
import { Journal } from '../../../src-shared/tournament/play/journal';
import { championIn } from '../../../src-shared/tournament/play/places';
import { resultOf } from '../../../src-shared/tournament/play/result';
import type { Setup } from '../../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { matchSetupOf, meetingOf } from '../../../src-shared/tournament/view/match';
import { matchupOf, termsAt } from '../../../src-shared/tournament/view/matchup';
import { nextMeeting, refOf } from '../../../src-shared/tournament/view/meeting';
import { CHESS, hockey, sportFor } from '../../fixtures/own-games';
import { sportById } from '../../fixtures/sports';
import { loggedMatch } from '../match/samples';
import { fair, made, make, teams } from '../tournament/build';

const ROLLED = 1500;
const DRAWN = 20_000;
/** In standard errors. Chance alone goes this far less than once in 10,000. */
const LIMIT = 4;

/** Plays the rest through the journal, rolling every die. */
function playedWithDice(from: Tournament, seed: number, begun: readonly Match[]) {
  const { sport } = from;
  const positions = new Map(
    begun.map((match) => [
      meetingKey(refOf(meetingOf(from, match)!)),
      unwrap(timelineOf(sport, match)).state,
    ]),
  );
  let journal = unwrap(Journal.read(from.journal.plan, seed, from.journal.events));
  for (let fixture; (fixture = journal.state.firstOpen()) !== null;) {
    const meeting = journal.state.meeting(fixture);
    const dice = journal.state.diceSeed(meeting);
    const start =
      positions.get(meetingKey(meeting)) ??
      sport.start({ ...termsAt({ ...from, journal }, meeting), first: openingSide(sport, dice) });
    const result = resultOf(sport.score(playOut(sport, start, dice)), false);
    journal = journal.with([{ kind: 'result', meeting, result }]);
  }
  return journal.state;
}

/** The widest gap, in standard errors, over every team's chance of every round and of the title. */
function widestGap(rolled: Tournament, drawn = rolled, begun: Match[] = [], told = begun) {
  const { rounds } = titleOddsNow(drawn, 1);
  const tally = new TitleTally(drawn, rounds, told);
  tally.add(DRAWN);
  const ends = Array.from({ length: ROLLED }, (_, run) => {
    const end = playedWithDice(rolled, deriveSeed(1, run), begun);
    const reach = rounds.map(({ fixtures }) =>
      fixtures.flatMap(seatsOf).map((seat) => end.seats[seat]),
    );
    return [...reach, [championIn(end)]];
  });
  const gaps = tally.chances().flatMap((chances, column) =>
    rolled.entrants.map(({ key }) => {
      const share = ends.filter((end) => end[column]!.includes(key)).length / ROLLED;
      const variance = Math.max(chances[key]! * (1 - chances[key]!), 1 / ROLLED);
      return Math.abs(share - chances[key]!) / Math.sqrt(variance / ROLLED + variance / DRAWN);
    }),
  );
  return Math.max(...gaps);
}

function rated(sport: Sport, count: number, step = 0.5): Partial<Setup> {
  const scale = usualScale(sport);
  const rating = (place: number) => -step * place * starWorth(sport, scale);
  const field = teams(count).map((team, place) => withRating(team, sport.id, rating(place)));
  return { sport, teams: field, policy: { kind: 'rating', scale, edge: 'book' } };
}

const [basketball, soccer, tennis] = ['college-basketball', 'soccer', 'tennis'].map((id) =>
  sportById(id),
) as [Sport, Sport, Sport];

function afterMishaps() {
  let t = make('league', 5, { advance: 2, rankBy: 'share' }, rated(basketball, 5));
  t = simulateAll(t, { kind: 'round', id: 'r1' }, [], 0).tournament;
  t = made(withdraw(t, 't2', 0, { struck: true }));
  t = made(addEntrant(t, withRating(newTeam('late', 'Late'), basketball.id, 3), 0, 0));
  t = made(swapSides(t, nextMeeting(t)!.id, 0));
  return made(setNeutral(t, nextMeeting(t)!.id, true, 0));
}

test.each([
  ['a soccer league', () => make('league', 4, { legs: 2 }, rated(soccer, 4))],
  [
    'a tennis league',
    () => make('league', 3, {}, { ...rated(tennis, 3), rules: tennis.rules.forTournaments }),
  ],
  [
    'a cricket league',
    () => make('league', 3, { tieBreaks: ['scored'] }, { sport: sportById('cricket') }),
  ],
  [
    'a baseball league',
    () => make('league', 3, { tieBreaks: ['difference'] }, rated(sportById('baseball'), 3)),
  ],
  [
    'a golf league',
    () => make('league', 3, { tieBreaks: ['scored'] }, rated(sportById('golf'), 3)),
  ],
  ['a Swiss of an own game', () => make('swiss', 7, {}, rated(sportFor(hockey()), 7))],
  [
    'a Swiss with play-offs',
    () => make('swiss', 8, { advance: 2, playoffHome: 'toss' }, { sport: basketball }),
  ],
  [
    'groups with wildcards and series',
    () =>
      make(
        'groups-knockout',
        9,
        { groups: 3, advance: 1, wildcards: 2, bestOf: [3] },
        rated(soccer, 9),
      ),
  ],
  [
    'a double knockout',
    () => make('double-knockout', 5, { home: 'balanced', bestOf: [3, 1] }, rated(soccer, 5)),
  ],
  ['a league after mishaps', afterMishaps],
])(
  'drawn odds agree with dice-played trials in %s',
  (_, build) => {
    expect(widestGap(build())).toBeLessThan(LIMIT);
  },
  120_000,
);

test('they would not if the tie-breaks were left out', () => {
  const league = make('league', 4, {}, fair('soccer'));
  expect(widestGap(league)).toBeLessThan(LIMIT);
  expect(widestGap(league, make('league', 4, { tieBreaks: [] }, fair('soccer')))).toBeGreaterThan(
    LIMIT,
  );
}, 60_000);

test('they follow handicaps set by hand, and a half-played match', () => {
  const plain = make('league', 3, {}, fair('college-basketball'));
  const meeting = nextMeeting(plain)!;
  const set = made(overrideHandicaps(plain, meeting.id, { home: {}, visitor: { start: 12 } }, 0));
  expect(widestGap(set)).toBeLessThan(LIMIT);
  expect(widestGap(set, plain)).toBeGreaterThan(LIMIT);
  const begun = [loggedMatch('=30 =42', matchSetupOf(plain, meeting, 0))];
  expect(widestGap(plain, plain, begun)).toBeLessThan(LIMIT);
  expect(widestGap(plain, plain, begun, [])).toBeGreaterThan(LIMIT);
}, 60_000);

test('with no dice, a draw goes to the higher seed and a win to the winner', () => {
  const sport = sportFor(CHESS);
  const { teams: odds, margin } = titleOddsNow(make('league', 2, {}, { sport }));
  // Between equals, one match in four is drawn.
  expect(Math.abs(odds[0]!.title - (3 / 8 + 1 / 4))).toBeLessThan(2 * margin);
});

test.each(Object.keys(POLICY_KINDS) as PolicyKind[])(
  'under the policy %s, every pair has the matchup that it would play, late entrants or not',
  (kind) => {
    // An unrated team plays as the middle of the field, which a late entrant must not move.
    const field = rated(basketball, 4, 2).teams!.with(0, newTeam('t1', 'T1'));
    let t = make('league', 4, {}, { teams: field, policy: defaultPolicy(basketball, kind) });
    t = simulateAll(t, { kind: 'round', id: 'r1' }, [], 0).tournament;
    t = made(addEntrant(t, withRating(newTeam('late', 'Late'), basketball.id, 30), 0, 0));
    const matchups = byPair(t, (matchup) => matchup);
    for (const home of t.entrants) {
      for (const visitor of t.entrants.filter((other) => other !== home)) {
        for (const neutral of [false, true]) {
          expect(matchups(home.key, visitor.key, neutral)).toEqual(
            matchupOf(t, { home, visitor }, neutral),
          );
        }
      }
    }
  },
);
