import { at } from '../../base/arrays';
import { formatChance } from '../../base/words';
import { UPSET_BELOW } from '../../match/upset';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt } from '../../tournament/view/fixture';
import type { Geometry } from '../../tournament/view/geometry';
import { championOf } from '../../tournament/view/progress';
import type { Booklet, Masthead } from '../draw/booklet';
import { drawStar } from '../draw/emblems';
import { INK, STYLES } from '../draw/ink';
import type { Sketch } from '../draw/sketch';
import { addTiles, tileSize, tilesOf } from '../draw/tiles';
import { cardContextOf, type CardContext } from './card';
import {
  columnsOf,
  nodesOf,
  pagesOfBracket,
  rowsOf,
  wholeBracket,
  type BracketPart,
} from './parts';
import { favouritesOf } from './favourites';
import { entryFormBlock } from './prediction';
import { GAPS, TreeDrawing, type PartHeading } from './tree';

export interface Bracket {
  readonly tournament: Tournament;
  readonly geometry: Geometry;
  readonly masthead: Masthead;
  /** With no results, to be filled in as a prediction. */
  readonly empty: boolean;
  readonly chances: boolean;
}

const POSTER = { scale: 1.7, row: 66, column: 235, title: 110 };
const BAND_NAME = 24;
/** A bracket of one tree and up to so many rounds can share an upright page. */
const INLINE = { columns: 4, row: 46 };

export function addBracket(booklet: Booklet, bracket: Bracket): void {
  const { tournament, geometry, masthead, empty } = bracket;
  const pages = pagesOfBracket(tournament, geometry);
  const numbers = new Map<number, number>();
  pages.forEach((parts, i) => {
    const nodes = parts.flatMap(({ root, asides }) => [...nodesOf(root), ...asides.flat()]);
    for (const { fixture } of nodes) numbers.set(fixture.key, booklet.pages.length + i + 1);
  });
  const context = cardContextOf(tournament, empty, (fixture) => numbers.get(fixture));

  pages.forEach((parts, i) => {
    const detail = pages.length > 1 ? at(parts, 0).name : masthead.detail;
    if (i === 0) booklet.open({ ...masthead, detail }, 'landscape');
    else booklet.turn(detail, 17);
    if (empty && i === 0) booklet.put(entryFormBlock(booklet.sketch(), tournament));
    const sketch = booklet.sketch(booklet.room);
    const tiny = parts.length === 1 && nodesOf(at(parts, 0).root).length <= 3;
    drawParts(sketch, parts, bracket, context, tiny ? 1.45 : 1);
    drawKey(sketch, parts, context, sketch.height + 16);
    booklet.put(sketch);
  });
}

/** A small bracket goes below what is on the page, and a larger one on pages of its own. */
export function followWithBracket(booklet: Booklet, bracket: Bracket): void {
  const { tournament, geometry, masthead, empty } = bracket;
  const [part, ...others] = pagesOfBracket(tournament, geometry).flat();
  if (!part || others.length > 0 || part.mirrored || depthOf(part) > INLINE.columns) {
    return addBracket(booklet, bracket);
  }
  booklet.follow(masthead);
  const context = cardContextOf(tournament, empty, () => undefined);
  const sketch = booklet.sketch((weightOf(part) + 2 * part.asides.length) * INLINE.row);
  drawParts(sketch, [part], bracket, context, 1);
  drawKey(sketch, [part], context, sketch.height + 6);
  sketch.height += 12;
  booklet.flow([sketch]);
}

/** The whole bracket as a poster, on at least two pages by two, and more if it needs them. */
export function addPoster(booklet: Booklet, bracket: Bracket): void {
  const { tournament, geometry, masthead, empty } = bracket;
  const parts = wholeBracket(tournament, geometry);
  const tile = tileSize(booklet);
  const wings = (part: BracketPart): number => (part.mirrored ? 2 : 1);
  const rows = parts.reduce((sum, part) => sum + weightOf(part) / wings(part), 0);
  const columns = Math.max(...parts.map((part) => (depthOf(part) - 1) * wings(part) + 1));
  const across = Math.max(2, Math.ceil((columns * POSTER.column) / tile.width));
  const down = Math.max(2, Math.ceil((rows * POSTER.row + POSTER.title) / tile.height));
  const context = cardContextOf(tournament, empty, () => undefined);
  const drawn = (share: number): Sketch => {
    const poster = booklet.sketch(down * tile.height * share, across * tile.width * share);
    const body = booklet.sketch(poster.height - POSTER.title - 12, poster.width - 32);
    drawParts(body, parts, bracket, context, POSTER.scale);
    poster.place(body, 16, POSTER.title);
    // The title stays on the first page, or it would stand in the way of the first cut.
    const line = { x: 16, width: at(tilesOf(booklet, poster), 0).width - 32 };
    poster.fit(masthead.title, { ...line, y: 12, height: 56 }, { role: 'heading', size: 48 });
    poster.fit(masthead.detail, { ...line, y: 72, height: 20 }, { ...STYLES.note, size: 17 });
    return poster;
  };
  // Tiles are cut between cards, so each holds less than a page. Shrink the poster until it fits
  // the planned number of pages, or else take the size that needs the fewest.
  let poster = drawn(0.95);
  let tiles = tilesOf(booklet, poster).length;
  for (let share = 0.9; share > 0.7 && tiles > across * down; share -= 0.05) {
    const smaller = drawn(share);
    const fewer = tilesOf(booklet, smaller).length;
    if (fewer < tiles) [poster, tiles] = [smaller, fewer];
  }
  addTiles(booklet, poster, masthead.chapter);
}

function depthOf({ root }: BracketPart): number {
  return columnsOf(nodesOf(root)).length;
}

/** A part's share of the height, with room for its round headings and its champion. */
function weightOf(part: BracketPart): number {
  return Math.max(rowsOf(part.root), part.showsChampion ? 3 : 1) + 1;
}

function drawParts(
  sketch: Sketch,
  parts: readonly BracketPart[],
  bracket: Bracket,
  context: CardContext,
  scale: number,
): void {
  const weight = parts.reduce((sum, part) => sum + weightOf(part), 0);
  // Columns line up from part to part, which also leaves a poster gaps to be cut along.
  const gap = GAPS.usual * scale;
  const step = (sketch.width + gap) / Math.max(...parts.map(depthOf));
  let y = 0;
  for (const part of parts) {
    const height = (sketch.height * weightOf(part)) / weight;
    const named = parts.length > 1 ? BAND_NAME * scale : 0;
    const style = { role: 'heading', size: 11 * scale, colour: INK.accent } as const;
    if (named) sketch.text(part.name, 0, y + named * 0.55, style);
    const width = step * depthOf(part) - gap;
    const area = { x: 0, y: y + named, width, height: height - named };
    new TreeDrawing(sketch, part, area, context, scale).draw(
      endingOf(part, bracket, context, parts.length > 1),
    );
    y += height;
  }
}

function endingOf(
  part: BracketPart,
  { tournament, geometry, empty, chances }: Bracket,
  context: CardContext,
  together: boolean,
): PartHeading {
  if (part.showsChampion) {
    const champion = empty ? '' : (championOf(tournament)?.name ?? '');
    // Only two wings leave room for the favourites, in the middle.
    return { champion, favourites: chances && part.mirrored ? favouritesOf(tournament) : [] };
  }
  if (together) return null;
  // No line leads on from the losers' side, so look up the grand final that its winner goes to.
  const finals = part.last.stage.sections.find(({ kind }) => kind === 'finals')?.rounds[0]
    ?.fixtures[0];
  let next = geometry.cellOf(part.last.key)?.next ?? finals;
  while (next !== undefined && fixtureAt(tournament, next).number === null) {
    next = geometry.cellOf(next)?.next ?? undefined;
  }
  if (next === undefined) return null;
  return {
    onward: `Winner goes on to match ${fixtureAt(tournament, next).number}, page ${context.pageOf(next)}`,
  };
}

/** Explains the marks on the cards of these parts, in one centred line. */
function drawKey(
  sketch: Sketch,
  parts: readonly BracketPart[],
  context: CardContext,
  y: number,
): void {
  const nodes = parts.flatMap(({ root, asides }) => [...nodesOf(root), ...asides.flat()]);
  const fixtures = nodes.map(({ fixture }) => context.shown(fixture));
  const upsets = fixtures.some(({ upset }) => upset);
  const key = [
    upsets && `an upset: the winner had under ${formatChance(UPSET_BELOW)}`,
    fixtures.some(({ status }) => status === 'forfeit' || status === 'walkover') && 'F: forfeit',
    fixtures.some(
      ({ seats, round }) =>
        round.bestOf === 1 && seats.some((seat) => seat.kind === 'team' && seat.atHome),
    ) && 'H: Home',
    context.unseeded && 'seeds may trade places to keep a group’s teams apart',
    'each card has its match number on the left, and a seed before each name',
    nodes.some((node) => node.offPageFeeders.some((from) => from !== null)) && 'p.2: from page 2',
  ];
  const style = { ...STYLES.note, size: 7.5, align: 'centre' } as const;
  const width = sketch.text(key.filter(Boolean).join(' · '), sketch.width / 2, y, style);
  if (upsets) drawStar(sketch, (sketch.width - width) / 2 - 5.5, y, 3.4);
}
