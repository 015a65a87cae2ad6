import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '../../../../src-shared/base/arrays';
import {
  chanceAbove,
  chanceOf,
  DIE,
  FACES,
  mean,
  repeated,
  toPairs,
} from '../../../../src-shared/dice/distribution';
import { playOut } from '../../../../src-shared/match/answer';
import type { Entry } from '../../../../src-shared/sports/core/log';
import { expectedRolls } from '../../../../src-shared/sports/tennis/lengths';
import type { TennisState } from '../../../../src-shared/sports/tennis/rally';
import { pointChance, pointOnServe } from '../../../../src-shared/sports/tennis/tactics';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import {
  anyTerms,
  diceFor,
  games,
  gamesAll,
  played,
  rolled,
  termsOf,
  wildMatch,
  type Setup,
} from './match';

const { win, figures, spread } = tennis.odds;
const { choose, offer } = tennis.choices!;

/** Every way the next entry can fall, with its chance. */
function nextEntries(state: TennisState): [Entry, number][] {
  const prompt = tennis.prompt(state)!;
  if (prompt.kind === 'choice') {
    return [0.25, 0.75].map((luck) => [{ kind: 'choice', option: choose(state, luck) }, 0.5]);
  }
  const rolls = prompt.coloured
    ? FACES.flatMap((coloured) => FACES.map((white) => [[coloured, white], 1 / 36] as const))
    : toPairs(repeated(DIE, prompt.count)).map(
        ([total, chance]) => [diceFor(total, prompt.count).split(' ').map(Number), chance] as const,
      );
  return rolls.map(([dice, chance]) => [{ kind: 'dice', dice }, chance]);
}

describe('the solver', () => {
  it('gives the known values', () => {
    const [point, hold] = figures(played('').state);
    const both = (value: number) => ({
      home: expect.closeTo(value, 9),
      visitor: expect.closeTo(value, 9),
    });
    expect(point).toMatchObject({ key: 'pointOnServe', value: both(0.831243022) });
    expect(hold).toMatchObject({ key: 'hold', value: both(0.9887028) });
    expect(pointChance(played('', 'hard 1 3 3').state)).toBeCloseTo(0.461457697, 9);
  });

  it('makes best the best reply to each style, on serve and on return', () => {
    for (const opponent of ['best', 'club', 'steady']) {
      const against = (style: string) => pointOnServe(termsOf({ styles: [style, opponent] }));
      for (const style of ['club', 'steady']) {
        expect(against('best').home).toBeGreaterThan(against(style).home);
        expect(against('best').visitor).toBeLessThan(against(style).visitor);
      }
    }
  });

  it('leaves no better choice to best, and no better spend to any style', () => {
    const property = fc.property(anyTerms, fc.nat(), (terms, seed) => {
      for (const { before } of wildMatch(terms, seed).steps.slice(0, 200)) {
        const solved = terms.styles[before.side] === 'best' && before.phase === 'choose';
        if (!solved && before.phase !== 'spend') continue;
        const { options } = offer(before);
        const picked = options.find(({ id }) => id === choose(before, 0.5))!;
        expect(picked.chance).toBe(Math.max(...options.map(({ chance }) => chance)));
      }
    });
    fc.assert(property, { numRuns: 100 });
  });
});

describe('the chance of the match', () => {
  const gap = (state: TennisState) => {
    const after = nextEntries(state).map(([entry, p]) => p * win(tennis.apply(state, entry)));
    return Math.abs(win(state) - sum(after));
  };

  it('is the weighted mean of the chances after the next roll or choice', () => {
    const property = fc.property(anyTerms, fc.nat(), (terms, seed) => {
      const { steps, state } = wildMatch(terms, seed);
      const worst = steps.slice(-400).reduce((most, { before }) => Math.max(most, gap(before)), 0);
      expect(worst).toBeLessThan(1e-12);
      expect(win(state)).toBe(Number(state.score.winner === 'home'));
    });
    fc.assert(property, { numRuns: 120 });
  });

  it.each<[string, string, Setup]>([
    ['an endless deuce', 'HV'.repeat(40), {}],
    ['an endless tie-break', gamesAll(6) + 'HV'.repeat(40), {}],
    ['an advantage set', gamesAll(68) + games('H'), { sets: 1, finalSet: 'advantage' }],
    ['simple scoring', 'HV'.repeat(40), { firstTo: 4 }],
  ])('holds deep into %s between unequal sides', (_, points, setup) => {
    const unequal: Setup = { ...setup, styles: ['club', 'best'], home: { return: 1 } };
    for (const { before } of played(points, '', unequal).steps)
      expect(gap(before)).toBeLessThan(1e-12);
  });

  it('is 0 or 1 only when no roll and no choice can change the result', () => {
    const setup: Setup = { firstTo: 2 };
    const rally = 'hard 2 3 3  4 4  soft 2 3  6 6';
    expect(win(played('H', `${rally}  hard 4 4 5`, setup).state)).toBe(1);
    expect(win(rolled('H', `${rally}  hard 4 4 4`, setup).state)).toBeLessThan(1);
    expect(win(rolled('V', `${rally}  hard 6 6 6`, setup).state)).toBe(0);
    expect(win(played('', `${rally}  hard 4 4 5`, setup).state)).toBeLessThan(1);
    const rout: Setup = { sets: 5, styles: ['best', 'steady'], home: { return: 3, start: 2 } };
    expect(win(played('HH'.repeat(17), '', rout).state)).toBeLessThan(1);
  });
});

describe('the spread', () => {
  it('adds up to 1, and its means agree', () => {
    const property = fc.property(anyTerms, (terms) => {
      const { tallies, margin } = spread(terms);
      for (const { chances } of [tallies.home, tallies.visitor, margin]) {
        expect(Math.abs(1 - sum([...chances]))).toBeLessThan(2e-12);
      }
      expect(mean(margin)).toBeCloseTo(mean(tallies.home) - mean(tallies.visitor), 8);
      if (terms.rules.sets > 1 && terms.rules.firstTo === 0) return;
      expect(chanceOf(margin, 0)).toBe(0);
      expect(chanceAbove(margin, 0)).toBeCloseTo(win(tennis.start(terms)), 11);
    });
    fc.assert(property, { numRuns: 60 });
  });
});

describe('seeded play', () => {
  const MATCHES = 2000;

  /** Within four standard errors of the exact mean. */
  function expectNear(samples: number[], exact: number) {
    const average = sum(samples) / samples.length;
    const variance = sum(samples.map((sample) => (sample - average) ** 2)) / samples.length;
    expect(Math.abs(average - exact)).toBeLessThan(4 * Math.sqrt(variance / samples.length));
  }

  it.each([
    ['book', 0.831243022, 0.9887028],
    ['tour', 0.616158467, 0.768407203],
  ] as const)(
    'holds serve as often as the solver says, by the %s tables',
    (variant, point, hold) => {
      const start = tennis.start(termsOf({ sets: 1, variant }));
      const points: number[] = [];
      const holds: number[] = [];
      for (let seed = 0; seed < 1000; seed++) {
        const log: Entry[] = [];
        playOut(tennis, start, seed, log);
        log.reduce((before, entry) => {
          const after = tennis.apply(before, entry);
          const { opener, game, won } = before.score;
          if (after.score === before.score || game.kind !== 'game') return after;
          const served = after.score.won[opener] - won[opener];
          points.push(served);
          if (after.score.played === 0 || after.score.winner) holds.push(served);
          return after;
        }, start);
      }
      expectNear(points, point);
      expectNear(holds, hold);
    },
  );

  it.each<Setup>([
    { shortSets: true, noAd: true, finalSet: 'match-tiebreak', styles: ['club', 'best'] },
    { sets: 1, finalSet: 'advantage', styles: ['steady', 'club'], home: { return: 1, start: 1 } },
    { firstTo: 10, first: 'visitor', styles: ['club', 'steady'], visitor: { start: 1 } },
    { sets: 1, shortSets: true, variant: 'tour', home: { returnSteps: 59 } },
    { sets: 1, finalSet: 'match-tiebreak', tiebreakStart: true, visitor: { start: 1 } },
  ])('agrees with the odds under %o', (setup) => {
    const start = tennis.start(termsOf(setup));
    const scores = Array.from({ length: MATCHES }, (_, seed) =>
      tennis.score(playOut(tennis, start, seed)),
    );
    expectNear(
      scores.map(({ winner }) => Number(winner === 'home')),
      win(start),
    );
    expectNear(
      scores.map(({ tally }) => tally.home),
      mean(spread(start.terms).tallies.home),
    );
  });

  it.each([
    ['tiebreak', 'book'],
    ['first-to-11', 'book'],
    ['fast-three', 'book'],
    ['short-set', 'tour'],
  ] as const)('takes as many rolls as the length %s counts on, by the %s tables', (id, variant) => {
    const rules = { ...tennis.rules.lengths.find((length) => length.id === id)!.rules, variant };
    const rolls = Array.from({ length: 1000 }, (_, seed) => {
      const log: Entry[] = [];
      playOut(tennis, tennis.start(termsOf(rules)), seed, log);
      return log.filter(({ kind }) => kind === 'dice').length;
    });
    expectNear(rolls, expectedRolls(rules));
  });

  it('has lengths from five minutes up', () => {
    const hints = tennis.rules.lengths.map(({ hint }) => hint);
    expect([hints[0], hints.at(-1)]).toEqual(['About 5 minutes', 'About 1 hour']);
  });
});
