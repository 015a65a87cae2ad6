import { perSide, SIDE_LABELS, SIDES, type PerSide, type Side } from '../../base/side';
import type { BoxScore } from '../../sports/core/paper';
import type { Badge } from '../../teams/team';
import { drawBadge, drawPointer } from '../draw/emblems';
import { INK, PENS, STYLES } from '../draw/ink';
import { Sketch } from '../draw/sketch';
import { drawTag, sideTagsOf } from './tags';

interface SideLine extends Badge {
  /** Its seed and handicap. */
  readonly detail: string;
}

export interface PrintedScoreboard {
  readonly title: string;
  readonly badges: readonly string[];
  /** "Final 94–88" */
  readonly result: string;
  readonly sides: PerSide<SideLine>;
  readonly line: BoxScore['line'];
  readonly winner: Side | null;
  /** Neither team is called Home, as on neutral ground or in a walkover. */
  readonly sideless?: boolean;
  /** The game's own words for Home and Visitors. */
  readonly sideLabels?: PerSide<string>;
}

const LABELS = 13;
const LEAST_COLUMN = 15;

/** The title and line score of a match. `rowHeight` sets the scale of the type. */
export function scoreboardBlock(like: Sketch, board: PrintedScoreboard, rowHeight: number): Sketch {
  const block = titleBlock(like, board, Math.min(13, 5 + rowHeight * 0.2));
  const periods = board.line.slice(0, -1);
  const final = board.line.at(-1);
  const finalWidth = final ? rowHeight * 1.45 : 0;
  const most = Math.floor((block.width * 0.6 - finalWidth) / LEAST_COLUMN);
  const shown = periods.slice(0, most);
  const step = Math.min(rowHeight * 1.05, (block.width * 0.6 - finalWidth) / (shown.length || 1));
  const left = block.width - finalWidth - step * shown.length;

  const top = block.height;
  const rowTop = perSide((side) => top + LABELS + (side === 'home' ? 0 : rowHeight));
  block.height += LABELS + 2 * rowHeight;
  block.rule(top, PENS.bold);
  block.rule(rowTop.visitor, PENS.hair);
  block.rule(block.height, PENS.fine);

  for (const side of SIDES) drawSide(block, board, side, rowTop[side], left - 6, rowHeight);
  shown.forEach((column, i) =>
    drawColumn(block, column, left + i * step, step, top, rowHeight, 0.42),
  );
  if (final) {
    const x = block.width - finalWidth;
    block.box({ x, y: top, width: finalWidth, height: block.height - top }, { fill: INK.tint });
    drawColumn(block, final, x, finalWidth, top, rowHeight, 0.8);
  }
  for (let from = most; from < periods.length; from += most) {
    const tags = sideTagsOf(like, board.sides);
    block.append(overflowBlock(like, periods.slice(from, from + most), tags, left, step));
  }
  return block;
}

function titleBlock(like: Sketch, board: PrintedScoreboard, size: number): Sketch {
  const block = new Sketch(like.type, like.width, size + 8);
  const box = { x: block.width * 0.45, y: 0, width: block.width * 0.55, height: size + 5 };
  const style = { role: 'heading', size } as const;
  let right = block.width - block.fit(board.result, box, { ...style, align: 'right' }) - 7;
  for (const badge of board.badges) right -= drawBadge(block, badge, right, box.height / 2) + 4;
  block.fit(board.title, { ...box, x: 0, width: right - 4 }, style);
  return block;
}

function drawSide(
  block: Sketch,
  board: PrintedScoreboard,
  side: Side,
  y: number,
  right: number,
  height: number,
): void {
  const { name, colour, detail } = board.sides[side];
  const x = 15;
  const small = Math.min(10, height * 0.26);
  const nameBox = { x, y: y + height * 0.07, width: right - x, height: height * 0.88 - small - 3 };
  block.line(1.5, y + 5, 1.5, y + height - 5, { width: 3, colour });
  if (board.winner === side) drawPointer(block, 6.5, nameBox.y + nameBox.height / 2, 6.5);
  block.fit(name, nameBox, { role: 'heading', size: height * 0.4 });
  const below = { ...nameBox, y: y + height * 0.9 - small, height: small };
  const words = [!board.sideless && (board.sideLabels ?? SIDE_LABELS)[side], detail]
    .filter(Boolean)
    .join(' · ');
  block.fit(words, below, { ...STYLES.note, size: small });
}

function drawColumn(
  block: Sketch,
  column: BoxScore['line'][number],
  x: number,
  width: number,
  top: number,
  rowHeight: number,
  scale: number,
): void {
  const inner = { x: x + 1.5, width: width - 3 };
  block.fit(
    column.label,
    { ...inner, y: top + 3, height: 9 },
    { ...STYLES.label, align: 'centre' },
  );
  SIDES.forEach((side, i) => {
    const text = column.values[side];
    const wanted = { role: 'figures', size: rowHeight * scale, align: 'centre' } as const;
    const size = wanted.size * Math.min(1, inner.width / (block.measure(text, wanted) || 1));
    block.text(text, x + width / 2, top + LABELS + (i + 0.5) * rowHeight, { ...wanted, size });
  });
}

/** Continues the line score of a match that has too many periods for one row. */
function overflowBlock(
  like: Sketch,
  columns: BoxScore['line'],
  tags: PerSide<string>,
  left: number,
  step: number,
): Sketch {
  const rowHeight = 13;
  const block = new Sketch(like.type, like.width, LABELS + 2 * rowHeight);
  SIDES.forEach((side, i) => {
    const middle = LABELS + (i + 0.5) * rowHeight;
    drawTag(block, tags[side], left - 6, middle);
  });
  columns.forEach((column, i) =>
    drawColumn(block, column, left + i * step, step, 0, rowHeight, 0.8),
  );
  block.rule(block.height, PENS.hair);
  return block;
}
