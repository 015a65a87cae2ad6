import type { DecimalMark } from '../../teams/rating';
import type { ColumnRef } from '../table/column-ref';
import type { RowFilter } from '../table/row-filter';
import type { ListRemarks } from '../text/remark';
import type { ListColumn, ListSports } from './columns';

/** Says which column holds something. Null says that none does. */
export interface ColumnChoice {
  readonly holds: ListColumn;
  readonly column: ColumnRef | null;
}

/** What a person can say about a list. The reader works out whatever is left out. */
export interface ListOptions {
  /** From `parseEncoding`. It counts only for a text file. */
  readonly encoding?: string;
  /** The number of the row of headings, or null if there is none. */
  readonly headerRow?: number | null;
  readonly columns?: readonly ColumnChoice[];
  readonly where?: readonly RowFilter[];
  /** Settles ratings such as "1,850". */
  readonly decimalMark?: DecimalMark;
  /** Nothing will go by the ratings, so one that cannot be read does not stop the list. */
  readonly ratingsUnused?: boolean;
}

/** One reading of a list: what it is read for, and what has been found so far. */
export interface ListReading {
  readonly sports: ListSports;
  readonly options: ListOptions;
  readonly found: ListRemarks;
}
