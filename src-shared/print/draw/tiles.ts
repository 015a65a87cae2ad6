import { at } from '../../result';
import type { Booklet } from './booklet';
import { PENS, STYLES } from './ink';
import { moved, type Mark, type Rect, type Sketch, type TextMark } from './sketch';

type Span = readonly [from: number, to: number];

/** The paper left around a tile, to trim off or to tape over. */
const BORDER = 30;

/** The most that one landscape page can show of a poster. */
export function tileSize(booklet: Booklet): { width: number; height: number } {
  const { width, height } = booklet.sizeOf('landscape');
  return { width: width - 2 * BORDER, height: height - 2 * BORDER - 8 };
}

/** Cuts a large drawing into pages, between its words and never through one. */
export function addTiles(booklet: Booklet, poster: Sketch, chapter: string): void {
  const { columns, rows } = gridOf(booklet, poster);
  rows.forEach(([top, bottom], row) => {
    const band = { x: 0, y: top, width: poster.width, height: bottom - top };
    const marks = poster.marks.flatMap((mark) => clipped(mark, band));
    columns.forEach(([left, right], column) => {
      const window = { ...band, x: left, width: right - left };
      const page = booklet.bare('landscape', row + column === 0 ? chapter : null);
      for (const mark of marks.flatMap((each) => clipped(each, window))) {
        page.marks.push(moved(mark, BORDER - left, BORDER - top));
      }
      page.box({ ...window, x: BORDER, y: BORDER }, { pen: PENS.dashed });
      const place = `Row ${row + 1} of ${rows.length}, column ${column + 1} of ${columns.length}`;
      const advice = 'Trim along the dashes, and tape edge to edge.';
      page.text(`${chapter} · ${place} · ${advice}`, BORDER, page.height - 26, STYLES.note);
    });
  });
}

export function countTiles(booklet: Booklet, poster: Sketch): number {
  const { columns, rows } = gridOf(booklet, poster);
  return columns.length * rows.length;
}

function gridOf(booklet: Booklet, poster: Sketch): { columns: Span[]; rows: Span[] } {
  const size = tileSize(booklet);
  const texts = poster.marks.filter((mark) => mark.kind === 'text');
  return {
    columns: cuts(texts.map(acrossOf), poster.width, size.width),
    rows: cuts(texts.map(downOf), poster.height, size.height),
  };
}

function acrossOf({ x, width }: TextMark): Span {
  return [x, x + width];
}

function downOf({ y, style }: TextMark): Span {
  return [y - style.size * 0.8, y + style.size * 0.2];
}

/** Stretches of at most `most`, each ending as late as it can in a gap between the spans. */
function cuts(spans: readonly Span[], length: number, most: number): Span[] {
  const lastFirst = spans.toSorted((a, b) => b[0] - a[0]);
  const stretches: Span[] = [];
  for (let from = 0; from < length;) {
    let to = Math.min(length, from + most);
    for (const [start, end] of lastFirst) if (start < to && to < end) to = start - 0.01;
    if (to < Math.min(length, from + most / 3)) to = Math.min(length, from + most);
    stretches.push([from, to]);
    from = to;
  }
  return stretches;
}

/** What of a mark lies in the window. Lines are cut at its edge; all else goes by where it starts. */
function clipped(mark: Mark, window: Rect): Mark[] {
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
  return mark.points.slice(1).flatMap(([x2, y2], i): Mark[] => {
    const [x1, y1] = at(mark.points, i);
    const apart =
      Math.max(x1, x2) < window.x ||
      Math.min(x1, x2) > right ||
      Math.max(y1, y2) < window.y ||
      Math.min(y1, y2) > bottom;
    return apart ? [] : [{ ...mark, points: [clamp(x1, y1), clamp(x2, y2)] }];
  });
}
