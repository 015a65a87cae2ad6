import type { Fixture } from '../../../src-shared/tournament/view/fixture';
import type { Geometry } from '../../../src-shared/tournament/view/geometry';
import { layoutOf, wholeLayoutOf } from '../bracket/bracket-layout';
import { cutAround, cutFrom } from '../bracket/cuts';
import { EDGE, type BracketLayout } from '../bracket/layout';
import type { Box, Size } from '../bracket/viewport';

/** What the big screen shows of a bracket or of many tables. */

interface BracketShown {
  readonly layout: BracketLayout;
  readonly whole?: BracketLayout | null;
  readonly part?: Box;
  readonly least: number;
}

/** The widest bracket that can be read whole beside a match: eight teams. */
const NARROW = 540;
/** A table's size in ems: its width, a row, and the rows that its headings take. */
const TABLE = { width: 26, row: 2.2, head: 2.2 };

/** All of it if there is room, and otherwise the rounds that matter, around a fixture. */
export function bracketOnItsOwn(geometry: Geometry, { round }: Fixture): BracketShown {
  const layout = layoutOf(geometry, cutAround(geometry, round, 4));
  return { layout, whole: wholeLayoutOf(geometry), least: 0.7 };
}

/** The last three rounds; or before those, a fixture's round and the next, as far as they fit. */
export function bracketBeside(geometry: Geometry, { key, round }: Fixture): BracketShown {
  const layout = layoutOf(geometry, Math.max(4, cutFrom(geometry, round)), 'narrow');
  const [cell, card] = [geometry.cellOf(key), layout.cardOf(key)];
  if (!cell || !card || layout.size.width <= NARROW) return { layout, least: 0 };
  const [next, before] = [cell.next, cell.feeders[0]?.fixture];
  const columns = layout.panels[cell.band]?.columns ?? [];
  const other = layout.cardOf(next ?? before ?? -1) ?? columns.at(-2) ?? card;
  const [left, right] = [Math.min(card.x, other.x), Math.max(card.x, other.x) + card.width];
  const part = { ...card, x: left - EDGE, width: right - left + 2 * EDGE };
  return { layout, part, least: 0 };
}

/** The number of columns in which tables of so many rows come out largest, and their font size. */
export function tableGrid(
  tables: number,
  rows: number,
  room: Size,
): { columns: number; em: number } {
  const grids = Array.from({ length: tables }, (_, n) => {
    const columns = n + 1;
    const height = Math.ceil(tables / columns) * (rows + TABLE.head) * TABLE.row;
    return { columns, em: Math.min(room.width / (columns * TABLE.width), room.height / height) };
  });
  return grids.reduce((best, grid) => (grid.em > best.em ? grid : best));
}
