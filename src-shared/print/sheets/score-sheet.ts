import { sum } from '../../base/arrays';
import type { BlankSheet } from '../../sports/core/paper';
import type { Booklet } from '../draw/booklet';
import { PENS, STYLES } from '../draw/ink';
import { heightOfAll, Sketch } from '../draw/sketch';
import { NARROWEST_CELL, scoreGridBlocks, type BlankCell, type SheetMatch } from './score-grid';

const MATCH_GAP = 12;

const CELL: BlankCell = { least: NARROWEST_CELL, height: 16 };
/** Room for a child's handwriting. Matches take the first of these with which they all fit one page. */
const ROOMY: readonly BlankCell[] = [
  { least: 20, height: 26 },
  { least: 20, height: 21 },
  { least: NARROWEST_CELL, height: 24 },
  { least: NARROWEST_CELL, height: 20 },
];
const MOST_ROOMY_MATCHES = 5;

/** Fills a page with blank score sheets, under a short reminder of the rules. */
export function flowBlankMatches(booklet: Booklet, blank: BlankSheet, neutral: boolean): void {
  const match = { title: '', blank, neutral, known: null };
  booklet.put(reminderBlock(booklet.sketch(), [match]));
  const blocks = scoreGridBlocks(booklet.sketch(), match, CELL);
  const height = heightOfAll(blocks);
  const count = Math.floor(booklet.room / (height + MATCH_GAP));
  if (count === 0)
    for (const block of blocks) booklet.flow([block], blocks[0] === block ? MATCH_GAP : 0);
  const gap = Math.min(36, booklet.room / count - height - 0.01);
  for (let i = 0; i < count; i++) booklet.flow(blocks, gap);
}

export function flowMatches(booklet: Booklet, matches: readonly SheetMatch[]): void {
  const like = booklet.sketch();
  booklet.put(reminderBlock(like, matches));
  const fits = (cell: BlankCell): boolean =>
    sum(matches.map((match) => MATCH_GAP + heightOfAll(scoreGridBlocks(like, match, cell)))) <
    booklet.room;
  const cell = (matches.length <= MOST_ROOMY_MATCHES && ROOMY.find(fits)) || CELL;
  for (const match of matches) booklet.flow(scoreGridBlocks(like, match, cell), MATCH_GAP);
}

/** What any of the matches needs said, once. */
function reminderBlock(like: Sketch, matches: readonly SheetMatch[]): Sketch {
  const block = new Sketch(like.type, like.width);
  const lines = new Set(matches.flatMap(({ blank }) => blank.reminder));
  if (matches.some(marksServer)) lines.add('A dot marks who serves.');
  const style = { ...STYLES.body, size: 8.5 };
  block.height = block.paragraph([...lines].join(' '), 9, 0, block.width - 9, style);
  block.line(1, 1, 1, block.height - 1, PENS.accent);
  return block;
}

function marksServer({ blank, known }: SheetMatch): boolean {
  return known !== null && blank.blocks.some(({ serves, tossed }) => serves && tossed);
}
