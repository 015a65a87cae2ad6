import type { Scoring } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import type { TieBreak } from '../setup/format';

/** One meeting of a table, as one of its teams saw it. */
export interface Encounter {
  readonly opponent: EntrantKey;
  readonly result: 'win' | 'draw' | 'loss';
  /** Null if no score counts for it, as after a walkover. */
  readonly score: { readonly scored: number; readonly conceded: number } | null;
}

/** What tie-breaks go by, and where they say which one decided. */
export interface Tied {
  readonly entrant: EntrantKey;
  readonly encounters: Encounter[];
  buchholz: number;
  /** What set it apart from the entrants level with it. */
  decidedBy: TieBreak | 'seed' | null;
}

/** By entrant key: 1 for the opponents whose matches count. Without it, all do. */
type Opponents = Uint8Array | null;

/** How far ahead it finished in all. Higher is better, even where the lower score wins. */
export function differenceIn(
  encounters: readonly Encounter[],
  { lowWins }: Scoring,
  among: Opponents = null,
): number {
  let total = 0;
  for (const { opponent, score } of encounters) {
    if (score && (!among || among[opponent])) total += score.scored - score.conceded;
  }
  return lowWins ? 0 - total : total;
}

/** Where the lower score wins this goes by the mean, or a walkover would be a perfect round. */
export function scoringIn(
  encounters: readonly Encounter[],
  { lowWins }: Scoring,
  among: Opponents = null,
): number {
  let total = 0;
  let count = 0;
  for (const { opponent, score } of encounters) {
    if (!score || (among && !among[opponent])) continue;
    total += score.scored;
    count++;
  }
  if (!lowWins) return total;
  return count === 0 ? -Number.MAX_SAFE_INTEGER : -total / count;
}

/** Points above or below those of a draw, since the tied entrants need not all have met. */
function recordIn(
  encounters: readonly Encounter[],
  { points }: Scoring,
  among: Uint8Array,
): number {
  let total = 0;
  for (const { opponent, result } of encounters) {
    if (among[opponent] && result !== 'draw') {
      total += (result === 'win' ? points.win : points.loss) - points.draw;
    }
  }
  return total;
}

/** A tie-break that counts every match. By share, totals go by the match. */
function overallMeasure(
  tieBreak: 'difference' | 'scored' | 'buchholz',
  { encounters, buchholz }: Tied,
  scoring: Scoring,
): number {
  if (tieBreak === 'buchholz') return buchholz;
  const matches = scoring.byShare ? Math.max(encounters.length, 1) : 1;
  if (tieBreak === 'difference') return differenceIn(encounters, scoring) / matches;
  // Where low wins, what was scored is a mean already.
  return scoringIn(encounters, scoring) / (scoring.lowWins ? 1 : matches);
}

/**
 * Puts a table's rows in order. Title odds rank millions of tables, so it works in place, on
 * stretches of `rows` that run `from` one place up `to` another.
 */
export class TieBreaker<Row extends Tied> {
  /** What each of `rows` is being ordered by, highest first. */
  readonly measures: Float64Array;
  private readonly tied: Uint8Array;

  /** Every entrant's key is below `keys`. */
  constructor(
    readonly rows: Row[],
    private readonly tieBreaks: readonly TieBreak[],
    private readonly scoring: Scoring,
    keys: number,
  ) {
    this.measures = new Float64Array(rows.length);
    this.tied = new Uint8Array(keys);
  }

  /**
   * Orders rows that are in seed order by their `measures`, and those that are level by the
   * tie-breaks from `step` on. Ties that lie wholly below the first `places` are left unbroken.
   */
  order(from: number, to: number, places: number, step = 0): void {
    const { measures } = this;
    this.sort(from, to);
    for (let start = from, end = from; start < to && start < places; start = end) {
      while (end < to && measures[end] === measures[start]) end++;
      if (end - start > 1) this.untie(start, end, places, step);
    }
  }

  private untie(from: number, to: number, places: number, step: number): void {
    const { rows, measures, tied, scoring } = this;
    const tieBreak = this.tieBreaks[step];
    const amongTied = tieBreak !== 'difference' && tieBreak !== 'scored' && tieBreak !== 'buchholz';
    this.mark(from, to, 1);
    let parted = false;
    for (let place = from; place < to; place++) {
      const row = rows[place] as Row;
      row.decidedBy = tieBreak ?? 'seed';
      if (!tieBreak) continue;
      if (!amongTied) measures[place] = overallMeasure(tieBreak, row, scoring);
      else if (tieBreak === 'head-to-head')
        measures[place] = recordIn(row.encounters, scoring, tied);
      else if (tieBreak === 'head-to-head-scored')
        measures[place] = scoringIn(row.encounters, scoring, tied);
      else measures[place] = differenceIn(row.encounters, scoring, tied);
      parted ||= measures[place] !== measures[from];
    }
    this.mark(from, to, 0);
    // Once the matches among them have parted some, this one is tried afresh on those still level.
    if (tieBreak) this.order(from, to, places, amongTied && parted ? step : step + 1);
  }

  private mark(from: number, to: number, value: number): void {
    for (let place = from; place < to; place++)
      this.tied[(this.rows[place] as Row).entrant] = value;
  }

  /** By insertion, which keeps equals in order and is the quickest way for a table's few rows. */
  private sort(from: number, to: number): void {
    const { rows, measures } = this;
    for (let next = from + 1; next < to; next++) {
      const row = rows[next] as Row;
      const measure = measures[next] ?? 0;
      let place = next;
      for (; place > from && (measures[place - 1] ?? 0) < measure; place--) {
        rows[place] = rows[place - 1] as Row;
        measures[place] = measures[place - 1] ?? 0;
      }
      rows[place] = row;
      measures[place] = measure;
    }
  }
}
