import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededEntry } from '../../../../src-shared/match/answer';
import { matchupChance } from '../../../../src-shared/match/terms';
import { strongestChance } from '../../../../src-shared/sports/tennis/appraisal';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import type { TennisTerms } from '../../../../src-shared/sports/tennis/terms';
import { NAMES } from '../script';
import { anyTerms, played, termsOf, type Setup } from './match';

const ladder = (terms: TennisTerms) =>
  tennis.handicap
    .steps(terms.rules)
    .map((handicaps) => matchupChance(tennis, { ...terms, handicaps }));

describe('return steps', () => {
  it.each([
    [9, 'Return +1 on dice 11–23'],
    [1, 'Return +1 on dice 11'],
    [36, 'Return +1'],
    [71, 'Return +1, or +2 on dice 11–65'],
  ])('describe %i as “%s”', (returnSteps, words) => {
    expect(tennis.handicap.describe({ return: 0, start: 0, returnSteps })).toBe(words);
  });

  it('add 1 to the favoured rolls, read with the coloured die first', () => {
    const setup: Setup = { visitor: { returnSteps: 12 } };
    expect(tennis.prompt(played('', 'hard 2 3 3', setup).state)).toMatchObject({ coloured: 1 });
    expect(played('', 'hard 2 3 3  2 5', setup).state).toMatchObject({ stroke: 'shot', bonus: 0 });
    expect(played('', 'hard 2 3 3  5 2', setup).state.score.won.home).toBe(1);
  });

  it('are worth one point of return bonus at 36, and need no coloured die there', () => {
    const steps: Setup = { visitor: { returnSteps: 36 } };
    expect(tennis.prompt(played('', 'hard 2 3 3', steps).state)).not.toHaveProperty('coloured');
    expect(matchupChance(tennis, termsOf(steps))).toBe(
      matchupChance(tennis, termsOf({ visitor: { return: 1 } })),
    );
  });

  it.each(['book', 'tour'] as const)(
    'meet every aim from 50 to 99 in 100 within 1, by the %s tables',
    (variant) => {
      for (const { rules } of tennis.rules.lengths) {
        const chances = ladder(termsOf({ ...rules, variant }));
        expect(chances[0]).toBeCloseTo(0.5, 12);
        for (let aim = 0.5; aim < 0.9905; aim += 0.001) {
          expect(Math.min(...chances.map((chance) => Math.abs(chance - aim)))).toBeLessThan(0.01);
        }
      }
    },
    60_000,
  );

  it('never weaken a side, whatever the tables and styles', () => {
    const property = fc.property(anyTerms, fc.nat(215), (terms, step) => {
      const steps = tennis.handicap.steps(terms.rules).slice(step, step + 2);
      const [less, more] = steps.map((handicaps) => matchupChance(tennis, { ...terms, handicaps }));
      expect(more).toBeGreaterThan(less! - 1e-12);
    });
    fc.assert(property, { numRuns: 60 });
  });

  it('can do nothing where every serve that lands is an ace', () => {
    expect(strongestChance({})).toBeGreaterThan(0.99);
    expect(strongestChance({ hardAce: 7, softAce: 4 })).toBeCloseTo(0.5, 12);
  });
});

describe('a head start', () => {
  const LONE: Setup = { sets: 1, finalSet: 'match-tiebreak', home: { start: 2 } };

  it.each(tennis.rules.lengths)('counts in a match of $label', ({ rules }) => {
    const terms = termsOf({ ...rules, home: { start: 2 } });
    expect(tennis.start(terms).score.points).toEqual({ home: 2, visitor: 0 });
    expect(matchupChance(tennis, terms)).toBeGreaterThan(0.6);
  });

  it('is on the sheet, in the box score and in a typed score of a lone tie-break', () => {
    const timeline = played('H'.repeat(8), '', { ...LONE, tiebreakStart: true });
    const { terms } = timeline.state;
    expect(tennis.score(timeline.state)).toMatchObject({ winner: 'home', scoreline: '[10-0]' });
    expect(
      tennis.boxScore(timeline).line.map(({ label, values }) => `${label} ${values.home}`),
    ).toEqual(['Start 2', 'Won 8', 'Tie-break 10']);
    expect(tennis.blankSheet(terms.rules, terms.handicaps).headStart).toEqual({
      home: 2,
      visitor: 0,
    });
    expect(tennis.parseFinal('1-10', terms, NAMES)).toEqual({
      ok: false,
      reason: 'The match cannot end 1–10: Owls had a head start of 2.',
    });
  });

  it('is not given in a lone tie-break as release 1 stored it, and the rules say so', () => {
    const terms = termsOf(LONE);
    expect(matchupChance(tennis, terms)).toBeCloseTo(0.5, 12);
    expect(tennis.rules.describe(terms.rules)).toBe('One tie-break, to 10 points, no head starts');
  });
});

describe('a call that is taken back', () => {
  it('brings the same dice again, of which soft uses the first two', () => {
    const diceAfter = (call: string, seed: number) => {
      const { state, steps } = played('', call);
      const entry = seededEntry(tennis, state, tennis.prompt(state)!, seed, steps.length);
      return entry.kind === 'dice' ? entry.dice : [];
    };
    const saved = Array.from({ length: 200 }, (_, seed) => {
      const [hard, soft] = [diceAfter('hard', seed), diceAfter('soft', seed)];
      expect(soft).toEqual(hard.slice(0, 2));
      const faults = (script: string) => played('', script).state.stroke === 'second-serve';
      return faults(`hard ${hard.join(' ')}`) && !faults(`soft ${soft.join(' ')}`);
    });
    // So the other call can turn a fault into a good serve, which the guide must not deny.
    expect(saved).toContain(true);
    const guide = tennis.guide().flatMap(({ rules }) => rules.map(({ text }) => text));
    expect(guide).toContainEqual(expect.stringContaining('the other call can turn out better'));
  });
});
