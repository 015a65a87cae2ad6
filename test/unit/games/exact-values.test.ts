import { describe, expect, it } from 'vitest';
import { SIDES } from '../../../src-shared/base/side';
import { chanceOf, mean } from '../../../src-shared/dice/distribution';
import { deriveSeed } from '../../../src-shared/dice/seeded';
import { playOut } from '../../../src-shared/match/answer';
import { analyseGame } from '../../../src-shared/sports/compile/analyse-game';
import { CRICKET } from '../../../src-shared/sports/games/cricket';
import { GOLF } from '../../../src-shared/sports/games/golf';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import { SOCCER } from '../../../src-shared/sports/games/soccer';
import { gameRules } from '../../../src-shared/sports/periods/game-rules';
import { pointsTablesOf } from '../../../src-shared/sports/periods/points-tables';
import { termsOf } from '../sports/script';
import {
  CHICAGO,
  game,
  GOING_TO_BOSTON,
  HOME_AND_AWAY,
  LONG_BASKETBALL,
  sportFrom,
  sumRoll,
  tableRoll,
} from './invented';

const within = (found: number, exact: number) => expect(Math.abs(found - exact)).toBeLessThan(1e-9);

// Worked out apart from Boxcars: Home wins, level after regulation, and Home's mean in regulation.
it.each([
  ['Soccer', SOCCER, {}, 0.378954579394, 0.242090841213, 5 / 3],
  [
    'Soccer, Home rolling 6 dice',
    SOCCER,
    { home: { extraDice: 1 } },
    0.458490480219,
    0.226948651441,
    2,
  ],
  ['Cricket', CRICKET, {}, 0.498246646619, 0.003506706761, 245],
  ['Golf', GOLF, {}, 0.5, 0.058725631934, 20.25],
  [
    'Long basketball',
    LONG_BASKETBALL,
    { visitor: { rerolls: '12' } },
    0.966817523652,
    0.005977020181,
    210,
  ],
  ['Home and away dice', HOME_AND_AWAY, {}, 0.5, 0.194444444444, 11 / 6],
  ['Chicago', CHICAGO, {}, 0.427397567492, 0.145204865016, 7],
  ['Going to Boston', GOING_TO_BOSTON, {}, 0.467513107981, 0.064973784038, 931 / 24],
])('has the exact odds of %s', (_, definition, setup, home, level, points) => {
  const sport = sportFrom(definition);
  const terms = termsOf(sport, setup);
  const start = sport.start(terms);
  within(sport.odds.win(start), home);
  const overtime = sport.odds.figures(start).find(({ key }) => key === 'overtime')?.value;
  within(definition.level === 'draw' ? sport.odds.draw(start) : Number(overtime), level);
  within(mean(pointsTablesOf(gameRules(definition)).regulation(terms as never, 'home')), points);
});

it('settles a knockout of soccer with one die each, whatever the handicap', () => {
  const sport = sportFrom(SOCCER);
  const start = sport.start({ ...termsOf(sport, { home: { extraDice: 1 } }), mustSettle: true });
  within(sport.odds.win(start), 0.458490480219 + 0.226948651441 / 2);
  expect(sport.odds.draw(start)).toBe(0);
});

it('solves a turn that can go round in circles without scoring', () => {
  // A fair walk from 1 reaches 4 before it falls from 1 one time in four.
  const { turnScores, rolls } = analyseGame(
    game({
      turn: [{ roll: 'Roll', times: 'until-ended' }],
      counters: [{ name: 'yards', starts: 1, most: 3 }],
      rolls: [
        tableRoll(1, [
          {
            name: 'Goal',
            when: 'even',
            if: { counter: 'yards', atLeast: 3 },
            score: 1,
            ends: true,
          },
          { name: 'Forward', when: 'even', change: [{ counter: 'yards', by: 1 }] },
          { name: 'Lost', when: 'odd', if: { counter: 'yards', atMost: 1 }, ends: true },
          { name: 'Back', when: 'odd', change: [{ counter: 'yards', by: -1 }] },
        ]),
      ],
    }),
  );
  within(chanceOf(turnScores.home, 1), 1 / 4);
  within(rolls, 2 * 3);
});

describe('the analysis of a game', () => {
  it('gives the chances, and the edge of the side that starts', () => {
    const { home, draw, visitor, level, firstEdge, comeback, rowChances } =
      analyseGame(HOME_AND_AWAY);
    within(home, 18 / 36);
    within(draw, 7 / 36);
    within(level, 7 / 36);
    within(visitor, 11 / 36);
    within(firstEdge, -7 / 36);
    expect(comeback).toBeNull();
    expect(rowChances).toEqual([Array(6).fill(expect.closeTo(1 / 6, 12))]);
  });

  it('counts the rolls and dice of a match, extra periods included', () => {
    expect(analyseGame(SOCCER)).toMatchObject({
      rolls: expect.closeTo(4, 9),
      dice: expect.closeTo(20, 9),
    });
    // One period in six is level, so a match has 6/5 of them.
    within(analyseGame(game({ level: 'extra' })).rolls, 12 / 5);
  });

  it.each(['high', 'low'] as const)(
    'knows how often the side behind wins, where %s wins',
    (wins) => {
      // Of the 30 ways to be apart after one die, 2(6 − d) are by d. Then a gain of more than d wins.
      const gains = [10, 6, 3, 1, 0];
      const exact = gains.reduce((all, ways, d) => all + ((2 * (5 - d)) / 30) * (ways / 36), 0);
      within(analyseGame(game({ periods: 2, wins })).comeback!, exact);
    },
  );

  it('gives the chance of a row through a re-roll', () => {
    const rows = [
      { name: 'Six', when: { total: 6 }, score: 1 },
      { name: 'Other', when: 'else' as const },
    ];
    const reroll = { faces: [1, 2], to: 'replace' as const };
    within(
      analyseGame(game({ rolls: [tableRoll(1, rows, { reroll })] })).rowChances[0]![0]!,
      1 / 6 + 2 / 36,
    );
  });

  it.each([...READY_MADE])('is plain data for %s', (_, definition) => {
    const analysis = analyseGame(definition);
    expect(structuredClone(analysis)).toEqual(analysis);
    within(analysis.home + analysis.draw + analysis.visitor, 1);
    within(analysis.firstEdge, 0);
  });
});

it.each(['same', 'alternate', 'behind'] as const)(
  'knows the final scores when the last side stops, and later periods start by “%s”',
  (later) => {
    const sport = sportFrom(
      game({
        periods: 2,
        level: 'extra',
        stopsOnceWon: true,
        starts: { first: 'home', later },
        turn: [{ roll: 'Roll', times: 3 }],
        rolls: [sumRoll(1, { read: { kind: 'count', faces: [4, 5, 6] } })],
      }),
    );
    const terms = termsOf(sport);
    const { tallies } = sport.odds.spread(terms);
    const matches = 40_000;
    const ends = Array.from(
      { length: matches },
      (_, match) => sport.score(playOut(sport, sport.start(terms), deriveSeed(3, match))).totals,
    );
    for (const side of SIDES) {
      for (let score = 0; score < 10; score++) {
        const seen = ends.filter((totals) => totals[side] === score).length / matches;
        const exact = chanceOf(tallies[side], score);
        expect(Math.abs(seen - exact)).toBeLessThan(4 * Math.sqrt(exact / matches));
      }
    }
  },
);
