import { at } from '../../base/arrays';
import {
  firstFixtureOf,
  fixtureOfSeat,
  sourceIndex,
  sourceKind,
  type FixtureKey,
  type Plan,
  type Round,
  type SeatKey,
  type Stage,
} from '../layout/plan';
import type { Tournament } from '../tournament';

/**
 * The bracket as it is drawn on paper, from left to right, for the screen and the printer alike.
 * A column is a round; a row is the height of one fixture with the space below it, and may be
 * fractional. Byes keep their place, and no result moves anything.
 */
export interface Geometry {
  /** Separate trees, to be stacked: one, or the winners' side with the grand final and the losers'. */
  readonly bands: readonly BracketBand[];
  /** Null for a fixture of the tables. */
  cellOf(fixture: FixtureKey): BracketCell | null;
}

export interface BracketBand {
  /** Empty when there is only one. */
  readonly name: string;
  /** The round that heads each column. */
  readonly columns: readonly Round[];
  /** Its height. Rows count from 0 in each band. */
  readonly rows: number;
  readonly captions: readonly Caption[];
  /** All its cells, or those whose fixture or connectors reach into the rows from `top` to `bottom`. */
  cells(top?: number, bottom?: number): BracketCell[];
}

/** Names a region or the third-place match. The half row above `row` is kept clear for it. */
interface Caption {
  readonly text: string;
  readonly column: number;
  readonly row: number;
  /** The height of what it names. */
  readonly rows: number;
}

export interface BracketPoint {
  readonly fixture: FixtureKey;
  readonly column: number;
  /** Of its top edge. */
  readonly row: number;
}

export interface BracketCell extends BracketPoint {
  readonly band: number;
  /** Empty outside the regions. */
  readonly region: string;
  /** Draw a connector from each of these, whose winner takes the upper (0) or lower (1) seat. */
  readonly feeders: readonly (BracketPoint & { readonly seat: 0 | 1 })[];
  /** The fixture that its own connector leads to. */
  readonly next: FixtureKey | null;
}

const CAPTION_ROWS = 0.5;
const known = new WeakMap<Plan, Geometry>();

/** Null for a league or a Swiss without play-offs. */
export function geometryOf(tournament: Tournament): Geometry | null {
  const { plan } = tournament.journal;
  const stage = plan.stages.find(({ kind }) => kind === 'bracket');
  if (!stage) return null;
  const geometry = known.get(plan) ?? new Drawing(plan, stage);
  known.set(plan, geometry);
  return geometry;
}

class Drawing implements Geometry {
  readonly bands: BracketBand[] = [];
  private readonly rows: Float64Array;
  private readonly columns = new Map<Round, number>();

  constructor(
    private readonly plan: Plan,
    stage: Stage,
  ) {
    this.rows = new Float64Array(plan.places.length);
    const lower = stage.rounds.filter((round) => this.bandOf(firstFixtureOf(round)) === 1);
    const upper = stage.rounds.filter((round) => this.bandOf(firstFixtureOf(round)) === 0);
    this.addBand(lower.length > 0 ? at(stage.sections, 0).name : '', upper);
    if (lower.length > 0) this.addBand(at(stage.sections, 1).name, lower);
  }

  readonly cellOf = (fixture: FixtureKey): BracketCell | null =>
    this.plan.places[fixture]?.stage.kind === 'bracket' ? this.cell(fixture) : null;

  private cell(fixture: FixtureKey): BracketCell {
    const feeders: (BracketPoint & { seat: 0 | 1 })[] = [];
    for (const seat of [0, 1] as const) {
      const feeder = this.feeder(2 * fixture + seat);
      if (feeder < 0) continue;
      const row = at(this.rows, feeder);
      feeders.push({ fixture: feeder, column: this.columnOf(feeder), row, seat });
    }
    const onward = at(this.plan.winnerSeats, fixture);
    const { section } = at(this.plan.places, fixture);
    return {
      fixture,
      column: this.columnOf(fixture),
      row: at(this.rows, fixture),
      band: this.bandOf(fixture),
      region: section.kind === 'region' ? section.name : '',
      feeders,
      next: onward >= 0 && this.feeder(onward) === fixture ? fixtureOfSeat(onward) : null,
    };
  }

  private columnOf(fixture: FixtureKey): number {
    return this.columns.get(at(this.plan.places, fixture).round) ?? 0;
  }

  private bandOf(fixture: FixtureKey): number {
    return at(this.plan.places, fixture).section.kind === 'losers' ? 1 : 0;
  }

  /** The fixture of the same band whose winner takes a seat, or -1. */
  private feeder(seat: SeatKey): FixtureKey {
    const source = at(this.plan.sources, seat);
    if (sourceKind(source) !== 'winner') return -1;
    return this.bandOf(sourceIndex(source)) === this.bandOf(fixtureOfSeat(seat))
      ? sourceIndex(source)
      : -1;
  }

  private addBand(name: string, rounds: readonly Round[]): void {
    const { places } = this.plan;
    const third = rounds.find(
      (round) => at(places, firstFixtureOf(round)).section.kind === 'third-place',
    );
    const columns = rounds.filter((round) => round !== third);
    columns.forEach((round, column) => this.columns.set(round, column));

    // A fixture that nothing feeds takes the next free row; any other sits between its feeders.
    const captions: { text: string; column: number; row: number; rows: number }[] = [];
    let rows = 0;
    const place = (fixture: FixtureKey): number => {
      const upper = this.feeder(2 * fixture);
      const lower = this.feeder(2 * fixture + 1);
      if (upper >= 0 || lower >= 0) {
        const top = place(upper >= 0 ? upper : lower);
        return (this.rows[fixture] = upper >= 0 && lower >= 0 ? (top + place(lower)) / 2 : top);
      }
      const { section } = at(places, fixture);
      if (section.kind === 'region') {
        if (captions.at(-1)?.text !== section.name) {
          rows += CAPTION_ROWS;
          captions.push({ text: section.name, column: 0, row: rows, rows: 0 });
        }
        at(captions, captions.length - 1).rows++;
      }
      return (this.rows[fixture] = rows++);
    };
    const finalRow = place(firstFixtureOf(at(columns, columns.length - 1)));
    if (third) {
      const row = (this.rows[firstFixtureOf(third)] = finalRow + 1 + CAPTION_ROWS);
      this.columns.set(third, columns.length - 1);
      captions.push({ text: third.name, column: columns.length - 1, row, rows: 1 });
      rows = Math.max(rows, row + 1);
    }
    const cells = (top = 0, bottom = Infinity): BracketCell[] =>
      this.cellsBetween(rounds, top, bottom);
    this.bands.push({ name, columns, rows, captions, cells });
  }

  private cellsBetween(rounds: readonly Round[], top: number, bottom: number): BracketCell[] {
    const cells: BracketCell[] = [];
    for (const { fixtures } of rounds) {
      for (const fixture of fixtures) {
        const row = at(this.rows, fixture);
        const upper = this.feeder(2 * fixture);
        const reach = upper < 0 ? 0 : row - at(this.rows, upper);
        if (row + reach + 1 > top && row - reach < bottom) cells.push(this.cell(fixture));
      }
    }
    return cells;
  }
}
