import { at } from '../../../src-shared/base/arrays';
import type {
  BracketBand,
  BracketCell,
  BracketPoint,
  Geometry,
} from '../../../src-shared/tournament/view/geometry';
import { firstShownColumn } from './cuts';
import {
  CARDS,
  EDGE,
  headingsOver,
  lineOf,
  pathBetween,
  TUCK,
  type BracketLayout,
  type BracketLook,
  type Card,
  type CardBox,
  type Panel,
} from './layout';

const { height, caption: CAPTION, leastZoom } = CARDS.full;
const BAND_HEAD = 84;
const PLATE_HEIGHT = 116;
/** Beside a match there is height to spare once the bracket is down to three rounds. */
const SPREAD_ROW = 124;

const WIDTHS = {
  full: { card: 222, gap: 34, plate: 150 },
  sketch: { card: 140, gap: 18, plate: 0 },
  narrow: { card: 196, gap: 22, plate: 0 },
};

/** A band without its columns before `from`, and without the gaps that they leave between rows. */
interface ShownBand extends Pick<BracketBand, 'rows' | 'captions' | 'cells'> {
  readonly from: number;
  rowOf(point: Omit<BracketPoint, 'fixture'>): number;
}

/** From left to right, with the sides of a double knockout one above the other. */
export function oneWayLayout(geometry: Geometry, cut: number, look: BracketLook): BracketLayout {
  const { card: width, gap, plate } = WIDTHS[look];
  const parts = geometry.bands.map((band) => shownBandOf(geometry, band, cut));
  const finalKey = at(geometry.bands, 0).columns.at(-1)?.fixtures[0] ?? 0;
  const tucked = look === 'narrow' ? tuckedColumn(geometry, parts, finalKey) : null;
  const pitch = tucked === null ? CARDS.full.row : SPREAD_ROW;
  const xOf = (column: number): number =>
    column === tucked ? xOf(column - 1) + TUCK * width : EDGE + column * (width + gap);

  let bottom = EDGE;
  const panels = geometry.bands.map(({ name, columns }, band): Panel => {
    const { from, rows } = at(parts, band);
    const y = band === 0 ? bottom : bottom + BAND_HEAD;
    bottom = y + Math.max(rows * pitch, PLATE_HEIGHT);
    const rounds = columns.slice(from);
    const lefts = rounds.map((_, column) => xOf(column));
    const headings = headingsOver(lefts, width);
    return { name, y, columns: rounds.map((round, n) => ({ round, ...at(headings, n) })) };
  });

  const boxOf = (band: number, point: Omit<BracketPoint, 'fixture'>): CardBox => ({
    x: xOf(point.column - at(parts, band).from),
    y: at(panels, band).y + at(parts, band).rowOf(point) * pitch,
    width,
    height,
    compact: false,
  });
  const placed = look === 'narrow' || parts.some(({ from }) => from > 0);
  const card = (cell: BracketCell): Card => {
    const box = boxOf(cell.band, cell);
    const links = cell.feeders
      .filter(({ column }) => column >= at(parts, cell.band).from)
      .map((feeder) => ({ seat: feeder.seat, path: pathBetween(boxOf(cell.band, feeder), box) }));
    return { ...box, fixture: cell.fixture, placed, links };
  };
  const cardOf = (fixture: number): Card | null => {
    const cell = geometry.cellOf(fixture);
    return cell && cell.column >= at(parts, cell.band).from ? card(cell) : null;
  };

  const final = cardOf(finalKey);
  const champion = final && plate > 0 ? plateBeside(final, gap, plate) : null;
  const boxes = [...panels.flatMap(({ columns }) => columns), ...(champion ? [champion] : [])];
  return {
    size: {
      width: Math.max(...boxes.map((box) => box.x + box.width)) + EDGE,
      height: bottom + EDGE / 2,
    },
    leastZoom,
    winged: false,
    panels,
    captions: parts.flatMap(({ captions }, band) =>
      captions.map(({ text, ...point }) => {
        const { x, y } = boxOf(band, point);
        return { text, x, y: y - CAPTION, width, height: CAPTION, align: 'left' as const };
      }),
    ),
    plate: champion,
    cardsBetween: (top, below) =>
      parts.flatMap((part, band) => {
        const { y } = at(panels, band);
        return part.cells((top - y) / pitch, (below - y) / pitch).map(card);
      }),
    cardOf,
  };
}

function plateBeside(final: CardBox, gap: number, width: number): BracketLayout['plate'] {
  const [edge, line] = [final.x + final.width, lineOf(final)];
  const path = `M${edge} ${line}H${edge + gap}`;
  return { x: edge + gap, y: line - PLATE_HEIGHT / 2, width, height: PLATE_HEIGHT, path };
}

/** The third of three columns, if the final fits between the semi-finals with nothing below it. */
function tuckedColumn(geometry: Geometry, parts: ShownBand[], finalKey: number): number | null {
  const { from, rowOf, captions } = at(parts, 0);
  const final = geometry.cellOf(finalKey);
  if (!final || final.feeders.length < 2 || parts.length > 1 || final.column - from > 2)
    return null;
  const clear = final.feeders.every((feeder) => Math.abs(rowOf(feeder) - rowOf(final)) >= 1);
  const alone = captions.every(({ column }) => column !== final.column);
  return clear && alone ? final.column - from : null;
}

function shownBandOf(geometry: Geometry, band: BracketBand, cut: number): ShownBand {
  const from = firstShownColumn(band, cut);
  if (from === 0) return { ...band, from, rowOf: ({ row }) => row };

  const columns = band.columns
    .slice(from)
    .map(({ fixtures }) => fixtures.flatMap((key) => geometry.cellOf(key) ?? []));
  const gaps = columns.flatMap((cells) =>
    cells.slice(1).map(({ row }, n) => row - at(cells, n).row),
  );
  const tree = columns.flat();
  const [gap, top] = [Math.min(...gaps), Math.min(...tree.map(({ row }) => row))];
  const closedUp = (row: number): number => (row - top) / gap;

  // The third-place match hangs below the final, and keeps its distance from it.
  const final = at(tree, tree.length - 1);
  const hangs = ({ column, row }: Omit<BracketPoint, 'fixture'>): boolean =>
    column === final.column && row > final.row;
  const rowOf = (point: Omit<BracketPoint, 'fixture'>): number =>
    hangs(point) ? closedUp(final.row) + point.row - final.row : closedUp(point.row);
  const captions = band.captions.filter(hangs);
  const cells = [...tree, ...captions.flatMap(({ row }) => band.cells(row, row + 1).filter(hangs))];
  return { from, rowOf, captions, rows: Math.max(...cells.map(rowOf)) + 1, cells: () => cells };
}
