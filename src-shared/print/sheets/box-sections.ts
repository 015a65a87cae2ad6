import { SIDES, type PerSide } from '../../base/side';
import type { BoxSection } from '../../sports/core/paper';
import { INK, PENS, STYLES } from '../draw/ink';
import { Sketch } from '../draw/sketch';
import { noteBlock } from '../draw/table';
import { periodBlocks } from './period-boxes';
import { PLAYS_KEY, playsBlocks } from './plays';
import { drawTag, widthOfTags } from './tags';

type BoxScoreSection<Kind> = Extract<BoxSection, { kind: Kind }>;

/** One section of a box score, in blocks between which a page may end. */
export function sectionBlocks(
  like: Sketch,
  section: BoxSection,
  tags: PerSide<string>,
  die: number,
): Sketch[] {
  switch (section.kind) {
    case 'periods': {
      const key = section.coloured ? [noteBlock(like, `A dark die ${section.coloured}.`)] : [];
      return [...periodBlocks(like, section.periods, tags, die), ...key];
    }
    case 'stats':
      return [statsBlock(like, section, tags, 2)];
    case 'grid':
      return titled(like, section.title, section.legend, gridBlocks(like, section, tags));
    case 'plays':
      return titled(like, section.title, PLAYS_KEY, playsBlocks(like, section.lines, tags));
  }
}

/** Joins the title to the first block, so that no page ends on a title. */
function titled(like: Sketch, title: string, legend: string, blocks: Sketch[]): Sketch[] {
  const [first, ...rest] = blocks;
  if (!first) return [];
  const head = new Sketch(like.type, like.width);
  const x = head.text(title, 0, 14, STYLES.subheading) + 10;
  const style = { ...STYLES.note, size: 7.5 };
  head.height = head.paragraph(legend, x, 10, head.width - x, style) + 3;
  head.append(first);
  return [head, ...rest];
}

/** The statistics in `across` columns, each filled from top to bottom. */
export function statsBlock(
  like: Sketch,
  { title, rows }: BoxScoreSection<'stats'>,
  tags: PerSide<string>,
  across: number,
): Sketch {
  const [gap, top, step] = [18, 21, 12.5];
  const style = { ...STYLES.body, size: 8.5 };
  const values = rows.flatMap((row) => SIDES.map((side) => like.measure(row.values[side], style)));
  const value = Math.max(28, widthOfTags(like, tags), ...values) + 6;
  const width = (like.width - gap * (across - 1)) / across;
  const deep = Math.ceil(rows.length / across);
  const block = new Sketch(like.type, like.width, top + deep * step);
  block.text(title, 0, 14, STYLES.subheading);
  rows.forEach((row, i) => {
    const [x, y] = [Math.floor(i / deep) * (width + gap), top + (i % deep) * step];
    block.line(x, y, x + width, y, PENS.hair);
    block.fit(row.label, { x, y, width: width - 2 * value, height: step }, style);
    SIDES.forEach((side, place) => {
      const right = x + width - (1 - place) * value;
      block.text(row.values[side], right, y + step / 2, { ...style, align: 'right' });
      if (y === top) drawTag(block, tags[side], right, 14);
    });
  });
  return block;
}

/** A grid with a line for each side. Each cell is drawn on its winner's line. */
function gridBlocks(
  like: Sketch,
  { rows }: BoxScoreSection<'grid'>,
  tags: PerSide<string>,
): Sketch[] {
  const style = { role: 'figures', size: 8.5, align: 'centre' } as const;
  const step = 12;
  const labels = Math.max(...rows.map((row) => like.measure(row.label, STYLES.strong))) + 8;
  const left = labels + widthOfTags(like, tags) + 4;
  return rows.flatMap((row) => {
    const widest = Math.max(12, ...row.cells.map((cell) => like.measure(cell.text, style))) + 7;
    const across = Math.floor((like.width - left) / widest);
    const blocks: Sketch[] = [];
    for (let from = 0; from < row.cells.length; from += across) {
      const block = new Sketch(like.type, like.width, 2 * step + 5);
      const cells = row.cells.slice(from, from + across);
      if (from === 0) block.text(row.label, 0, step, STYLES.strong);
      SIDES.forEach((side, i) => drawTag(block, tags[side], left - 4, (i + 0.5) * step));
      const width = cells.length * widest;
      block.box({ x: left, y: 0, width, height: 2 * step }, { pen: PENS.hair });
      block.line(left, step, left + width, step, PENS.hair);
      cells.forEach((cell, i) => {
        const [x, y] = [left + i * widest, cell.winner === 'home' ? 0 : step];
        if (i > 0) block.line(x, 0, x, 2 * step, PENS.hair);
        const paint = { pen: PENS.accent, fill: INK.tint };
        if (cell.marked) block.box({ x, y, width: widest, height: step }, paint, 2);
        block.text(cell.text, x + widest / 2, y + step / 2, style);
      });
      blocks.push(block);
    }
    return blocks;
  });
}
