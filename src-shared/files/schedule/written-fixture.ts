import type { PerSide } from '../../base/side';

/** A match as its row gives it. A text that the row leaves out is empty. */
export interface WrittenFixture {
  readonly row: number;
  readonly teams: PerSide<string>;
  /** Whether the Visitors are named before Home. */
  readonly visitorFirst: boolean;
  readonly round: string;
  readonly date: string;
  readonly neutral: boolean;
  /** Each side's score, from a cell of its own or from beside its name. */
  readonly totals: PerSide<string>;
  /** Both scores in one, such as "2-1". */
  readonly score: string;
  readonly overtime: string;
  readonly status: string;
  readonly winner: string;
}

export const BLANK_FIXTURE: Omit<WrittenFixture, 'row' | 'teams'> = {
  visitorFirst: false,
  round: '',
  date: '',
  neutral: false,
  totals: { home: '', visitor: '' },
  score: '',
  overtime: '',
  status: '',
  winner: '',
};
