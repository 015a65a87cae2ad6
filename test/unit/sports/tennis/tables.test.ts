import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lengthOf, lengthsFor } from '../../../../src-renderer/parts/pickers/lengths';
import { bestPlays } from '../../../../src-renderer/parts/pickers/tables/best-play';
import { sum } from '../../../../src-shared/base/arrays';
import { checkTerms } from '../../../../src-shared/match/terms';
import { completeSettings, type Settings } from '../../../../src-shared/sports/core/settings';
import { appraise } from '../../../../src-shared/sports/tennis/appraisal';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import { tablesOf, VARIANTS, withTables } from '../../../../src-shared/sports/tennis/variants';
import { NAMES } from '../script';
import { anyTerms, ownTables, played, rolled, termsOf, wildMatch, type Setup } from './match';

const TOUR = { variant: 'tour' } as const;
const { choose, offer } = tennis.choices!;
const advice = (rules: Settings) =>
  bestPlays(appraise(rules).tactics).map(({ when, best }) => `${when}: ${best}`);

describe('the book', () => {
  it('is what rules without tables mean, and makes hard always best', () => {
    expect(tablesOf(tennis.rules.defaults)).toEqual(VARIANTS.book);
    expect(advice({})).toEqual([
      'First serve: hard',
      'Second serve: hard',
      'Shot, any bonus: hard',
    ]);
  });
});

describe('the Tour tables', () => {
  it('never change, and the guide and the score sheet give them', () => {
    const { rules, handicaps } = termsOf(TOUR);
    expect(tennis.guide(rules)[0]!.table!.rows).toEqual([
      ['Hard serve', '3–11', '12–13', '14–15', '16–18'],
      ['Soft serve', '2', '3–10', '11', '12'],
      ['Hard shot', '3–11', '12–15', '–', '16–18'],
      ['Soft shot', '2', '3–11', '–', '12'],
    ]);
    expect(tennis.guide(rules)[1]!.rules).toContainEqual({
      text: 'Both sides add 2 to every return.',
      houseRule: true,
    });
    expect(tennis.blankSheet(rules, handicaps).reminder.join(' ')).toMatch(
      /Hard: 3 dice, in on 12–13, ace on 14–15\..*2 dice plus 2:/,
    );
    expect(tennis.rules.describe(rules)).toBe('Best of 3 sets, Tour tables');
  });

  it('hold 76.8% of games, with hard then soft on serve and a shot that goes by its bonus', () => {
    expect(appraise(TOUR).hold).toBeCloseTo(0.768407203, 8);
    expect(advice(TOUR)).toEqual([
      'First serve: hard',
      'Second serve: soft',
      'Shot, bonus 0–3: soft',
      'Shot, bonus 4–11: hard',
    ]);
  });

  it.each([
    ['', 'hard'],
    ['hard 1 1 1', 'soft'],
    ['soft 2 3  3 3', 'soft'],
    ['soft 2 3  3 4', 'hard'],
  ])('have the best style and the coach agree after “%s” on %s', (dice, best) => {
    const { state } = played('', dice, TOUR);
    expect([choose(state, 0.5), offer(state).preselected]).toEqual([best, best]);
  });

  it('add 2 to a return', () => {
    const { steps } = played('', 'hard 4 4 4  5 6', TOUR);
    expect(tennis.commentary(steps.at(-1)!, NAMES)).toBe(
      'Bears: Return of 11 + 2 beats the 12, for a bonus of 1.',
    );
  });
});

describe('tables of one’s own', () => {
  const refusal = (rules: Settings) => {
    const checked = completeSettings(tennis.rules, rules);
    return checked.ok ? null : checked.reason;
  };

  it('replace single numbers of a variant', () => {
    const rules = { ...TOUR, hardLow: 11, hardAce: 12, hardHigh: 13, softAce: 10, softHigh: 10 };
    expect(refusal(rules)).toBeNull();
    expect(appraise(rules).hold).toBeCloseTo(0.778, 3);
    expect(tennis.rules.describe({ ...tennis.rules.defaults, ...rules })).toBe(
      'Best of 3 sets, own tables (hard 11–13, soft 3–10, return +2)',
    );
  });

  it('are read back as they were set, and leave the scoring alone', () => {
    const property = fc.property(anyTerms, ownTables, ({ rules }, tables) => {
      const changed = withTables(rules, tables);
      expect(tablesOf(changed)).toEqual(tables);
      expect(withTables(changed, VARIANTS.book)).toEqual(withTables(rules, VARIANTS.book));
    });
    fc.assert(property, { numRuns: 20 });
  });

  const ACES = { hardLow: 3, hardAce: 3, hardHigh: 17 };
  it.each<[Settings, string]>([
    [{ hardLow: 15 }, 'No hard stroke could land in: below 15 is in the net, and above 14 is out.'],
    [
      { softLow: 2, softHigh: 12 },
      'A soft shot could never go out, so a rally between strong returners',
    ],
    [{ hardAce: 6 }, 'A hard serve of 6 cannot be an ace: below 7 is in the net.'],
    [ACES, 'the server would win >99.9% of points, so a tie-break would hardly ever end.'],
    [{ ...ACES, firstTo: 11 }, 'so the match would hardly ever end.'],
    [{ hardAce: 8, finalSet: 'advantage' }, 'so a set without a tie-break would hardly ever end.'],
    [{ softHigh: 13 }, 'Soft in up to must be a whole number from 2 to 12'],
  ])('refuses %o', (rules, cause) => {
    expect(refusal(rules)).toContain(cause);
    const terms = termsOf();
    expect(checkTerms(tennis, { ...terms, rules }).ok).toBe(false);
  });

  it('allows with a tie-break the tables that an advantage set cannot have', () => {
    expect(refusal({ hardAce: 8 })).toBeNull();
  });

  it('have an example in the guide whose dice can be rolled', () => {
    const property = fc.property(anyTerms, ({ rules }) => {
      const example = tennis.guide(rules)[1]!.example ?? [];
      const script = example.map(({ label, dice, note }) => {
        const faces = dice.map(({ face }) => face);
        expect(parseInt(note)).toBe(sum(faces));
        const spent = label === 'Soft shot' ? /\+ (\d+)/.exec(note)![1] : null;
        const call = label === 'Return' ? '' : label.split(' ')[0];
        return `${call} ${faces.join(' ')} ${spent ? `+${spent}` : ''}`;
      });
      const { state } = played('', script.join(' '), { tables: tablesOf(rules) });
      if (example.length === 3) expect(state).toMatchObject({ phase: 'return', rally: 2 });
      if (example.length === 4) expect(state.score.won).toEqual({ home: 0, visitor: 1 });
    });
    fc.assert(property, { numRuns: 60 });
  });

  it('offers a large bonus only as far as it lands in', () => {
    const setup: Setup = { ...TOUR, visitor: { return: 3, returnSteps: 216 } };
    const { options, preselected } = offer(rolled('', 'soft 1 2  6 6  hard 1 1 1', setup).state);
    expect(options.map(({ id }) => id).slice(-2)).toEqual(['+11', '+12']);
    expect(preselected).toBe('+12');
  });
});

describe('the lengths', () => {
  it('keep the tables, and are timed by them', () => {
    const lengths = lengthsFor(tennis, { ...tennis.rules.defaults, ...TOUR });
    expect(lengths.every(({ rules }) => rules.variant === 'tour')).toBe(true);
    expect(lengthOf(lengths, { ...tennis.rules.defaults, tiebreakStart: false })).toMatchObject({
      id: 'three-sets',
      hint: 'About 1 hour',
    });
  });

  it('start a tournament at a short set', () => {
    expect(lengthOf(tennis.rules.lengths, tennis.rules.forTournaments!)).toMatchObject({
      id: 'short-set',
      hint: 'About 10 minutes',
    });
  });
});

describe('what to roll for', () => {
  it.each<[string, string, Setup?]>([
    ['', ''],
    ['hard', 'The ball is in on 7–12, ace on 13–14.'],
    ['hard 2 3 3', 'It takes 8 or more.'],
    ['hard 4 4 4', 'It takes 12.'],
    ['hard 4 4 4', 'It takes 10 or more.', TOUR],
    ['soft 1 2', 'Any roll will do.', TOUR],
    [
      'hard 2 3 3',
      'It takes 8 or more, or 7 with the coloured die on 1–2.',
      { visitor: { returnSteps: 11 } },
    ],
    ['hard 2 3 3  5 5  hard', 'With the bonus, the ball is in on 5–14.'],
    ['hard 2 3 3  4 4  hard 4 4 5', 'No roll can reach it.'],
  ])('after “%s” is “%s”', (dice, words, setup) => {
    expect(tennis.rollFor(played('', dice, setup).state, NAMES)).toBe(words);
  });

  it('marks a return as foregone just when every roll misses', () => {
    const seen = new Set<boolean>();
    const property = fc.property(anyTerms, fc.nat(), (terms, seed) => {
      for (const { before } of wildMatch({ ...terms, rules: { ...terms.rules, firstTo: 7 } }, seed)
        .steps) {
        const prompt = tennis.prompt(before);
        if (prompt?.kind !== 'dice') continue;
        const reaches = (roll: number) =>
          tennis.apply(before, { kind: 'dice', dice: [1 + Math.floor(roll / 6), 1 + (roll % 6)] })
            .score === before.score;
        const hopeless = before.phase === 'return' && ![...Array(36).keys()].some(reaches);
        expect(prompt.foregone ?? false).toBe(hopeless);
        seen.add(hopeless);
      }
    });
    fc.assert(property, { numRuns: 40 });
    expect(seen.size).toBe(2);
  });
});
