import fc from 'fast-check';
import { playDice, playPoints } from '../../../../src-shared/files/script';
import { seededEntry } from '../../../../src-shared/match/answer';
import { seededBelow } from '../../../../src-shared/dice/seeded';
import { unwrap } from '../../../../src-shared/result';
import type { Side } from '../../../../src-shared/side';
import type { Timeline } from '../../../../src-shared/sports/sport';
import type { TennisStep } from '../../../../src-shared/sports/tennis/play';
import type { TennisState } from '../../../../src-shared/sports/tennis/rally';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import type {
  TennisHandicap,
  TennisRules,
  TennisTerms,
} from '../../../../src-shared/sports/tennis/terms';

export type Setup = Partial<TennisRules> & {
  home?: Partial<TennisHandicap>;
  visitor?: Partial<TennisHandicap>;
  styles?: [string, string];
  first?: Side;
};

export function termsOf(setup: Setup = {}): TennisTerms {
  const { home, visitor, styles = ['best', 'best'], first = 'home', ...rules } = setup;
  const { defaults } = tennis.handicap;
  return {
    rules: { ...tennis.rules.defaults, ...rules },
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
});
const style = fc.constantFrom('best', 'club', 'steady');

export const anyTerms = fc
  .record({
    sets: fc.constantFrom(1, 3, 5),
    noAd: fc.boolean(),
    shortSets: fc.boolean(),
    finalSet: fc.constantFrom('tiebreak', 'advantage', 'tiebreak10', 'match-tiebreak'),
    firstTo: fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 11, 21),
    home: handicap,
    visitor: handicap,
    styles: fc.tuple(style, style),
    first: fc.constantFrom('home', 'visitor'),
  })
  .map(termsOf);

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
