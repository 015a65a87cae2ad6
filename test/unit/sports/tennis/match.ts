import fc from 'fast-check';
import { unwrap } from '../../../../src-shared/base/result';
import type { Side } from '../../../../src-shared/base/side';
import { seededBelow } from '../../../../src-shared/dice/seeded';
import { playDice, playPoints } from '../../../../src-shared/files/dice-script/script';
import { seededEntry } from '../../../../src-shared/match/answer';
import type { Timeline } from '../../../../src-shared/sports/core/sport';
import type { TennisStep } from '../../../../src-shared/sports/tennis/play';
import type { TennisState } from '../../../../src-shared/sports/tennis/rally';
import type { TennisTables } from '../../../../src-shared/sports/tennis/tables';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import type { TennisHandicap } from '../../../../src-shared/sports/tennis/handicap';
import type { TennisRules, TennisTerms } from '../../../../src-shared/sports/tennis/terms';
import { VARIANTS, withTables } from '../../../../src-shared/sports/tennis/variants';

export type Setup = Partial<TennisRules> & {
  tables?: TennisTables;
  home?: Partial<TennisHandicap>;
  visitor?: Partial<TennisHandicap>;
  styles?: [string, string];
  first?: Side;
};

export function termsOf(setup: Setup = {}): TennisTerms {
  const { home, visitor, styles = ['best', 'best'], first = 'home', tables, ...rules } = setup;
  const { defaults } = tennis.handicap;
  return {
    rules: { ...tennis.rules.defaults, ...rules, ...(tables && withTables({}, tables)) },
    handicaps: { home: { ...defaults, ...home }, visitor: { ...defaults, ...visitor } },
    styles: { home: styles[0], visitor: styles[1] },
    first,
  };
}

/** Plays point winners (`HHV`), and then dice (`hard 2 3 3  5 5`). */
export function played(points: string, dice = '', setup: Setup = {}) {
  const start = { state: tennis.start(termsOf(setup)), steps: [] };
  const timeline = unwrap(playDice(tennis, unwrap(playPoints(tennis, start, points)), dice));
  return timeline as Timeline<TennisState>;
}

/** Like `played`, but stops with the last shot's bonus still to be spent. */
export function rolled(points: string, dice: string, setup: Setup = {}) {
  const { steps } = played(points, dice, setup);
  return { state: steps.at(-1)!.before, steps: steps.slice(0, -1) };
}

/** The points of love games, by their winners: `games('HV')`. */
export const games = (winners: string) => winners.replace(/[HV]/g, (side) => side.repeat(4));
export const gamesAll = (count: number) => games('HV'.repeat(count));

/** Dice that add up to `total`. */
export function diceFor(total: number, count: number): string {
  return Array.from({ length: count }, (_, die) => Math.floor((total + die) / count)).join(' ');
}

const handicap = fc.record({
  return: fc.integer({ min: 0, max: 3 }),
  start: fc.integer({ min: 0, max: 2 }),
  returnSteps: fc.oneof({ weight: 3, arbitrary: fc.constant(0) }, fc.nat(216)),
});
const style = fc.constantFrom('best', 'club', 'steady');

const limits = (dice: number) =>
  fc
    .array(fc.integer({ min: dice, max: 6 * dice - 1 }), { minLength: 3, maxLength: 3 })
    .chain((numbers) => {
      const [low, ace, high] = numbers.toSorted((a, b) => a - b) as [number, number, number];
      return fc.constantFrom({ low, ace, high }, { low, ace: high + 1, high });
    });

/** Tables of a person's own. A few of them are refused. */
export const ownTables = fc.record({ hard: limits(3), soft: limits(2), plus: fc.nat(6) });

export const anyTerms = fc
  .record({
    sets: fc.constantFrom(1, 3, 5),
    noAd: fc.boolean(),
    shortSets: fc.boolean(),
    finalSet: fc.constantFrom('tiebreak', 'advantage', 'tiebreak10', 'match-tiebreak'),
    firstTo: fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 11, 21),
    tiebreakStart: fc.boolean(),
    tables: fc.oneof(fc.constant(VARIANTS.book), fc.constant(VARIANTS.tour), ownTables),
    home: handicap,
    visitor: handicap,
    styles: fc.tuple(style, style),
    first: fc.constantFrom('home', 'visitor'),
  })
  .map(termsOf)
  .filter(({ rules }) => tennis.rules.check!(rules) === null);

/** A whole match in which any legal choice may be made, and some points have no dice. */
export function wildMatch(terms: TennisTerms, seed: number, shortcuts = false) {
  const steps: TennisStep[] = [];
  let state = tennis.start(terms);
  for (let prompt = tennis.prompt(state); prompt; prompt = tennis.prompt(state)) {
    const draw = (bound: number) => seededBelow(seed + 1, steps.length, bound);
    let entry = seededEntry(tennis, state, prompt, seed, steps.length);
    if (prompt.kind === 'choice') {
      entry = { kind: 'choice', option: prompt.options[draw(prompt.options.length)]! };
    }
    if (shortcuts && draw(23) < 2) entry = { kind: 'point', winner: draw(23) ? 'home' : 'visitor' };
    steps.push({ before: state, entry, after: (state = tennis.apply(state, entry)) });
  }
  return { state, steps };
}
