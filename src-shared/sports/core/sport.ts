import type { Result } from '../../base/result';
import type { PerSide, Side } from '../../base/side';
import type { Distribution } from '../../dice/distribution';
import type { Luck } from '../../dice/luck';
import type { Entry } from './log';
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
  /**
   * The match needs a winner, as in a knockout, so a game that allows draws goes on to its extra
   * play. It is left out where a draw may stand, and in a game that is never drawn.
   */
  readonly mustSettle?: boolean;
}

/** What a match needs next: dice or a choice. It has no text, as simulations make millions. */
export type Prompt =
  | {
      readonly kind: 'dice';
      readonly side: Side;
      readonly count: number;
      /** How many of the dice are of another colour. They come first in the answer. */
      readonly coloured?: number;
      /** No roll can change what happens next. */
      readonly foregone?: true;
    }
  | {
      readonly kind: 'choice';
      readonly side: Side;
      readonly options: readonly string[];
      /** The option that is taken when a dice script (`--dice`) leaves this choice out. */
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

/** How a finished match ended. */
export interface Outcome {
  /** Null if it was drawn. */
  readonly winner: Side | null;
  /** From Home's side, with hyphens: "94-88", "7-6(4) 3-6 [10-8]". */
  readonly scoreline: string;
  /** The headline figures: points, or sets. */
  readonly totals: PerSide<number>;
  /** The figures that standings add up and `spread` describes: points, or tennis games. */
  readonly tally: PerSide<number>;
  readonly overtimes: number;
}

/** How a match stands. It has no `winner` until it is `finished`, nor then if it was drawn. */
export interface Score extends Outcome {
  readonly finished: boolean;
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

export interface LabelledOption {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
}

/** A choice as a person sees it. */
export interface ChoiceOffer {
  readonly question: string;
  readonly options: readonly (LabelledOption & {
    /** The key that picks it. */
    readonly key: string;
    /** The chooser's chance of what `stake` names, for the coach. */
    readonly chance: number;
  })[];
  readonly preselected: string | null;
  /** What the options' chances are of winning, such as "the point". */
  readonly stake: string;
}

/** The part of a sport in which the players have decisions to make. */
export interface SportChoices<State> {
  /** How the computer may play. The first is best play, which the odds assume of a person. */
  readonly styles: readonly LabelledOption[];
  /** The computer's pick, in the style of the side to act. `luck` runs from 0 below 1. */
  choose(state: State, luck: number): string;
  offer(state: State): ChoiceOffer;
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
  /** Home's tally minus the Visitors'. */
  readonly margin: Distribution;
}

/** How a match ended: each side's `tally`, and who won. It is filled in again for each draw. */
export interface Ending {
  home: number;
  visitor: number;
  /** 1 if Home won, -1 if the Visitors did, and 0 for a draw. */
  lead: number;
}

/** Draws how a match ends from its exact distribution, in a few steps and with no dice. */
export interface Endings {
  draw(luck: Luck, ending: Ending): void;
}

export interface Odds<Rules, Handicap, State> {
  /** Home's exact chance of winning: 0 or 1 only when the result is certain. */
  win(state: State): number;
  /** The exact chance that the match ends drawn. The Visitors have what these two leave. */
  draw(state: State): number;
  figures(state: State): readonly Figure[];
  spread(terms: Terms<Rules, Handicap>): Spread;
  endings(state: State): Endings;
}

export interface Handicaps<Handicap extends Settings> extends SettingsSpec<Handicap> {
  readonly homeAdvantage: PerSide<Handicap>;
  readonly defaultPolicy: 'home' | 'even';
  /** The handicap one step stronger, or the same one at the top. */
  stepUp(handicap: Handicap): Handicap;
  /**
   * Pairs of handicaps that act through the dice, with no head start. The first pair is equal, and
   * none after it gives Home a worse chance than the one before.
   */
  steps(rules: Settings): readonly PerSide<Handicap>[];
  /** The usual scale of ratings. A favourite by `spread` points wins 84% of real matches. */
  readonly ratings: { readonly scale: 'points' | 'elo'; readonly spread: number };
}

export interface Rulebook<Rules extends Settings> extends SettingsSpec<Rules> {
  /** Ready-made settings; each hint says about how long a match takes. */
  readonly lengths: readonly (LabelledOption & { readonly rules: Rules })[];
  /** What the app's set-up of a tournament starts at, if not the defaults. */
  readonly forTournaments?: Rules;
}

/** The boards that the window can show a match on. `periods` suits any sport played in periods. */
export type BoardName = 'periods' | 'football' | 'baseball' | 'cricket' | 'golf' | 'tennis';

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
  /**
   * It has no dice, so nothing may offer to play, simulate or print them. Its results are typed,
   * and its odds mean something only where teams play to their ratings.
   */
  readonly scoresOnly?: true;
  /** What a game calls its sides, if that is not Home and Visitors. See `sideLabelsOf`. */
  readonly sides?: PerSide<string>;
  readonly board: BoardName;
  readonly rules: Rulebook<Rules>;
  readonly handicap: Handicaps<Handicap>;
  /** Who starts: the players say, a coin says, or the rules do. */
  readonly opening: 'agreed' | 'toss' | 'fixed';
  /** The badge for extra play: "OT", "Extras". */
  readonly overtimeBadge: string;
  /** Whether the lower score wins, as in golf. Totals and tallies are still the true figures. */
  readonly lowWins: boolean;
  /** Whether a match may end level, unless its terms say that it must be settled. */
  canDraw(rules: Rules): boolean;
  /** The singular noun for what `tally` counts: "point", "run", "game". */
  tallyUnit(rules: Rules): string;
  /** Its plural, which may be other than the noun with an s. See `tallyNoun`. */
  readonly tallyPlural?: string;

  start(terms: Terms<Rules, Handicap>): State;
  /** Null when the match is over. */
  prompt(state: State): Prompt | null;
  shortcut(state: State): Shortcut | null;
  /** Takes an entry that `answer` has checked against the prompt or the shortcut. */
  apply(state: State, entry: Entry): State;
  readonly choices: SportChoices<State> | null;
  score(state: State): Score;

  /** The parts of a match that can be played out at once, shortest first: "point", "game", "set". */
  stretches(state: State): readonly { readonly label: string; readonly completed: number }[];
  /** Whose turn it is and why, and what is at stake. */
  situation(state: State, names: PerSide<string>): string;
  /** What the next roll should show, or empty if there is nothing to say. */
  rollFor(state: State, names: PerSide<string>): string;
  /** One line on what a step did, or empty if it needs none. */
  commentary(step: Step<State>, names: PerSide<string>): string;
  /** Without names, its notes say Home and Visitors. */
  boxScore(timeline: Timeline<State>, names?: PerSide<string>): BoxScore;
  /** The box score's statistics as numbers, to add up over many matches. None is incomplete. */
  counts(timeline: Timeline<State>): readonly MatchCount[];
  blankSheet(rules: Rules, handicaps: PerSide<Handicap>): BlankSheet;
  guide(rules?: Rules): readonly GuideSection[];

  /** Reads a final score typed from Home's side, and refuses one that cannot happen. */
  parseFinal(text: string, terms: Terms<Rules, Handicap>, names?: PerSide<string>): Result<Outcome>;
  exampleFinal(rules: Rules): string;

  readonly odds: Odds<Rules, Handicap, State>;
  /** The sport's own entries in the record book, measured on a final state. Higher is better. */
  readonly feats: readonly Feat<State>[];
}

/** Something that a box score counts for each side, such as touchdowns. */
export type MatchCount = { readonly label: string; readonly values: PerSide<number> } & (
  | { readonly kind: 'sum' }
  /** So many out of so many tries, as first serves are. */
  | { readonly kind: 'share'; readonly tries: PerSide<number> }
  /** The greatest of something, such as the shots of a rally. */
  | { readonly kind: 'best' }
);

export interface Feat<State = unknown> {
  readonly key: string;
  readonly label: string;
  readonly unit: string;
  measure(state: State): number;
}
