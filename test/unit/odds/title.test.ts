import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src-shared/base/arrays';
import { unwrap } from '../../../src-shared/base/result';
import {
  defaultPolicy,
  POLICY_KINDS,
  type Policy,
  type PolicyKind,
} from '../../../src-shared/handicap/policy';
import { timelineOf } from '../../../src-shared/match/match';
import { matchupChance } from '../../../src-shared/match/terms';
import { exactTitleOdds, titleOdds, titleOddsNow } from '../../../src-shared/odds/title';
import { rankedUpsets } from '../../../src-shared/odds/title-upsets';
import { withRating } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import {
  forfeit,
  overrideHandicaps,
  setNeutral,
  swapSides,
} from '../../../src-shared/tournament/edit/results';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { changePolicy } from '../../../src-shared/tournament/edit/settings';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { withRoundSetting } from '../../../src-shared/tournament/layout/round-settings';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixturesIn } from '../../../src-shared/tournament/view/fixture';
import { matchSetupOf, termsOf } from '../../../src-shared/tournament/view/match';
import { nextMeeting, readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { sportById, SPORTS } from '../../fixtures/sports';
import { sportOf } from '../../fixtures/stored';
import { loggedMatch } from '../match/samples';
import { make, playOn, setup, teams, win } from '../tournament/build';

const sport = SPORTS[0]!;
const HOME = 0.880187720572;
const titles = (tournament: Tournament, trials?: number) =>
  titleOddsNow(tournament, trials).teams.map(({ title }) => title);

/** Plays every possible future through the engine itself. */
function enumerate(
  tournament: Tournament,
  visit: (end: Tournament, chance: number) => void,
  chance = 1,
) {
  const meeting = nextMeeting(tournament);
  if (!meeting) return visit(tournament, chance);
  const home = matchupChance(sport, termsOf(tournament, meeting));
  enumerate(win(tournament, meeting.id, 'home'), visit, chance * home);
  enumerate(win(tournament, meeting.id, 'visitor'), visit, chance * (1 - home));
}

function bruteTitles(tournament: Tournament, count: number) {
  const chances = new Array<number>(count).fill(0);
  enumerate(tournament, (end, chance) => (chances[championOf(end)!.seed - 1]! += chance));
  return chances;
}

function expectBruteForce(tournament: Tournament) {
  const odds = exactTitleOdds(tournament)!;
  const brute = odds.teams.map(() => new Array<number>(odds.rounds.length + 1).fill(0));
  enumerate(tournament, (end, chance) => {
    odds.rounds.forEach((round, column) => {
      for (const seat of fixturesIn(end, round).flatMap(({ seats }) => seats)) {
        if (seat.kind === 'team') brute[seat.entrant.seed - 1]![column]! += chance;
      }
    });
    const champion = championOf(end);
    if (champion) brute[champion.seed - 1]![odds.rounds.length]! += chance;
  });
  odds.teams.forEach(({ reach, title }, team) => {
    [...reach, title].forEach((chance, column) => {
      expect(chance).toBeCloseTo(brute[team]![column]!, 11);
      expect(chance === 0).toBe(brute[team]![column] === 0);
    });
  });
}

describe('exact title odds', () => {
  test('the top seed of four is at home twice', () => {
    const odds = exactTitleOdds(make('knockout', 4))!;
    expect(odds).toMatchObject({ exact: true, margin: 0, rounds: [{ name: 'Final' }] });
    expect(odds.teams[0]!.reach[0]).toBeCloseTo(HOME, 9);
    expect(odds.teams[0]!.title).toBeCloseTo(HOME ** 2, 9);
  });

  test('equal brute force for up to 8 teams, from any position', () => {
    const own = fc.record({ rerolls: fc.constantFrom('12', '123', '13'), start: fc.nat(4) });
    const move = fc.constantFrom(
      'home',
      'visitor',
      'swap',
      'override',
      'forfeit',
      'withdraw',
      'venue',
    );
    const ratings = [21.5, undefined, 14, { stars: 4 }, 9.25, 14, -2, { stars: 1 }];
    fc.assert(
      fc.property(
        fc.array(own, { minLength: 2, maxLength: 8, size: 'max' }),
        fc.constantFrom('higher-seed', 'balanced', 'neutral'),
        fc.constantFrom<Policy[]>(
          ...Object.keys(POLICY_KINDS).map((kind) => defaultPolicy(sport, kind as PolicyKind)),
          { kind: 'rating', scale: 'points', edge: 3 },
          { kind: 'rating', scale: 'elo', edge: 'book' },
          { kind: 'team', edge: 2.5 },
          { kind: 'graded', upsetRate: 0.3, edge: 'book' },
        ),
        fc.subarray(['f0', 'f1', 'f2']),
        fc.constantFrom([1], [3, 1]),
        fc.array(move, { maxLength: 5 }),
        (handicaps, home, policy, neutralRounds, bestOf, moves) => {
          const field = teams(handicaps.length).map((team, index) => ({
            ...withRating(team, sport.id, ratings[index]),
            handicaps: { [sport.id]: handicaps[index]! },
          }));
          const rest = { teams: field, policy };
          const roundSettings = Object.fromEntries(
            neutralRounds.map((key) => [key, { neutral: true }]),
          );
          let t = make('knockout', field.length, { home, bestOf, roundSettings }, rest);
          for (const step of moves) {
            const meeting = nextMeeting(t);
            if (!meeting) break;
            const start = { home: {}, visitor: { start: 9 } };
            if (step === 'swap') t = unwrap(swapSides(t, meeting.id, 0)).tournament;
            else if (step === 'venue')
              t = unwrap(setNeutral(t, meeting.id, !meeting.neutral, 0)).tournament;
            else if (step === 'override')
              t = unwrap(overrideHandicaps(t, meeting.id, start, 0)).tournament;
            else if (step === 'forfeit') t = unwrap(forfeit(t, meeting.id, 'both', 0)).tournament;
            else if (step === 'withdraw')
              t = unwrap(withdraw(t, meeting.teams.home.id, 0)).tournament;
            else t = win(t, meeting.id, step);
          }
          expectBruteForce(t);
        },
      ),
      { numRuns: 80 },
    );
  });

  test.each([3, 5, 7])('equal brute force through a best-of-%i series', (length) => {
    const t = make('knockout', 3, { bestOf: [length, 3] });
    expectBruteForce(t);
    expectBruteForce(win(t, nextMeeting(t)!.id, 'visitor'));
  });

  test('a toss still to come counts as even', () => {
    const t = make('knockout', 3, { home: 'toss' });
    const { home, visitor } = nextMeeting(t)!.teams;
    const chances = titles(t);
    expect(chances[0]).toBeCloseTo(0.5, 9);
    expect(chances[home.seed - 1]).toBeCloseTo(HOME / 2, 9);
    expect(chances[visitor.seed - 1]).toBeCloseTo((1 - HOME) / 2, 9);
  });

  test('add up to 1, and are never 0 or 1 at the start', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 130 }),
        fc.constantFrom('higher-seed', 'balanced', 'toss'),
        fc.constantFrom([1], [7, 5, 3]),
        (count, home, bestOf) => {
          const chances = titles(make('knockout', count, { home, bestOf }));
          expect(sum(chances)).toBeCloseTo(1, 11);
          expect(chances.every((chance) => chance > 0 && chance < 1)).toBe(true);
        },
      ),
      { numRuns: 30 },
    );
  });

  test('are equal on neutral ground, whatever the home advantage', () => {
    for (const title of titles(make('knockout', 8, { home: 'neutral', bestOf: [3] }))) {
      expect(title).toBeCloseTo(1 / 8, 11);
    }
  });

  test('follow each player’s style in rated tennis', () => {
    const tennis = sportById('tennis');
    const styles = tennis.choices!.styles.map(({ id }) => id);
    const field = teams(4).map((team, index) => ({
      ...withRating(team, tennis.id, 1800 - 70 * index),
      style: styles[index % styles.length]!,
    }));
    const policy = { kind: 'rating', scale: 'elo', edge: 30 } as const;
    const t = make(
      'knockout',
      4,
      {},
      { sport: tennis, rules: tennis.rules.defaults, teams: field, policy },
    );
    for (const meeting of readyMeetings(t)) {
      const reach = exactTitleOdds(t)!.teams[meeting.teams.home.seed - 1]!.reach[0];
      expect(reach).toBeCloseTo(matchupChance(tennis, termsOf(t, meeting)), 11);
    }
  });

  test('take over once the groups are finished', () => {
    const start = make('groups-knockout', 8);
    expect(exactTitleOdds(start)).toBeNull();
    expectBruteForce(
      playOn(start, (meeting) => (meeting.stage.kind === 'tables' ? 'visitor' : null)),
    );
  });

  test.each(['double-knockout', 'league', 'swiss'] as const)(
    'know who won a finished %s',
    (kind) => {
      expect(titles(playOn(make(kind, 4)))).toEqual([1, 0, 0, 0]);
    },
  );

  test('agree with seeded play', () => {
    const runs = 1500;
    const wins = [0, 0, 0, 0, 0];
    const asked = setup('knockout', 5, { bestOf: [3, 1], home: 'balanced' });
    for (let seed = 0; seed < runs; seed++) {
      const t = unwrap(createTournament(asked, { id: 'cup', seed, now: 0 }));
      wins[championOf(simulateAll(t, { kind: 'rest' }, [], 0).tournament)!.seed - 1]!++;
    }
    titles(make('knockout', 5, asked.format)).forEach((chance, team) => {
      const error = Math.sqrt((chance * (1 - chance)) / runs);
      expect(Math.abs(wins[team]! / runs - chance)).toBeLessThan(4 * error);
    });
  });
});

describe('simulated title odds', () => {
  test('agree with brute force in a double knockout', () => {
    const t = make('double-knockout', 4, { home: 'balanced' });
    const odds = titleOddsNow(t, 4000);
    expect(odds).toMatchObject({ exact: false, trials: 4000 });
    expect(odds.margin).toBeCloseTo(0.0155, 4);
    bruteTitles(t, 4).forEach((chance, team) => {
      expect(Math.abs(odds.teams[team]!.title - chance)).toBeLessThan(2 * odds.margin);
    });
  });

  test('agree with brute force with ratings and neutral rounds', () => {
    const field = teams(4).map((team, index) => withRating(team, sport.id, -3 * index));
    const policy = { kind: 'rating', scale: 'points', edge: 'book' } as const;
    const usual = make('double-knockout', 4);
    const format = usual.journal.plan.stages[0]!.rounds.slice(0, -2).reduce(
      (soFar, round) => withRoundSetting(soFar, round, { neutral: true }),
      usual.format,
    );
    const t = make('double-knockout', 4, format, { teams: field, policy });
    const odds = titleOddsNow(t, 4000);
    bruteTitles(t, 4).forEach((chance, team) => {
      expect(Math.abs(odds.teams[team]!.title - chance)).toBeLessThan(2 * odds.margin);
    });
  });

  test('go by the exact chances in a league', () => {
    const odds = titleOddsNow(make('league', 2), 2000);
    expect(Math.abs(odds.teams[0]!.title - HOME)).toBeLessThan(odds.margin);
  });

  test.each(['double-knockout', 'league', 'swiss', 'groups-knockout'] as const)(
    'add up to 1 in a %s, and rule nobody out at the start',
    (kind) => {
      const chances = titles(make(kind, 9), 50);
      expect(sum(chances)).toBeCloseTo(1, 9);
      expect(Math.min(...chances)).toBeGreaterThan(0);
    },
  );

  test('are exactly 0 for a team that is out', () => {
    let t = make('double-knockout', 4);
    t = win(win(t, 'w1.1', 'T1'), 'w1.2', 'T2');
    const odds = titleOddsNow(win(t, 'l1.1', 'T3'), 20);
    const final = odds.rounds.findIndex(({ name }) => name === 'Winners’ final');
    expect(odds.teams.map(({ reach }) => reach[final])).toEqual([1, 1, 0, 0]);
    expect(odds.teams.map(({ title }) => title > 0)).toEqual([true, true, true, false]);
  });

  test('give a first estimate early, and refine it to half a point for 32 teams', () => {
    const t = make('groups-knockout', 32);
    const run = titleOdds(t);
    const estimates = [];
    let step = run.next();
    for (; !step.done; step = run.next()) {
      estimates.push({ progress: step.value.progress, ...step.value.estimate() });
    }
    expect(estimates[0]!.progress).toBeLessThan(0.05);
    for (const { progress, trials, refining, teams } of estimates) {
      expect([refining, progress]).toEqual([true, trials / step.value.trials]);
      expect(sum(teams.map(({ title }) => title))).toBeCloseTo(1, 9);
    }
    expect(step.value.margin).toBeLessThan(0.005);
    expect(step.value.refining).toBe(false);
    expect(titleOddsNow(t), 'the same seed gives the same figures').toEqual(step.value);
    expect(titleOddsNow(t, estimates[2]!.trials).teams).toEqual(estimates[2]!.teams);
  });
});

test('upsets are ranked by how unlikely they were, whatever the policy becomes', () => {
  // T4 wins at home, which is no upset. T3 wins away, and then at home with a poor handicap.
  let t = make('knockout', 4);
  t = win(unwrap(swapSides(t, 'k1.1', 0)).tournament, 'k1.1', 'T4');
  t = win(t, 'k1.2', 'T3');
  t = unwrap(overrideHandicaps(t, 'k2.1', { home: {}, visitor: { start: 4 } }, 0)).tournament;
  t = win(t, 'k2.1', 'T3');
  for (const each of [t, unwrap(changePolicy(t, defaultPolicy(sport, 'even'), 0)).tournament]) {
    const upsets = rankedUpsets(each);
    expect(upsets.map(({ fixture }) => fixture.winner!.name)).toEqual(['T3', 'T3']);
    expect(upsets[0]!.chance).toBeCloseTo(1 - HOME, 9);
    expect(upsets[1]!.chance).toBeCloseTo(0.316, 3);
  }
});

describe('a half-played match counts from where it stands', () => {
  const homeBehind = (tournament: Tournament) => {
    const match = loggedMatch('=34 =42', matchSetupOf(tournament, nextMeeting(tournament)!, 0));
    return { match, chance: sport.odds.win(unwrap(timelineOf(sportOf(match), match)).state) };
  };

  test('exactly, in a knockout', () => {
    const tournament = make('knockout', 4);
    const { match, chance } = homeBehind(tournament);
    expect(Math.abs(chance - HOME)).toBeGreaterThan(0.05);
    expect(exactTitleOdds(tournament, [match])!.teams[0]!.title).toBeCloseTo(chance * HOME, 9);
  });

  test('and within the margin, in a league', () => {
    const tournament = make('league', 2);
    const { match, chance } = homeBehind(tournament);
    const run = titleOdds(tournament, 2000, [match]);
    let step = run.next();
    while (!step.done) step = run.next();
    const { title } = step.value.teams.find(({ entrant }) => entrant.id === match.teams.home.id)!;
    expect(Math.abs(title - chance)).toBeLessThan(2 * step.value.margin);
  });
});
