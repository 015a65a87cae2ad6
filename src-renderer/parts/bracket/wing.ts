import { at } from '../../../src-shared/base/arrays';
import type { Geometry } from '../../../src-shared/tournament/view/geometry';

/** Half of a knockout: a semi-final and all that leads to it, in rows from the top of that half. */
export interface Wing {
  readonly root: WingNode;
  /** Each comes after its feeders. */
  readonly nodes: readonly WingNode[];
  /** Each region's name goes above its `row`. */
  readonly regions: readonly { readonly name: string; readonly row: number }[];
  readonly rows: number;
}

export interface WingNode {
  readonly fixture: number;
  /** From 0 at the outer edge. */
  readonly column: number;
  readonly row: number;
  /** The seat that its winner takes. */
  readonly seat: 0 | 1;
  readonly feeders: readonly WingNode[];
}

/** Leaves out the columns before `from`, and keeps `captionRows` clear above each region. */
export function wingOf(
  geometry: Geometry,
  semiFinal: { readonly fixture: number; readonly seat: 0 | 1 },
  from: number,
  captionRows: number,
): Wing {
  const nodes: WingNode[] = [];
  const regions: { name: string; row: number }[] = [];
  let rows = 0;
  const freeRow = (region: string): number => {
    if (region && region !== regions.at(-1)?.name) {
      rows += captionRows;
      regions.push({ name: region, row: rows });
    }
    return rows++;
  };
  const place = ({ fixture, seat }: typeof semiFinal): WingNode => {
    const cell = geometry.cellOf(fixture);
    if (!cell) throw new Error(`Fixture ${fixture} is not in the bracket.`);
    const feeders = cell.feeders.filter(({ column }) => column >= from).map(place);
    const row =
      feeders.length > 0
        ? (at(feeders, 0).row + at(feeders, feeders.length - 1).row) / 2
        : freeRow(cell.region);
    const node = { fixture, column: cell.column - from, row, seat, feeders };
    nodes.push(node);
    return node;
  };
  const root = place(semiFinal);
  return { root, nodes, regions, rows };
}

/** For each column, whether its cards can be tucked: none is level with a card that it would overlap. */
export function tuckedColumns(wings: readonly Wing[]): boolean[] {
  const nodes = wings.flatMap((wing) => wing.nodes);
  const tucked = [false];
  const clears = (row: number, { feeders }: WingNode): boolean =>
    feeders.every(
      (feeder) =>
        Math.abs(feeder.row - row) > 0.99 && (!tucked[feeder.column] || clears(row, feeder)),
    );
  for (let column = 1; column <= at(wings, 0).root.column; column++) {
    tucked.push(nodes.every((node) => node.column !== column || clears(node.row, node)));
  }
  return tucked;
}

/** The nodes whose card or lines reach into the rows from `top` to `bottom`. */
export function nodesBetween({ nodes }: Wing, top: number, bottom: number): WingNode[] {
  return nodes.filter(({ row, feeders }) => {
    const reach = row - (feeders[0]?.row ?? row);
    return row + reach + 1 > top && row - reach < bottom;
  });
}
