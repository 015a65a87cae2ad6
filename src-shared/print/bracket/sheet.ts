import { at } from '../../result';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt } from '../../tournament/view/fixture';
import type { Geometry } from '../../tournament/view/geometry';
import { championOf } from '../../tournament/view/progress';
import type { Booklet, Masthead } from '../draw/booklet';
import { drawStar } from '../draw/emblems';
import { INK, STYLES } from '../draw/ink';
import type { Sketch } from '../draw/sketch';
import { addTiles, countTiles, tileSize } from '../draw/tiles';
import { deckOf, type Deck } from './card';
import { columnsOf, nodesOf, pagesOfBracket, rowsOf, wholeBracket, type Part } from './parts';
import { GAP, TreeDrawing, type Ending } from './tree';

export interface Bracket {
  readonly tournament: Tournament;
  readonly geometry: Geometry;
  readonly masthead: Masthead;
  /** With no results, to be filled in as a prediction. */
  readonly empty: boolean;
}

const POSTER = { scale: 1.7, row: 66, column: 235, title: 110 };
const BAND_NAME = 24;

export function addBracket(booklet: Booklet, bracket: Bracket): void {
  const { tournament, geometry, masthead, empty } = bracket;
  const pages = pagesOfBracket(tournament, geometry);
  const numbers = new Map<number, number>();
  pages.forEach((parts, i) => {
    const nodes = parts.flatMap(({ root, asides }) => [...nodesOf(root), ...asides.flat()]);
    for (const { fixture } of nodes) numbers.set(fixture.index, booklet.pages.length + i + 1);
  });
  const deck = deckOf(tournament, empty, (fixture) => numbers.get(fixture));

  pages.forEach((parts, i) => {
    const detail = pages.length > 1 ? at(parts, 0).name : masthead.detail;
    if (i === 0) booklet.open({ ...masthead, detail }, 'landscape');
    else booklet.turn(detail, 17);
    const sketch = booklet.sketch(booklet.room);
    const tiny = parts.length === 1 && nodesOf(at(parts, 0).root).length <= 3;
    drawParts(sketch, parts, bracket, deck, tiny ? 1.45 : 1);
    drawKey(sketch, empty, pages.length > 1);
    booklet.put(sketch);
  });
}

/** The whole bracket on as many pages, two by two at least, as keep it large. */
export function addPoster(booklet: Booklet, bracket: Bracket): void {
  const { tournament, geometry, masthead, empty } = bracket;
  const parts = wholeBracket(tournament, geometry);
  const tile = tileSize(booklet);
  const wings = (part: Part): number => (part.mirrored ? 2 : 1);
  const rows = parts.reduce((sum, part) => sum + weightOf(part) / wings(part), 0);
  const columns = Math.max(...parts.map((part) => (depthOf(part) - 1) * wings(part) + 1));
  const across = Math.max(2, Math.ceil((columns * POSTER.column) / tile.width));
  const down = Math.max(2, Math.ceil((rows * POSTER.row + POSTER.title) / tile.height));
  const deck = deckOf(tournament, empty, () => undefined);
  const drawn = (share: number): Sketch => {
    const poster = booklet.sketch(down * tile.height * share, across * tile.width * share);
    const line = { x: 16, width: tile.width * 0.6 };
    poster.fit(masthead.title, { ...line, y: 12, height: 56 }, { voice: 'heading', size: 48 });
    poster.fit(masthead.detail, { ...line, y: 72, height: 20 }, { ...STYLES.note, size: 17 });
    const body = booklet.sketch(poster.height - POSTER.title - 12, poster.width - 32);
    drawParts(body, parts, bracket, deck, POSTER.scale);
    poster.place(body, 16, POSTER.title);
    return poster;
  };
  // A cut must fall between words, so tiles come out short: shrink until no sliver is left over.
  let poster = drawn(0.95);
  for (let share = 0.9; share > 0.7 && countTiles(booklet, poster) > across * down; share -= 0.05) {
    poster = drawn(share);
  }
  addTiles(booklet, poster, masthead.chapter);
}

function depthOf({ root }: Part): number {
  return columnsOf(nodesOf(root)).length;
}

/** A part's share of the height, with room for its heads and its champion. */
function weightOf(part: Part): number {
  return Math.max(rowsOf(part.root), part.crowned ? 3 : 1) + 1;
}

function drawParts(
  sketch: Sketch,
  parts: readonly Part[],
  bracket: Bracket,
  deck: Deck,
  scale: number,
): void {
  const weight = parts.reduce((sum, part) => sum + weightOf(part), 0);
  // Columns line up from part to part, which also leaves a poster gaps to be cut along.
  const step = (sketch.width + GAP * scale) / Math.max(...parts.map(depthOf));
  let y = 0;
  for (const part of parts) {
    const height = (sketch.height * weightOf(part)) / weight;
    const named = parts.length > 1 ? BAND_NAME * scale : 0;
    const style = { voice: 'heading', size: 11 * scale, colour: INK.accent } as const;
    if (named) sketch.text(part.name, 0, y + named / 2, style);
    const width = step * depthOf(part) - GAP * scale;
    const area = { x: 0, y: y + named, width, height: height - named };
    new TreeDrawing(sketch, part, area, deck, scale).draw(
      endingOf(part, bracket, deck, parts.length > 1),
    );
    y += height;
  }
}

function endingOf(
  part: Part,
  { tournament, geometry, empty }: Bracket,
  deck: Deck,
  together: boolean,
): Ending {
  if (part.crowned) return { champion: empty ? '' : (championOf(tournament)?.name ?? '') };
  if (together) return null;
  // The losers' side has no line onward: its winner goes to the grand final.
  const finals = part.last.stage.sections.find(({ kind }) => kind === 'finals')?.rounds[0]?.first;
  let next = geometry.cellOf(part.last.index)?.next ?? finals;
  while (next !== undefined && fixtureAt(tournament, next).number === null) {
    next = geometry.cellOf(next)?.next ?? undefined;
  }
  if (next === undefined) return null;
  return {
    onward: `Winner goes on to match ${fixtureAt(tournament, next).number}, page ${deck.pageOf(next)}`,
  };
}

/** Set in the footer's line, between its two ends. */
function drawKey(sketch: Sketch, empty: boolean, split: boolean): void {
  const parts = [
    ...(empty ? [] : ['an upset', 'F: forfeit']),
    'H: Home',
    'each card has its match number on the left, and a seed before each name',
    ...(split ? ['p.2: from page 2'] : []),
  ];
  const y = sketch.height + 16;
  const width = sketch.text(parts.join(' · '), sketch.width / 2, y, {
    ...STYLES.note,
    size: 7.5,
    align: 'centre',
  });
  if (!empty) drawStar(sketch, (sketch.width - width) / 2 - 5.5, y, 3.4);
}
