import { sum } from '../../../../src-shared/base/arrays';
import { perSide, type PerSide } from '../../../../src-shared/base/side';
import type { BoxScore } from '../../../../src-shared/sports/core/paper';

export interface LineColumn {
  readonly label: string;
  readonly values: PerSide<string>;
  /** Null for a head start, or for periods folded together. */
  readonly period: number | null;
}

/** The line score without its total. Past `most` periods, the earliest share one column. */
export function lineColumns(line: BoxScore['line'], headStart: boolean, most = 12): LineColumn[] {
  const lead = headStart ? 1 : 0;
  const start = line.slice(0, lead).map((column) => ({ ...column, period: null }));
  const periods = line.slice(lead, -1).map((column, period) => ({ ...column, period }));
  const begun = periods.findLastIndex(({ values }) => values.home + values.visitor !== '');
  // Periods that are far off are left out before any that were played are folded.
  periods.splice(Math.max(begun + 2, most));
  if (periods.length <= most) return [...start, ...periods];
  const early = periods.splice(0, periods.length - most + 1);
  const folded = {
    label: `To ${early.at(-1)?.label}`,
    values: perSide((side) => String(sum(early.map(({ values }) => Number(values[side]) || 0)))),
    period: null,
  };
  return [...start, folded, ...periods];
}

export interface CardCell {
  readonly text: string;
  /** Against par, which a golfer rings or boxes. */
  readonly mark?: 'under' | 'over';
  /** It is being played. */
  readonly now?: boolean;
}

/** A column of a paper card. */
export interface CardColumn {
  readonly head: string;
  readonly cells: PerSide<CardCell>;
  /** It sums up the others. */
  readonly summary?: boolean;
}
