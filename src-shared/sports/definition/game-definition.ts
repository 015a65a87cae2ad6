import type { Side } from '../../base/side';

/**
 * A dice game as plain data: what a file holds, and what the editor changes. Two sides each have
 * one turn a period, and no turn depends on another. Rolls and counters are referred to by name.
 */
export interface GameDefinition {
  readonly name: string;
  /** For tight places. */
  readonly shortName?: string;
  readonly tagline?: string;
  readonly ground: Ground;
  readonly words: GameWords;

  readonly periods: number;
  readonly starts: StartRule;
  readonly wins: 'high' | 'low';
  /** In the last period and any extra one, the side that goes second stops as soon as it leads. */
  readonly stopsOnceWon?: boolean;
  /** Where a draw stands, extra periods still settle a knockout. */
  readonly level: 'draw' | 'extra';

  readonly turn: readonly TurnPart[];
  /** The turn of an extra period, if it is not the usual one. */
  readonly extraTurn?: readonly TurnPart[];
  readonly rolls: readonly RollRule[];
  readonly counters?: readonly CounterRule[];

  /** Home's head start under home advantage. */
  readonly homeStart?: number;
  /** The greatest head start, where 99 is too little. */
  readonly mostHeadStart?: number;
  /** Whether matches have home advantage unless they are set up without it. */
  readonly usesHomeAdvantage?: boolean;
  /** A favourite by this many points wins 84% of real matches. */
  readonly ratingSpread?: number;
}

export const GROUNDS = [
  'table',
  'court',
  'gridiron',
  'diamond',
  'pitch',
  'oval',
  'links',
  'rink',
] as const;
export type Ground = (typeof GROUNDS)[number];

/** In lower case, apart from the sides. A plural that is left out adds an s. */
export interface GameWords {
  readonly period: string;
  readonly periods?: string;
  readonly point: string;
  readonly points?: string;
  /** One side's part of a period. */
  readonly turn?: string;
  /** Extra play: "overtime". */
  readonly extra?: string;
  /** Whether extra periods carry on the count ("10th") and do not start their own ("OT"). */
  readonly numbersOn?: boolean;
  readonly home?: string;
  readonly visitor?: string;
}

export interface StartRule {
  /** Who starts the first period. */
  readonly first: Side | 'agreed';
  /** Who starts the others. With `behind`, the Visitors start when the scores are level. */
  readonly later: 'same' | 'alternate' | 'behind';
  /** Who starts every extra period, if `later` does not hold there. */
  readonly extra?: Side;
}

/** A turn makes its parts in order. A roll that a row calls is not counted in `times`. */
export interface TurnPart {
  readonly roll: string;
  /** Once, if left out. */
  readonly times?: Amount | 'until-ended';
}

/** The dice are rolled, then re-rolled, then some are kept, and those are read. */
export interface RollRule {
  readonly name: string;
  readonly dice: Amount;
  readonly reroll?: RerollRule;
  readonly keep?: { readonly which: 'best' | 'worst'; readonly dice: Amount };
  readonly read: RollReading;
}

/** Each die that shows one of the faces is rolled once more. */
export interface RerollRule {
  readonly faces: readonly number[];
  /** Whether the new dice join the old ones, or take their place. */
  readonly to: 'add' | 'replace';
  /** Lets each side have faces of its own. */
  readonly handicap?: FacesHandicap;
  /** So many of the dice are of another colour, and also re-roll the lowest face left out. */
  readonly coloured?: Amount;
}

export type RollReading =
  | { readonly kind: 'sum' }
  /** Each die that shows one of the faces scores `each`, or else 1. */
  | { readonly kind: 'count'; readonly faces: readonly number[]; readonly each?: Amount }
  /** The first row that fits is the one that counts. If none fits, nothing happens. */
  | { readonly kind: 'table'; readonly rows: readonly RowRule[] };

/** A row scores, then changes counters, then calls its roll, and only then ends the turn. */
export interface RowRule {
  readonly name: string;
  readonly when: DicePattern;
  /** The row fits only while a counter is in this range. */
  readonly if?: { readonly counter: string; readonly atLeast?: number; readonly atMost?: number };
  /** `total` is the sum of the dice. */
  readonly score?: Amount | 'total';
  /** A counter whose value is scored as well. */
  readonly scoreCounter?: string;
  readonly change?: readonly CounterChange[];
  /** The roll to make next. */
  readonly call?: string;
  readonly ends?: boolean;
}

export type DicePattern =
  /** `doubles` is at least two dice alike. `odd` and `even` are of the total. */
  | 'doubles'
  | 'all-alike'
  | 'odd'
  | 'even'
  | 'else'
  | { readonly total: Amount; readonly upTo?: Amount }
  /** These faces are among the dice, in any order. */
  | { readonly faces: readonly number[] };

export type CounterChange =
  | { readonly counter: string; readonly by: number }
  | { readonly counter: string; readonly to: number };

/** A small number that lasts for one turn. It stays between 0 and `most`. */
export interface CounterRule {
  /** In the plural: "wickets". */
  readonly name: string;
  /** The singular, if it is not the name without its s. */
  readonly one?: string;
  /** 0, if left out. */
  readonly starts?: Amount;
  readonly most: Amount;
  /** Whether reaching `most` ends the turn. */
  readonly ends?: boolean;
  /** What each one scores when the turn ends. */
  readonly worth?: number;
}

/** A number that is the same for all, or one that differs. */
export type Amount = number | VaryingAmount;

export interface VaryingAmount {
  /** A list gives each period's in order, and its last holds for any that follow. */
  readonly value: number | readonly number[];
  /** The Visitors', if it is not the same as Home's. */
  readonly visitor?: number | readonly number[];
  /** Both sides' in extra periods, if it is not the same as in the last period. */
  readonly extra?: number;
  readonly handicaps?: readonly NumberHandicap[];
  /** Other values that a match may be set up with. One number of a game can have them. */
  readonly lengths?: GameLengths;
}

/** What names a setting, in forms and as a flag. */
export interface NamedSetting {
  /** In camel case: `extraDice` is the flag `--home-extra-dice`. */
  readonly key: string;
  /** "Extra dice" */
  readonly name: string;
  readonly hint?: string;
}

export interface GameLengths extends NamedSetting {
  readonly choices: readonly number[];
}

/** A side's handicap, from 0 to `most`, is added to the number. */
export interface NumberHandicap extends NamedSetting {
  /** "extra die" */
  readonly one?: string;
  readonly most: number;
  /**
   * In `each` period, in the `first` or the `last`, or `shared` round them like cards. Only
   * `always` reaches extra periods.
   */
  readonly applies: 'each' | 'always' | 'first' | 'last' | 'shared';
  /** It is taken from the number instead. */
  readonly subtracts?: boolean;
  /** More of it weakens a side. */
  readonly hurts?: boolean;
  /** It is for the small steps that ratings need. */
  readonly fine?: boolean;
  /** Home's under home advantage. */
  readonly home?: number;
}

export interface FacesHandicap extends NamedSetting {
  /** Each side's faces under home advantage, where they are not the usual ones. */
  readonly home?: readonly number[];
  readonly visitor?: readonly number[];
}

/** Where something is in a definition: `['rolls', 0, 'read', 'rows', 2]`. */
export type RulePath = readonly (string | number)[];

/** Something to tell a game's author. `text` is whole sentences, and names the rule. */
export interface GameNote {
  readonly path: RulePath;
  readonly text: string;
}
