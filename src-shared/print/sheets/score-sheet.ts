import { sum } from '../../dice/distribution';
import { SIDE_LABELS, SIDES, type PerSide } from '../../side';
import type { BlankSheet } from '../../sports/paper';
import type { Booklet } from '../draw/booklet';
import { INK, PENS, STYLES } from '../draw/ink';
import { heightOfAll, Sketch } from '../draw/sketch';

/** One game to be played at the table. Names are null where they are left for the pencil. */
export interface SheetGame {
  readonly title: string;
  readonly names: PerSide<string> | null;
  readonly handicaps: PerSide<string> | null;
  readonly blank: BlankSheet;
}

type Block = BlankSheet['blocks'][number];

const GAP = 7;
const GAME_GAP = 10;
const HEAD = 14;
const SIDE_WIDTH = 13;

/** The bounds of a cell's width, and its height. */
interface Cell {
  readonly least: number;
  readonly most: number;
  readonly height: number;
}

/** Room for a pencilled digit. */
const CELL: Cell = { least: 13.5, most: 26, height: 16 };
/** Room for a child's. Games take the first of these with which they all fit one page. */
const ROOMY: readonly Cell[] = [
  { least: 20, most: 30, height: 23 },
  { least: 13.5, most: 26, height: 22 },
];
const MOST_ROOMY_GAMES = 4;

/** As many empty games as a page holds, under the reminder. */
export function flowBlankGames(booklet: Booklet, blank: BlankSheet): void {
  booklet.put(reminderBlock(booklet.sketch(), blank));
  const game = gameBlocks(booklet.sketch(), { title: '', names: null, handicaps: null, blank });
  const height = heightOfAll(game);
  const count = Math.floor(booklet.room / (height + GAME_GAP));
  if (count === 0)
    for (const block of game) booklet.flow([block], game[0] === block ? GAME_GAP : 0);
  const gap = Math.min(36, booklet.room / count - height - 0.01);
  for (let i = 0; i < count; i++) booklet.flow(game, gap);
}

export function flowGames(booklet: Booklet, games: readonly SheetGame[]): void {
  const like = booklet.sketch();
  if (games[0]) booklet.put(reminderBlock(like, games[0].blank));
  const fits = (cell: Cell): boolean =>
    sum(games.map((game) => GAME_GAP + heightOfAll(gameBlocks(like, game, cell)))) < booklet.room;
  const cell = games.length <= MOST_ROOMY_GAMES ? ROOMY.find(fits) : undefined;
  for (const game of games) booklet.flow(gameBlocks(like, game, cell), GAME_GAP);
}

function reminderBlock(like: Sketch, { reminder }: BlankSheet): Sketch {
  const block = new Sketch(like.type, like.width);
  const style = { ...STYLES.body, size: 8.5 };
  block.height = block.paragraph(reminder.join(' '), 9, 0, block.width - 9, style);
  block.line(1, 1, 1, block.height - 1, PENS.accent);
  return block;
}

function gameBlocks(like: Sketch, game: SheetGame, size = CELL): Sketch[] {
  const { blocks } = game.blank;
  const rows: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    const needed = widthOf(like, block, size.least) + GAP;
    if (used + needed > like.width + GAP) [rows[rows.length], used] = [[], 0];
    rows.at(-1)?.push(block);
    used += needed;
  }
  // Cells are widened until the fullest row fills the line.
  const widths = rows.map((row) => {
    const total = (cell: number): number =>
      row.reduce((sum, block) => sum + widthOf(like, block, cell) + GAP, -GAP);
    return (like.width - total(0)) / (total(1) - total(0) || 1);
  });
  const cell = Math.min(size.most, ...widths);
  return [namesBlock(like, game), ...rows.map((row) => rowBlock(like, row, cell, size.height))];
}

function namesBlock(like: Sketch, { title, names, handicaps }: SheetGame): Sketch {
  const block = new Sketch(like.type, like.width);
  if (title) block.height = block.paragraph(title, 0, 0, block.width, STYLES.subheading) + 3;
  const top = block.height;
  const half = (block.width - 2 * GAP) / 2;
  block.rule(top, PENS.bold);
  SIDES.forEach((side, i) => {
    const x = i * (half + 2 * GAP);
    const right = x + half - 46;
    const label = { ...STYLES.label, colour: INK.accent };
    block.text(SIDE_LABELS[side].toUpperCase(), x, top + 16, label);
    block.text('Handicap', x, top + 31, STYLES.label);
    const line = { x: x + 36, width: right - x - 36 };
    if (names) block.fit(names[side], { ...line, y: top + 4, height: 21 }, STYLES.heading);
    else block.line(line.x, top + 21, right, top + 21, PENS.hair);
    if (handicaps) block.fit(handicaps[side], { ...line, y: top + 26, height: 10 }, STYLES.note);
    else block.line(line.x, top + 35, right, top + 35, PENS.hair);
    block.box({ x: right + 6, y: top + 6, width: 40, height: 30 }, { pen: PENS.fine }, 3);
    block.text('Final', right + 9, top + 11.5, { ...STYLES.label, size: 6.5 });
  });
  block.height = top + 37;
  return block;
}

function labelWidth(like: Sketch, block: Block): number {
  const widest = Math.max(0, ...block.rows.map((row) => like.measure(row.label, ROW_LABEL)));
  return SIDE_WIDTH + (widest > 0 ? widest + 6 : 0);
}

const ROW_LABEL = { ...STYLES.label, size: 7.5 };

function cellsAcross(block: Block): number {
  return Math.min(28, Math.max(0, ...block.rows.map((row) => row.cells)));
}

function widthOf(like: Sketch, block: Block, cell: number): number {
  return labelWidth(like, block) + (cellsAcross(block) + (block.total === null ? 0 : 1.8)) * cell;
}

function rowBlock(like: Sketch, blocks: readonly Block[], cell: number, height: number): Sketch {
  const row = new Sketch(like.type, like.width);
  let x = 0;
  for (const block of blocks) {
    const box = boxSketch(like, block, cell, height);
    row.place(box, x, GAP);
    row.height = Math.max(row.height, GAP + box.height);
    x += box.width + GAP;
  }
  return row;
}

function boxSketch(like: Sketch, block: Block, cell: number, height: number): Sketch {
  const box = new Sketch(like.type, widthOf(like, block, cell), HEAD);
  const [left, across] = [labelWidth(like, block), cellsAcross(block)];
  const right = left + across * cell;
  const head = { x: 4, y: 1, width: right - 6, height: HEAD - 2 };
  box.fit(block.label, head, { ...STYLES.subheading, size: 8.5 });
  for (const side of SIDES) {
    const top = box.height;
    box.rule(top, PENS.fine);
    for (const row of block.rows) {
      box.text(row.label, SIDE_WIDTH + 1, box.height + height / 2, ROW_LABEL);
      for (let done = 0; done < row.cells; done += across) {
        const [y, count] = [box.height, Math.min(across, row.cells - done)];
        box.height += height;
        for (let i = 0; i <= count; i++)
          box.line(left + i * cell, y, left + i * cell, box.height, PENS.hair);
        box.line(left, box.height, right, box.height, PENS.hair);
      }
    }
    box.height = Math.max(box.height, top + height);
    const initial = { ...STYLES.kicker, align: 'centre' } as const;
    box.text(SIDE_LABELS[side].charAt(0), SIDE_WIDTH / 2, (top + box.height) / 2, initial);
  }
  if (block.total !== null) {
    const total = { ...head, x: right + 1, width: box.width - right - 2 };
    box.fit(block.total, total, { ...ROW_LABEL, align: 'centre' });
    box.line(right, HEAD, right, box.height, PENS.fine);
  }
  box.box({ x: 0, y: 0, width: box.width, height: box.height }, { pen: PENS.fine }, 2);
  return box;
}
