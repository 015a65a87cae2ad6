import type { Settings } from '../../sports/core/settings';
import type { Sport } from '../../sports/core/sport';
import type { ColumnRef } from '../table/column-ref';
import type { RowFilter } from '../table/row-filter';
import type { ListRemarks } from '../text/remark';

/** What a column of a schedule can hold, the most usual first. */
export const SCHEDULE_FIELDS = {
  home: 'Home',
  visitor: 'Visitors',
  round: 'Round',
  date: 'Date',
  'home-score': 'Home score',
  'visitor-score': 'Visitors’ score',
  score: 'Whole score',
  neutral: 'Neutral',
  match: 'Whole match',
  overtime: 'Overtime',
  status: 'Status',
  winner: 'Winner',
} as const;
export type ScheduleField = keyof typeof SCHEDULE_FIELDS;

/** The index of the column that holds each field. */
export type ScheduleColumns = Partial<Record<ScheduleField, number>>;

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const SCORE_ORDERS = ['as-named', 'home-first'] as const;
export const SCORE_USES = ['checked', 'real', 'none'] as const;

/** What a person can say about a schedule. The reader works out whatever is left out. */
export interface ScheduleOptions {
  /** From `parseEncoding`. It counts only for a text file. */
  readonly encoding?: string;
  /** The number of the row of headings, or null if there is none. */
  readonly headerRow?: number | null;
  /** Null says that no column holds the field. */
  readonly columns?: Partial<Record<ScheduleField, ColumnRef | null>>;
  readonly where?: readonly RowFilter[];
  readonly dateOrder?: DateOrder;
  /** The year of the first date, where dates have none. */
  readonly year?: number;
  /** Whose figure comes first in "2-1". By default, that of the team that is named first. */
  readonly scoreOrder?: (typeof SCORE_ORDERS)[number];
  /** A `checked` score must be one that the dice could make, and a `real` one need not. */
  readonly scores?: (typeof SCORE_USES)[number];
  /** The id of the team that a name stands for, by its `nameKey`. */
  readonly aliases?: ReadonlyMap<string, string>;
  /** What becomes of a match with an unknown team. By default it is a problem. */
  readonly unknownTeams?: 'skip' | 'add';
}

export interface ScheduledTeam {
  readonly id: string;
  readonly name: string;
}

/** What a schedule is read for. */
export interface ScheduleContext {
  readonly teams: readonly ScheduledTeam[];
  readonly sport: Sport;
  readonly rules: Settings;
  /** Dates without a year or a century are put near it. */
  readonly thisYear: number;
}

/** The option that would settle a doubt. */
export type ScheduleRemedy =
  | { readonly kind: 'column'; readonly field: ScheduleField }
  | { readonly kind: 'team'; readonly written: string; readonly nearest?: ScheduledTeam }
  | { readonly kind: 'rows' | 'date-order' | 'year' | 'score-order' | 'scores' };

/** One reading of a schedule: what it is read for, and what has been found so far. */
export interface ScheduleReading extends ScheduleContext {
  readonly options: ScheduleOptions;
  readonly found: ListRemarks<ScheduleRemedy>;
  readonly findTeam: (written: string) => ScheduledTeam | undefined;
}
