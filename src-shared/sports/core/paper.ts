import type { PerSide, Side } from '../../base/side';

/** What a sport hands over to be shown or printed. Screens and sheets draw only these shapes. */

export interface DrawnDie {
  readonly face: number;
  /** `marked` earned something, such as a re-roll; `dropped` does not count. */
  readonly look: 'plain' | 'marked' | 'dropped';
  /** One of a side's dice of another colour, which follow a rule of their own. */
  readonly coloured?: true;
}

export interface RollLine {
  /** "Roll", "Re-rolls", or empty. */
  readonly label: string;
  readonly dice: readonly DrawnDie[];
  /** What came of it: "28", "Touchdown", or empty. */
  readonly note: string;
}

export interface TurnBox {
  /** Empty when only the total is known. */
  readonly rolls: readonly RollLine[];
  /** Null when the side has not played this period. */
  readonly points: number | null;
}

export interface PeriodBox {
  readonly label: string;
  readonly overtime: boolean;
  readonly first: Side;
  readonly sides: PerSide<TurnBox>;
}

export interface GridCell {
  readonly text: string;
  readonly winner: Side;
  /** Explained by the grid's legend: a break of serve, for one. */
  readonly marked: boolean;
}

export type BoxSection =
  | {
      readonly kind: 'periods';
      readonly periods: readonly PeriodBox[];
      /** What a marked die did, for a legend: "earned a re-roll". */
      readonly marked?: string;
      /** What a coloured die does, where there are any: "re-rolls one more face". */
      readonly coloured?: string;
    }
  | {
      readonly kind: 'stats';
      readonly title: string;
      readonly rows: readonly { readonly label: string; readonly values: PerSide<string> }[];
    }
  | {
      readonly kind: 'grid';
      readonly title: string;
      readonly legend: string;
      /** A row may run to hundreds of cells, and must wrap. */
      readonly rows: readonly { readonly label: string; readonly cells: readonly GridCell[] }[];
    }
  | {
      /** Every roll of a long match, point by point. Only in a full box score. */
      readonly kind: 'plays';
      readonly title: string;
      readonly legend: string;
      readonly lines: readonly {
        readonly label: string;
        readonly text: string;
        readonly points?: readonly {
          readonly server: Side;
          /** Null for a point that is still being played. */
          readonly winner: Side | null;
          readonly rolls: readonly RollLine[];
        }[];
      }[];
    };

export interface BoxScore {
  /** The line score. The last column is the final. */
  readonly line: readonly { readonly label: string; readonly values: PerSide<string> }[];
  readonly sections: readonly BoxSection[];
  /** What the reader should know, such as "Only the totals of the 1st half were recorded." */
  readonly notes: readonly string[];
}

/** An empty score sheet for one match. */
export interface BlankSheet {
  readonly reminder: readonly string[];
  /** The points that each side begins the match with, where the sport has such a head start. */
  readonly headStart?: PerSide<number>;
  /** It has no line for each side's handicap. */
  readonly noHandicaps?: true;
  /** What the game calls its sides, if it may be other than Home and Visitors. */
  readonly sides?: PerSide<string>;
  readonly blocks: readonly SheetBlock[];
}

/** One part of a score sheet, such as a half or a set. Each side gets every row. */
export interface SheetBlock {
  readonly label: string;
  /** A heading over each cell, such as the number of an inning. */
  readonly heads?: readonly string[];
  /** Who serves at each cell. A is whoever serves first in this block. */
  readonly serves?: readonly ('A' | 'B')[];
  /** A is known beforehand: it is the side that starts the match. */
  readonly tossed?: true;
  /** It is for extra play, and so is left off the sheet of a match in which a draw stands. */
  readonly extra?: true;
  readonly rows: readonly SheetRow[];
  /** Its rows are lines of one long turn, so it must not be split between bands. */
  readonly unbroken?: true;
  /** The heading of the block's total, if it has one. */
  readonly total: string | null;
}

export interface SheetRow {
  readonly label: string;
  readonly cells: number;
  /** How many of the cells each side uses, where one may use fewer than all. */
  readonly sideCells?: PerSide<number>;
  /** How many of each side's cells, from the first, are for coloured dice. */
  readonly coloured?: PerSide<number>;
  /** A letter or a digit for the corner of each cell, or empty. The reminder explains them. */
  readonly hints?: PerSide<readonly string[]>;
}

/** One part of a sport's rules, for the Games screen and the rules card. */
export interface GuideSection {
  readonly title: string;
  readonly rules: readonly { readonly text: string; readonly houseRule?: boolean }[];
  readonly table?: {
    readonly head: readonly string[];
    readonly rows: readonly (readonly string[])[];
  };
  readonly example?: readonly RollLine[];
}
