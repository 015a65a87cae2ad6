import { valuesOf } from '../table/cell-values';
import { columnInProse, findColumn, headingKey } from '../table/column-ref';
import type { ListRow } from '../table/table';
import { suits } from './column-values';
import { meaningsOf, type ScheduleHeading } from './headings';
import type { ScheduleColumns, ScheduleField, ScheduleReading } from './options';

/** Headings that are believed whatever stands under them, so that a bad cell is named and not ignored. */
const PLAIN: Partial<Record<ScheduleHeading, RegExp>> = {
  home: /^home(team)?$/,
  visitor: /^(away|visitors?)(team)?$/,
  'home-score': /^fthg$|^home(score|goals|points|pts|runs)$/,
  'visitor-score': /^ftag$|^(away|visitors?)(score|goals|points|pts|runs)$/,
  round: /^(round|week|wk|matchday)$/,
  date: /date$/,
  neutral: /neutral(site|venue|ground|court|field|location)?$|^n$/,
  overtime: /^(num)?ot$|^overtimes?$/,
};

/** The columns of a table as they are given out, starting with those that the person chose. */
export class ColumnChooser {
  readonly columns: ScheduleColumns = {};
  /** The fields that were told by their values alone. */
  readonly guessed: ScheduleField[] = [];
  readonly #decided = new Set<ScheduleField>();
  readonly #values = new Map<number, string[]>();

  constructor(
    readonly headings: readonly string[],
    readonly rows: readonly ListRow[],
    readonly reading: ScheduleReading,
  ) {
    const { options, found } = reading;
    for (const [field, ref] of Object.entries(options.columns ?? {}) as [
      ScheduleField,
      string | number | null,
    ][]) {
      this.#decided.add(field);
      const index = ref === null ? null : findColumn(ref, headings, found);
      if (index === null) continue;
      if (this.free().includes(index)) this.columns[field] = index;
      else
        found.problems.push({
          row: null,
          text: `Two things cannot both be in ${columnInProse(index, headings)}.`,
        });
    }
  }

  values(index: number): string[] {
    if (!this.#values.has(index)) this.#values.set(index, valuesOf(this.rows, index));
    return this.#values.get(index) ?? [];
  }

  free(): number[] {
    const taken = Object.values(this.columns);
    return [...this.headings.keys()].filter((index) => !taken.includes(index));
  }

  isOpen(field: ScheduleField): boolean {
    return !this.#decided.has(field) && this.columns[field] === undefined;
  }

  suited(meaning: ScheduleHeading, among: readonly number[]): number[] {
    return among.filter((index) => suits(meaning, this.values(index), this.reading));
  }

  /** The free columns whose heading can mean this and can be believed, the likeliest first. */
  headed(meaning: ScheduleHeading, plain = PLAIN[meaning]): number[] {
    const rankAt = (index: number): number =>
      meaningsOf(this.headings[index] ?? '').get(meaning) ?? -1;
    const all = this.free()
      .filter((index) => rankAt(index) >= 0)
      .sort((a, b) => rankAt(a) - rankAt(b));
    const believed = all.filter((index) => plain?.test(headingKey(this.headings[index] ?? '')));
    return [...new Set([...this.suited(meaning, all), ...believed])];
  }

  give(field: ScheduleField, [index]: readonly (number | undefined)[], guessed = false): void {
    if (index === undefined || !this.isOpen(field)) return;
    this.columns[field] = index;
    if (guessed) this.guessed.push(field);
  }
}
