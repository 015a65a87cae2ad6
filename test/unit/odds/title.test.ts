import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src-shared/dice/distribution';
import { defaultPolicy } from '../../../src-shared/handicap/policy';
import { timelineOf } from '../../../src-shared/match/match';
import { meetingChance } from '../../../src-shared/match/terms';
import { exactTitleOdds, titleOdds, titleOddsNow } from '../../../src-shared/odds/title';
import { rankedUpsets } from '../../../src-shared/odds/title-upsets';
import { unwrap } from '../../../src-shared/result';
import { SPORTS } from '../../../src-shared/sports/list';
import {
  forfeit,
  overrideHandicaps,
  swapSides,
  withdraw,
} from '../../../src-shared/tournament/edit/results';
import { changePolicy } from '../../../src-shared/tournament/edit/settings';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { createTournament } from '../../../src-shared/tournament/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixturesIn } from '../../../src-shared/tournament/view/fixture';
import { nextGame } from '../../../src-shared/tournament/view/game';
import { matchSetupOf, termsOf } from '../../../src-shared/tournament/view/match';
import { championOf } from '../../../src-shared/tournament/view/progress';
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
  const game = nextGame(tournament);
  if (!game) return visit(tournament, chance);
  const home = meetingChance(sport, termsOf(tournament, game));
  enumerate(win(tournament, game.id, 'home'), visit, chance * home);
  enumerate(win(tournament, game.id, 'visitor'), visit, chance * (1 - home));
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
      for (const slot of fixturesIn(end, round).flatMap(({ slots }) => slots)) {
        if (slot.kind === 'team') brute[slot.entrant.seed - 1]![column]! += chance;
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
    const move = fc.constantFrom('home', 'visitor', 'swap', 'override', 'forfeit', 'withdraw');
    fc.assert(
      fc.property(
        fc.array(own, { minLength: 2, maxLength: 8, size: 'max' }),
        fc.constantFrom('higher-seed', 'balanced'),
        fc.constantFrom('home', 'even', 'team', 'team-and-home', 'graded'),
        fc.constantFrom([1], [3, 1]),
        fc.array(move, { maxLength: 5 }),
        (handicaps, home, policy, bestOf, moves) => {
          const field = teams(handicaps.length).map((team, index) => ({
            ...team,
            handicaps: { [sport.id]: handicaps[index]! },
          }));
          const rest = { teams: field, policy: defaultPolicy(sport, policy) };
          let t = make('knockout', field.length, { home, bestOf }, rest);
          for (const step of moves) {
            const game = nextGame(t);
            if (!game) break;
            const start = { home: {}, visitor: { start: 9 } };
            if (step === 'swap') t = unwrap(swapSides(t, game.id, 0)).tournament;
            else if (step === 'override')
              t = unwrap(overrideHandicaps(t, game.id, start, 0)).tournament;
            else if (step === 'forfeit') t = unwrap(forfeit(t, game.id, 'both', 0)).tournament;
            else if (step === 'withdraw') t = unwrap(withdraw(t, game.teams.home.id, 0)).tournament;
            else t = win(t, game.id, step);
          }
          expectBruteForce(t);
        },
      ),
      { numRuns: 40 },
    );
  });

  test.each([3, 5, 7])('equal brute force through a best-of-%i series', (length) => {
    const t = make('knockout', 3, { bestOf: [length, 3] });
    expectBruteForce(t);
    expectBruteForce(win(t, nextGame(t)!.id, 'visitor'));
  });

  test('a toss still to come counts as even', () => {
    const t = make('knockout', 3, { home: 'toss' });
    const { home, visitor } = nextGame(t)!.teams;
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

  test('take over once the groups are finished', () => {
    const start = make('groups-knockout', 8);
    expect(exactTitleOdds(start)).toBeNull();
    expectBruteForce(playOn(start, (game) => (game.stage.kind === 'tables' ? 'visitor' : null)));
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

  test('roll real dice in a league', () => {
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

  test('report their progress', () => {
    expect([...titleOdds(make('league', 3), 4)]).toEqual([0.25, 0.5, 0.75, 1]);
  });
});

test('upsets are ranked by how unlikely they were, whatever the policy becomes', () => {
  let t = make('knockout', 4);
  t = win(unwrap(swapSides(t, 'k1.1', 0)).tournament, 'k1.1', 'T4');
  t = win(win(t, 'k1.2', 'T3'), 'k2.1', 'T3');
  for (const each of [t, unwrap(changePolicy(t, defaultPolicy(sport, 'even'), 0)).tournament]) {
    const upsets = rankedUpsets(each);
    expect(upsets.map(({ fixture }) => fixture.winner!.name)).toEqual(['T3', 'T4']);
    expect(upsets[0]!.chance).toBeCloseTo(1 - HOME, 9);
    expect(upsets[1]!.chance).toBeCloseTo(HOME, 9);
  }
});

describe('a half-played match counts from where it stands', () => {
  const homeBehind = (tournament: Tournament) => {
    const match = loggedMatch('=34 =42', matchSetupOf(tournament, nextGame(tournament)!, 0));
    return { match, chance: sport.odds.win(unwrap(timelineOf(match)).state) };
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
