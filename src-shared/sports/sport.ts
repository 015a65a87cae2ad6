import type { Distribution } from '../dice/distribution';
import type { Entry } from '../match/log';
import type { Result } from '../result';
import type { PerSide, Side } from '../side';
import type { BlankSheet, BoxScore, GuideSection } from './paper';
import type { Settings, SettingsSpec } from './settings';

/** Everything that decides how a match is played, apart from its dice. */
export interface Terms<Rules = Settings, Handicap = Settings> {
  readonly rules: Rules;
  readonly handicaps: PerSide<Handicap>;
  /** How the computer chooses for each side. Empty in a sport without choices. */
  readonly styles: PerSide<string>;
  /** Who starts, where the rules leave that open. */
  readonly first: Side;
}

/** What a state needs next. It is made at every step of a simulation, so it holds no prose. */
export type Prompt =
  | { readonly kind: 'dice'; readonly side: Side; readonly count: number }
  | {
      readonly kind: 'choice';
      readonly side: Side;
      readonly options: readonly string[];
      /** The option that a script means by leaving the choice out. */
      readonly assumed?: string;
    };

/** A quicker way to record play at the table, in place of its dice. */
export type Shortcut =
  | {
      readonly kind: 'total';
      readonly side: Side;
      readonly least: number;
      readonly most: number;
      /** Totals in that range which no dice can make. */
      readonly gaps?: readonly number[];
    }
  | { readonly kind: 'point' };

export interface Period {
  readonly label: string;
  readonly home: number;
  readonly visitor: number;
}

export interface Outcome {
  readonly winner: Side;
  /** From Home's side, with hyphens: "94-88", "7-6(4) 3-6 [10-8]". */
  readonly scoreline: string;
  /** The headline figures: points, or sets. */
  readonly totals: PerSide<number>;
  /** What tables add up and `spread` describes: points, or games. */
  readonly tally: PerSide<number>;
  readonly overtimes: number;
}

export interface Score extends Omit<Outcome, 'winner'> {
  readonly winner: Side | null;
  /** Includes the one in progress. */
  readonly periods: readonly Period[];
  /** The sport's own fields in the command's JSON. */
  readonly extras?: Readonly<Record<string, Side | PerSide<number> | null>>;
}

export interface Step<State = unknown> {
  readonly before: State;
  readonly entry: Entry;
  readonly after: State;
}

/** A match so far. */
export interface Timeline<State = unknown> {
  readonly state: State;
  readonly steps: readonly Step<State>[];
}

export interface Named {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
}

/** A choice as a person sees it. */
export interface Offer {
  readonly question: string;
  readonly options: readonly (Named & {
    /** The key that picks it. */
    readonly key: string;
    /** The chooser's chance of what `stake` names, for the coach. */
    readonly chance: number;
  })[];
  readonly preselected: string | null;
  /** "the point" */
  readonly stake: string;
}

/** The part of a sport in which the players have decisions to make. */
export interface Choices<State> {
  /** The first is best play, which is also what a person counts as. */
  readonly styles: readonly Named[];
  /** The computer's pick, in the style of the side to act. `luck` runs from 0 below 1. */
  choose(state: State, luck: number): string;
  offer(state: State): Offer;
}

/** A chance other than that of winning. `key` names it in the command's JSON. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly value: number | PerSide<number>;
}

/** How the final `tally` falls. An endless tail is cut where less than 1e-12 remains. */
export interface Spread {
  readonly tallies: PerSide<Distribution>;
  /** Home's less the Visitors'. */
  readonly margin: Distribution;
}

export interface Odds<Rules, Handicap, State> {
  /** Home's exact chance of winning: 0 or 1 only when the result is certain. */
  win(state: State): number;
  figures(state: State): readonly Figure[];
  spread(terms: Terms<Rules, Handicap>): Spread;
}

export interface Handicaps<Handicap extends Settings> extends SettingsSpec<Handicap> {
  readonly homeAdvantage: PerSide<Handicap>;
  readonly defaultPolicy: 'home' | 'even';
  /** The handicap one step stronger, or the same one at the top. */
  stepUp(handicap: Handicap): Handicap;
}

export interface Rulebook<Rules extends Settings> extends SettingsSpec<Rules> {
  /** Ready-made settings; each hint says about how long a match takes. */
  readonly lengths: readonly (Named & { readonly rules: Rules })[];
}

/**
 * All that tournaments, storage, printing and the command know of a sport. A `State` is
 * immutable and carries its own terms. No function here rolls a die.
 */
export interface Sport<
  Rules extends Settings = Settings,
  Handicap extends Settings = Settings,
  State = unknown,
> {
  readonly id: string;
  readonly name: string;
  /** For tight places: "College basketball". */
  readonly shortName: string;
  readonly tagline: string;
  readonly rules: Rulebook<Rules>;
  readonly handicap: Handicaps<Handicap>;
  /** Who starts: the players say, a coin says, or the rules do. */
  readonly opening: 'agreed' | 'toss' | 'fixed';
  /** The badge for extra play: "OT", "Extras". */
  readonly overtimeBadge: string;
  /** The singular noun for what `tally` counts: "point", "run", "game". */
  tallyUnit(rules: Rules): string;

  start(terms: Terms<Rules, Handicap>): State;
  /** Null when the match is over. */
  prompt(state: State): Prompt | null;
  shortcut(state: State): Shortcut | null;
  /** Takes an entry that `answer` has checked against the prompt or the shortcut. */
  apply(state: State, entry: Entry): State;
  readonly choices: Choices<State> | null;
  score(state: State): Score;

  /** What can be skipped to the end of, shortest first, the match aside: "point", "game", "set". */
  stretches(state: State): readonly { readonly label: string; readonly completed: number }[];
  /** Whose turn it is and why, and what is at stake. */
  situation(state: State, names: PerSide<string>): string;
  /** One line on what a step did, or empty if it needs none. */
  commentary(step: Step<State>, names: PerSide<string>): string;
  boxScore(timeline: Timeline<State>): BoxScore;
  blankSheet(rules: Rules, handicaps: PerSide<Handicap>): BlankSheet;
  guide(): readonly GuideSection[];

  /** Reads a final score typed from Home's side, and refuses one that cannot happen. */
  parseFinal(text: string, terms: Terms<Rules, Handicap>): Result<Outcome>;
  exampleFinal(rules: Rules): string;

  readonly odds: Odds<Rules, Handicap, State>;
  /** The sport's own entries in the record book, measured on a final state. Higher is better. */
  readonly feats: readonly Feat<State>[];
}

export interface Feat<State = unknown> {
  readonly key: string;
  readonly label: string;
  readonly unit: string;
  measure(state: State): number;
}
