import { sum } from '../../../src-shared/dice/distribution';
import { perSide, type PerSide } from '../../../src-shared/side';
import type { BoxScore } from '../../../src-shared/sports/paper';

export interface LineColumn {
  readonly label: string;
  readonly values: PerSide<string>;
  /** Null for a head start, or for periods folded together. */
  readonly period: number | null;
}

const MOST_PERIODS = 12;

/** The line score without its total. Past a dozen periods, the earliest share one column. */
export function lineColumns(line: BoxScore['line'], headStart: boolean): LineColumn[] {
  const lead = headStart ? 1 : 0;
  const start = line.slice(0, lead).map((column) => ({ ...column, period: null }));
  const periods = line.slice(lead, -1).map((column, period) => ({ ...column, period }));
  if (periods.length <= MOST_PERIODS) return [...start, ...periods];
  const early = periods.splice(0, periods.length - MOST_PERIODS + 1);
  const folded = {
    label: `To ${early.at(-1)?.label}`,
    values: perSide((side) => String(sum(early.map(({ values }) => Number(values[side]))))),
    period: null,
  };
  return [...start, folded, ...periods];
}
