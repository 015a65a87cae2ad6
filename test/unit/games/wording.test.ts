import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contestOptions } from '../../../src-renderer/parts/handicap-editor/contest';
import { SIDES } from '../../../src-shared/base/side';
import { builtInPresets } from '../../../src-shared/handicap/presets';
import { matchupChance, standardTerms } from '../../../src-shared/match/terms';
import { searchDesigns } from '../../../src-shared/odds/designer';
import { checkGame } from '../../../src-shared/sports/compile/check-game';
import { compileGame } from '../../../src-shared/sports/compile/compile-game';
import { completeSettings } from '../../../src-shared/sports/core/settings';
import type { Sport, Terms } from '../../../src-shared/sports/core/sport';
import { tallyNoun } from '../../../src-shared/sports/core/sport-words';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import { sportById } from '../../fixtures/sports';
import { NAMES, scripted, termsOf } from '../sports/script';
import { anyGame } from './any-game';
import { HOCKEY } from './hockey';
import {
  CHICAGO,
  game,
  GOING_TO_BOSTON,
  HOME_AND_AWAY,
  sportFrom,
  sumRoll,
  tableRoll,
} from './invented';

const [soccer, cricket, golf] = [sportById('soccer'), sportById('cricket'), sportById('golf')];
const hockey = sportFrom(HOCKEY);

const cardOf = (sport: Sport, rules = sport.rules.defaults) =>
  sport
    .guide(rules)
    .flatMap(({ rules: lines, table }) => [
      ...lines.map(({ text }) => text),
      ...(table?.rows.map((row) => row.join(' | ')) ?? []),
    ]);

describe('the words of an invented game', () => {
  it('tell each roll in the author’s own words', () => {
    const { calls, situation, rollFor, stats } = scripted(hockey, '33 56 5 12');
    expect(calls).toEqual([
      'Bears rolled 3 and 3. GOAL!! 1 goal.',
      'Bears rolled 5 and 6. Breakaway.',
      'Bears rolled 5. Top shelf! 1 goal.',
      'Bears rolled 1 and 2. Icing. Now 1 of 2 penalties.',
    ]);
    expect(situation).toBe('Bears to roll 2 dice (roll 4 of 5), with 1 of 2 penalties.');
    expect(rollFor).toBe(
      'Doubles: GOAL!! (1 goal) · Total of 11: Breakaway · Total of 3 or 4: Icing',
    );
    expect(stats).toEqual([
      'GOAL!! 0-1',
      'Breakaway 0-1',
      'Icing 0-1',
      'Shot: Saved 0-0',
      'Top shelf 0-1',
      'One on one: Saved 0-0',
    ]);
    expect(scripted(hockey, '56').situation).toBe('Bears to roll 1 die for “One on one”.');
    expect(scripted(hockey, '33 44 12 13').feats).toEqual({ bestTurn: 2, bestRow: 2 });
  });

  it('use its plurals', () => {
    const words = { period: 'half', periods: 'halves', point: 'try', points: 'tries' };
    const rugby = sportFrom(game({ periods: 2, words }));
    expect(scripted(rugby, '3 =2').calls[0]).toBe('Bears rolled 3: 3 tries.');
    expect(cardOf(rugby)).toContain(
      'There are 2 halves, and each side has one turn in each. The side with more tries wins.',
    );
    expect(tallyNoun(rugby).many).toBe('tries');
  });

  it.each([
    [HOCKEY, 'Total of 11 | Breakaway | Roll for “One on one” | 5.6%'],
    [HOCKEY, 'If two rows fit, the first counts.'],
    [HOCKEY, 'Count the penalties, starting each turn with none. The turn ends at 2 penalties.'],
    [HOCKEY, 'Every period starts with Blues.'],
    [HOME_AND_AWAY, '6 | Face 6 | 4 points (3 for the Visitors) | 16.7%'],
    [CHICAGO, 'Total of 2, 3, 4 and so on to 12 (round by round) | Hit | Score the total'],
    [GOING_TO_BOSTON, 'Next, roll 2 dice, keep the highest and score what it shows.'],
    [
      READY_MADE.get('baseball')!,
      'Even total, with at least 3 runners | Single, run scores | 1 run',
    ],
    [
      game({ rolls: [tableRoll(2, [{ name: 'Seven', when: { total: 7 }, score: 1 }])] }),
      'Anything else | No score | Nothing | 83.3%',
    ],
    [
      game({
        wins: 'low',
        rolls: [
          sumRoll(4, { reroll: { faces: [6], to: 'replace' }, keep: { which: 'worst', dice: 2 } }),
        ],
      }),
      'Roll 4 dice. Roll each die that shows a 6 once more. The new face takes the place of the old. Then keep the lowest 2 and score the total.',
    ],
  ])('make a rules card (%#)', (definition, line) => {
    expect(cardOf(sportFrom(definition))).toContain(line);
  });

  it('make a sheet with a box for each roll that a side has, or note what changes', () => {
    const { rules, handicaps } = termsOf(hockey, { home: { powerPlays: 4 } });
    const { blocks, sides } = hockey.blankSheet(rules, handicaps);
    expect(blocks.map(({ rows }) => rows[0]!.sideCells?.home)).toEqual([7, 6, 6, undefined]);
    expect(sides).toEqual({ home: 'Reds', visitor: 'Blues' });
    const chicago = sportFrom(CHICAGO);
    const [rounds] = chicago.blankSheet({}, termsOf(chicago).handicaps).blocks;
    expect(rounds!.rows[0]!.hints!.home.join()).toBe('2,3,4,5,6,7,8,9,10,11,12');
  });
});

describe('draws and low wins', () => {
  it('are told as they are', () => {
    expect(scripted(soccer, '61111 =0 =0 11161').calls.at(-1)).toBe(
      'Goal for Owls, from 5 shots! Owls and Bears drew 1–1.',
    );
    const level = '=2 '.repeat(16);
    expect(scripted(golf, `${level} =3`).rollFor).toBe(
      '2 or fewer to win, 3 to draw level. Any two alike hole the ball.',
    );
    expect(scripted(golf, `${level} =3 123 123`).rollFor).toMatch(/^1 more to draw level\./);
    expect(scripted(golf, `${level} =1 123`).rollFor).toMatch(/^Too far behind/);
    expect(scripted(golf, `${level} =3 552`).situation).toBe('Owls won 17–19.');
  });

  it('put a golfer’s head start on the other card', () => {
    expect(scripted(golf, '', { home: { start: 2 } }).line[0]).toBe('Start 0-2');
  });

  it('call a chase in cricket', () => {
    const { calls } = scripted(cricket, '=6 5 3 5 1 6');
    expect(calls.slice(1)).toEqual([
      'Howzat! An appeal against Owls.',
      'Out! Owls 0 for 1.',
      'Howzat! An appeal against Owls.',
      'Not out, and a single. Owls 1 for 1.',
      'Six! Owls 7 for 1. Owls won 7–6 with 9 wickets in hand.',
    ]);
    expect(cardOf(cricket, { wickets: 3 }).join()).toContain('The turn ends at 3 wickets.');
  });

  const knockout = { mustSettle: true };
  it.each<[Sport, string, Partial<Terms>, object | RegExp]>([
    [soccer, '2-2', {}, { winner: null, overtimes: 0 }],
    [soccer, '2-2', knockout, /cannot end level: it goes to extra time/],
    [soccer, '3-2 aet', knockout, { winner: 'home', overtimes: 1 }],
    [soccer, '2-3 4ET', knockout, { winner: 'visitor', overtimes: 4 }],
    [soccer, '4-2 ET', knockout, /No game with 1 extra period/],
    [soccer, '3-2 ET', {}, /a draw stands/],
    [soccer, '11-0', {}, /Owls cannot score 11: the most possible is 10\.$/],
    [golf, '17-20', {}, { winner: 'home' }],
    [golf, '8-20', {}, /the least possible is 9/],
    [golf, '22-21 (10)', {}, { winner: 'visitor', overtimes: 1 }],
    [golf, '20-20', {}, /cannot end level/],
    [cricket, '206-200', {}, { winner: 'home' }],
    [cricket, '207-200', {}, /Owls cannot score 207: the match ends as soon as this side leads/],
    [cricket, '12-400', {}, { winner: 'visitor' }],
    [cricket, '200-200', {}, { winner: null }],
  ])('are checked in a typed final score (%#)', (sport, text, given, wanted) => {
    expect(sport.parseFinal(text, { ...termsOf(sport), ...given }, NAMES)).toMatchObject(
      wanted instanceof RegExp ? { reason: expect.stringMatching(wanted) } : { value: wanted },
    );
  });
});

describe('the handicaps of one’s own game', () => {
  const chancesOf = (sport: Sport, rules = sport.rules.defaults) =>
    sport.handicap
      .steps(rules)
      .map((handicaps) => matchupChance(sport, standardTerms(sport, { rules, handicaps })));

  it('are its marked numbers and a head start, rated on the Elo scale', () => {
    const { fields, describe: words, ratings, defaults } = hockey.handicap;
    expect(fields.map(({ key }) => key)).toEqual(['powerPlays', 'start']);
    expect(words({ ...defaults, powerPlays: 1, start: 2 })).toBe('1 power play; head start 2');
    expect(ratings.scale).toBe('elo');
    expect(soccer.handicap.ratings.scale).toBe('points');
  });

  it('step through the dice, about as finely in a copy as in the original', () => {
    const copy = sportFrom(READY_MADE.get('cricket')!);
    const chances = chancesOf(copy);
    expect(chances.at(-1)).toBeGreaterThan(0.99);
    expect(
      Math.max(...chances.slice(1).map((chance, step) => chance - chances[step]!)),
    ).toBeLessThan(0.04);
    expect(copy.handicap.steps(copy.rules.defaults).filter(({ home }) => home.start)).toEqual([]);
  }, 60_000);

  it('give a number that hurts to the weaker side, though its author did not say so', () => {
    const handicaps = [{ key: 'extraDice', name: 'Extra dice', most: 2, applies: 'each' }] as const;
    const low = sportFrom(game({ wins: 'low', rolls: [sumRoll({ value: 3, handicaps })] }));
    expect(low.handicap.steps({})[1]).toMatchObject({
      home: { extraDice: 0 },
      visitor: { extraDice: 1 },
    });
    expect(low.handicap.stepUp(low.handicap.defaults)).toEqual({ extraDice: 0, start: 1 });
  });

  it('are offered as a home advantage only if they give one, and as fair only if they are', () => {
    const labels = (sport: Sport) => contestOptions(sport, {}).map(({ label }) => label);
    expect(labels(soccer).slice(0, 2)).toEqual(['A fair contest', 'Home advantage']);
    expect(labels(sportFrom(HOME_AND_AWAY)).slice(0, 2)).toEqual(['No handicaps', 'By strength']);
    expect(builtInPresets(hockey).map(({ name }) => name)).toEqual(['Level']);
  });

  it('step by head start where nothing is marked', () => {
    expect(sportFrom(GOING_TO_BOSTON).handicap.steps({})[2]!.home).toEqual({ start: 2 });
  });

  it('are designed without trying every combination of many', () => {
    const handicaps = ['a', 'b', 'c', 'd', 'e', 'f'].map(
      (name) => ({ key: name, name, most: 24, applies: 'shared' }) as const,
    );
    const many = sportFrom(game({ periods: 6, rolls: [sumRoll({ value: 2, handicaps })] }));
    const designs = searchDesigns(many, standardTerms(many), 0.75);
    expect(Math.min(...designs.map(({ miss }) => miss))).toBeLessThan(0.005);
  }, 60_000);

  it.each(cricket.rules.lengths)(
    'never weaken from step to step in cricket of $label',
    ({ rules }) => {
      const chances = chancesOf(cricket, rules);
      expect(chances).toEqual(chances.toSorted((a, b) => a - b));
    },
    60_000,
  );

  it('are lawful and rising in any game, whose card and sheet are whole sentences', () => {
    fc.assert(
      fc.property(anyGame, (definition) => {
        const { game: checked } = checkGame(definition);
        fc.pre(checked !== null);
        const sport = compileGame(checked, 'any');
        const steps = sport.handicap.steps(sport.rules.defaults);
        const last = steps.at(-1)!;
        for (const side of SIDES)
          expect(completeSettings(sport.handicap, last[side]).ok).toBe(true);
        const chances = chancesOf(sport);
        expect(chances).toEqual(chances.toSorted((a, b) => a - b));
        const rules = sport.guide().flatMap((section) => section.rules.map(({ text }) => text));
        for (const line of [...rules, ...sport.blankSheet(sport.rules.defaults, last).reminder]) {
          expect(line).toMatch(/^\S.*[.!]$/);
          expect(line).not.toMatch(/undefined|NaN|null|false|\[object| {2}| [.,]|\.\./);
        }
      }),
      { numRuns: 25 },
    );
  }, 120_000);
});
