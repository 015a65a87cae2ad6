import { at } from '../../../src-shared/result';
import type { Round } from '../../../src-shared/tournament/view/fixture';
import type { Band, Cell, Geometry, Point } from '../../../src-shared/tournament/view/geometry';
import type { Box, Size } from './view';

/** The bracket's columns and rows as boxes and lines, in pixels at a zoom of 1. */

const CARD_HEIGHT = 74;
/** The line of small print above a card's two slots. */
const CARD_TOP = 20;

const ROW = 84;
const EDGE = 14;
const BAND_HEAD = 84;
const PLATE_HEIGHT = 116;
const LINE_Y = (CARD_TOP + CARD_HEIGHT) / 2;

/** A sketch shows only the draw: it needs no room for scores, nor for the champion. */
const WIDTHS = {
  full: { card: 222, gap: 34, plate: 150 },
  sketch: { card: 140, gap: 18, plate: 0 },
};

export interface Card extends Box {
  readonly fixture: number;
  /** An SVG path from each fixture whose winner takes one of its slots. */
  readonly links: readonly { readonly slot: 0 | 1; readonly path: string }[];
}

interface Panel {
  readonly name: string;
  /** Of its first row. */
  readonly y: number;
  readonly columns: readonly { readonly round: Round; readonly x: number }[];
}

export interface Sheet {
  readonly size: Size;
  /** Whether earlier rounds are left out. */
  readonly cut: boolean;
  readonly panels: readonly Panel[];
  readonly captions: readonly { readonly text: string; readonly x: number; readonly y: number }[];
  /** Where the champion's name goes, and the line that leads to it. */
  readonly plate: (Box & { readonly path: string }) | null;
  readonly cardWidth: number;
  cardsBetween(top: number, bottom: number): Card[];
  /** Null for a fixture that is not on this sheet. */
  cardOf(fixture: number): Card | null;
}

/** A band from one of its columns on, with its rows closed up. */
interface Part extends Pick<Band, 'rows' | 'captions' | 'cells'> {
  readonly from: number;
  rowOf(point: Point): number;
}

/** Leaves out the early rounds that hold more than `widest` fixtures. */
export function sheetOf(
  geometry: Geometry,
  widest = Infinity,
  look: keyof typeof WIDTHS = 'full',
): Sheet {
  const { card: width, gap, plate } = WIDTHS[look];
  const xOf = (column: number): number => EDGE + column * (width + gap);
  const parts = geometry.bands.map((band) => partOf(geometry, band, widest));
  let bottom = EDGE;
  const panels = geometry.bands.map(({ name, columns }, band): Panel => {
    const { from, rows } = at(parts, band);
    const y = band === 0 ? bottom : bottom + BAND_HEAD;
    bottom = y + Math.max(rows * ROW, PLATE_HEIGHT);
    return { name, y, columns: columns.slice(from).map((round, n) => ({ round, x: xOf(n) })) };
  });

  const corner = (band: number, point: Point): { x: number; y: number } => ({
    x: xOf(point.column - at(parts, band).from),
    y: at(panels, band).y + at(parts, band).rowOf(point) * ROW,
  });
  const card = (cell: Cell): Card => {
    const { x, y } = corner(cell.band, cell);
    const links = cell.feeders
      .filter(({ column }) => column >= at(parts, cell.band).from)
      .map((feeder) => {
        const start = corner(cell.band, feeder);
        const bend = x - gap / 2;
        const path = `M${start.x + width} ${start.y + LINE_Y}H${bend}V${y + LINE_Y}H${x}`;
        return { slot: feeder.slot, path };
      });
    return { fixture: cell.fixture, x, y, width, height: CARD_HEIGHT, links };
  };
  const cardOf = (fixture: number): Card | null => {
    const cell = geometry.cellOf(fixture);
    return cell && cell.column >= at(parts, cell.band).from ? card(cell) : null;
  };

  const final = cardOf(at(panels, 0).columns.at(-1)?.round.first ?? 0) ?? { x: 0, y: 0 };
  const [plateX, lineY] = [final.x + width + gap, final.y + LINE_Y];
  const path = `M${final.x + width} ${lineY}H${plateX}`;
  const across = Math.max(...panels.map(({ columns }) => xOf(columns.length - 1) + width));
  return {
    size: { width: Math.max(across, plate && plateX + plate) + EDGE, height: bottom + EDGE / 2 },
    cut: parts.some(({ from }) => from > 0),
    panels,
    captions: parts.flatMap(({ captions }, band) =>
      captions.map(({ text, ...place }) => ({ text, ...corner(band, { ...place, fixture: -1 }) })),
    ),
    plate:
      plate > 0
        ? { x: plateX, y: lineY - PLATE_HEIGHT / 2, width: plate, height: PLATE_HEIGHT, path }
        : null,
    cardWidth: width,
    cardsBetween: (top, below) =>
      parts.flatMap((part, band) => {
        const { y } = at(panels, band);
        return part.cells((top - y) / ROW, (below - y) / ROW).map(card);
      }),
    cardOf,
  };
}

function partOf(geometry: Geometry, band: Band, widest: number): Part {
  const from = band.columns.findLastIndex(({ count }) => count > widest) + 1;
  if (from === 0) return { ...band, from, rowOf: ({ row }) => row };

  const columns = band.columns
    .slice(from)
    .map(({ first, count }) =>
      Array.from({ length: count }, (_, place) => geometry.cellOf(first + place) ?? []).flat(),
    );
  const gaps = columns.flatMap((cells) =>
    cells.slice(1).map(({ row }, n) => row - at(cells, n).row),
  );
  const tree = columns.flat();
  const [gap, top] = [Math.min(...gaps), Math.min(...tree.map(({ row }) => row))];
  const closedUp = (row: number): number => (row - top) / gap;

  // The third-place match hangs below the final, and keeps its distance from it.
  const final = at(tree, tree.length - 1);
  const hangs = ({ column, row }: Omit<Point, 'fixture'>): boolean =>
    column === final.column && row > final.row;
  const rowOf = (point: Point): number =>
    hangs(point) ? closedUp(final.row) + point.row - final.row : closedUp(point.row);
  const captions = band.captions.filter(hangs);
  const cells = [...tree, ...captions.flatMap(({ row }) => band.cells(row, row + 1).filter(hangs))];
  return { from, rowOf, captions, rows: Math.max(...cells.map(rowOf)) + 1, cells: () => cells };
}

/** The choices of `widest` that leave something out, largest first. */
export function cutsOf({ bands }: Geometry): number[] {
  const widest = Math.max(...bands.flatMap(({ columns }) => columns.map(({ count }) => count)));
  return [32, 16, 8, 4].filter((cut) => cut < widest && widest > 8);
}

/** Late in a large bracket, its fixtures lie screens apart unless the early rounds are left out. */
export function cutAround(geometry: Geometry, round: Round, least: number): number {
  const toCome = geometry.bands
    .flatMap(({ columns }) => columns)
    .filter(({ first }) => first >= round.first);
  const needed = Math.max(least, ...toCome.map(({ count }) => 2 * count));
  return cutsOf(geometry).findLast((cut) => cut >= needed) ?? Infinity;
}
