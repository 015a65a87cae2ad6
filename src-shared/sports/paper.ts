import type { PerSide, Side } from '../side';

/** What a sport hands over to be shown or printed. Screens and sheets draw only these shapes. */

export interface DrawnDie {
  readonly face: number;
  /** `marked` earned something, such as a re-roll; `dropped` does not count. */
  readonly look: 'plain' | 'marked' | 'dropped';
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
      /** Every die as text, where there are too many to draw. Only in a full box score. */
      readonly kind: 'plays';
      readonly title: string;
      readonly legend: string;
      readonly lines: readonly { readonly label: string; readonly text: string }[];
    };

export interface BoxScore {
  /** The line score. The last column is the final. */
  readonly line: readonly { readonly label: string; readonly values: PerSide<string> }[];
  readonly sections: readonly BoxSection[];
  /** What the reader should know, such as "Only the totals of the 1st half were recorded." */
  readonly notes: readonly string[];
}

/** An empty score sheet for one game. */
export interface BlankSheet {
  readonly reminder: readonly string[];
  /** Each block is split between Home and Visitors, and each side gets every row. */
  readonly blocks: readonly {
    readonly label: string;
    readonly rows: readonly { readonly label: string; readonly cells: number }[];
    /** The heading of the block's total, if it has one. */
    readonly total: string | null;
  }[];
}

/** One part of a sport's rules, for the Rules screen and the rules card. */
export interface GuideSection {
  readonly title: string;
  readonly rules: readonly { readonly text: string; readonly houseRule?: boolean }[];
  readonly table?: {
    readonly head: readonly string[];
    readonly rows: readonly (readonly string[])[];
  };
  readonly example?: readonly RollLine[];
}
