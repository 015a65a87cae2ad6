import { at } from '../../base/arrays';
import type { Booklet } from './booklet';
import { PENS, STYLES } from './ink';
import { moved, type SketchMark, type Rect, type Sketch } from './sketch';

type Interval = readonly [from: number, to: number];

/** The paper left around a tile, to trim off or to tape over. */
const BORDER = 30;
const CLEAR = 4;

/** The most that one landscape page can show of a poster. */
export function tileSize(booklet: Booklet): { width: number; height: number } {
  const { width, height } = booklet.sizeOf('landscape');
  return { width: width - 2 * BORDER, height: height - 2 * BORDER - 8 };
}

export interface Tile extends Rect {
  /** "Row 1 of 2, column 2 of 3" */
  readonly place: string;
}

/** Cuts a large drawing into pages, between its words and cards and never through one. */
export function addTiles(booklet: Booklet, poster: Sketch, chapter: string): void {
  tilesOf(booklet, poster).forEach((tile, i) => {
    const page = booklet.bare('landscape', i === 0 ? chapter : null);
    for (const mark of poster.marks.flatMap((each) => clipped(each, tile))) {
      page.marks.push(moved(mark, BORDER - tile.x, BORDER - tile.y));
    }
    page.box({ ...tile, x: BORDER, y: BORDER }, { pen: PENS.dashed });
    const advice = 'Trim along the dashes. Tape each column together, then join the columns.';
    page.text(`${chapter} · ${tile.place} · ${advice}`, BORDER, page.height - 26, STYLES.note);
  });
}

/**
 * A line across a whole bracket nearly always meets a card, since each sits level with the gap
 * between the two that feed it. So the poster is cut into columns, and each column in its own way.
 */
export function tilesOf(booklet: Booklet, poster: Sketch): Tile[] {
  const size = tileSize(booklet);
  const areas = poster.marks.flatMap(areaOf);
  const across = areas.map(({ x, width }): Interval => [x, x + width]);
  const columns = cuts(across, poster.width, size.width);
  return columns.flatMap(([left, right], column) => {
    const down = areas
      .filter(({ x }) => x >= left && x < right)
      .map(({ y, height }): Interval => [y, y + height]);
    return cuts(down, poster.height, size.height).map(([top, bottom], row, rows) => ({
      x: left,
      y: top,
      width: right - left,
      height: bottom - top,
      place: `Row ${row + 1} of ${rows.length}, column ${column + 1} of ${columns.length}`,
    }));
  });
}

/** What a cut must miss: a word, or a box with a little room around it for the scissors. */
function areaOf(mark: SketchMark): Rect[] {
  if (mark.kind === 'path') return [];
  const { x, y, width } = mark;
  if (mark.kind === 'text') {
    return [{ x, width, y: y - mark.style.size * 0.8, height: mark.style.size }];
  }
  return [
    { x: x - CLEAR, y: y - CLEAR, width: width + 2 * CLEAR, height: mark.height + 2 * CLEAR },
  ];
}

/** Splits `length` into intervals of at most `most`, cutting between the `spans` where possible. */
function cuts(spans: readonly Interval[], length: number, most: number): Interval[] {
  const lastFirst = spans.toSorted((a, b) => b[0] - a[0]);
  const stretches: Interval[] = [];
  for (let from = 0; from < length;) {
    let to = Math.min(length, from + most);
    for (const [start, end] of lastFirst) if (start < to && to < end) to = start - 0.01;
    if (to < Math.min(length, from + most / 8)) to = Math.min(length, from + most);
    stretches.push([from, to]);
    from = to;
  }
  return stretches;
}

/**
 * The part of a mark inside the window. Lines are cut at its edge; any other mark is kept whole if
 * it starts inside.
 */
function clipped(mark: SketchMark, window: Rect): SketchMark[] {
  const [right, bottom] = [window.x + window.width, window.y + window.height];
  const inside = (x: number, y: number): boolean =>
    x >= window.x && x < right && y >= window.y && y < bottom;
  const clamp = (x: number, y: number): [number, number] => [
    Math.min(right, Math.max(window.x, x)),
    Math.min(bottom, Math.max(window.y, y)),
  ];
  if (mark.kind === 'text') return inside(mark.x, mark.y) ? [mark] : [];
  if (mark.kind === 'box' || mark.fill) {
    const [x, y] = mark.kind === 'box' ? [mark.x, mark.y] : at(mark.points, 0);
    return inside(x, y) ? [mark] : [];
  }
  return mark.points.slice(1).flatMap(([x2, y2], i): SketchMark[] => {
    const [x1, y1] = at(mark.points, i);
    const apart =
      Math.max(x1, x2) < window.x ||
      Math.min(x1, x2) > right ||
      Math.max(y1, y2) < window.y ||
      Math.min(y1, y2) > bottom;
    return apart ? [] : [{ ...mark, points: [clamp(x1, y1), clamp(x2, y2)] }];
  });
}
