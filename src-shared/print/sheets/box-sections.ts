import { SIDE_LABELS, SIDES } from '../../side';
import type { BoxSection } from '../../sports/paper';
import { INK, PENS, STYLES } from '../draw/ink';
import { Sketch } from '../draw/sketch';
import { periodBlocks } from './period-boxes';

type Section<Kind> = Extract<BoxSection, { kind: Kind }>;

/** One section of a box score, in blocks between which a page may end. */
export function sectionBlocks(like: Sketch, section: BoxSection, die: number): Sketch[] {
  switch (section.kind) {
    case 'periods':
      return periodBlocks(like, section.periods, die);
    case 'stats':
      return [statsBlock(like, section, 2)];
    case 'grid':
      return titled(like, section.title, section.legend, gridBlocks(like, section));
    case 'plays':
      return titled(like, section.title, section.legend, playsBlocks(like, section));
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

/** In `across` columns, as a newspaper sets them. */
export function statsBlock(
  like: Sketch,
  { title, rows }: Section<'stats'>,
  across: number,
): Sketch {
  const [gap, top, step] = [18, 21, 12.5];
  const style = { ...STYLES.body, size: 8.5 };
  const values = rows.flatMap((row) => SIDES.map((side) => like.measure(row.values[side], style)));
  const value = Math.max(28, ...values) + 7;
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
      if (y === top) block.text(SIDE_LABELS[side], right, 14, { ...STYLES.label, align: 'right' });
    });
  });
  return block;
}

/** Each cell stands on the line of the side that won it. */
function gridBlocks(like: Sketch, { rows }: Section<'grid'>): Sketch[] {
  const style = { voice: 'figures', size: 8.5, align: 'centre' } as const;
  const step = 12;
  const labels = Math.max(...rows.map((row) => like.measure(row.label, STYLES.strong))) + 8;
  const left = labels + 32;
  return rows.flatMap((row) => {
    const widest = Math.max(12, ...row.cells.map((cell) => like.measure(cell.text, style))) + 7;
    const across = Math.floor((like.width - left) / widest);
    const blocks: Sketch[] = [];
    for (let from = 0; from < row.cells.length; from += across) {
      const block = new Sketch(like.type, like.width, 2 * step + 5);
      const cells = row.cells.slice(from, from + across);
      if (from === 0) block.text(row.label, 0, step, STYLES.strong);
      SIDES.forEach((side, i) => {
        block.text(SIDE_LABELS[side], labels, (i + 0.5) * step, { ...STYLES.note, size: 7.5 });
      });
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

const PLAYS = { size: 7, step: 8.6, gutter: 14, deep: 32 };

/** Small type in two columns, a few dozen lines at a time. */
function playsBlocks(like: Sketch, { lines }: Section<'plays'>): Sketch[] {
  const { size, step, gutter, deep } = PLAYS;
  const width = (like.width - gutter) / 2;
  const strong = { voice: 'strong', size } as const;
  const left =
    lines.reduce((most, { label }) => Math.max(most, like.measure(label, strong)), 0) + 5;
  const rows = lines.flatMap(({ label, text }) =>
    like.type
      .wrap(text, 'text', size, width - left)
      .map((part, i) => ({ label: i === 0 ? label : '', part })),
  );
  const blocks: Sketch[] = [];
  for (let from = 0; from < rows.length; from += 2 * deep) {
    const some = rows.slice(from, from + 2 * deep);
    const half = Math.ceil(some.length / 2);
    const block = new Sketch(like.type, like.width, half * step + 6);
    block.rule(0, PENS.hair);
    some.forEach(({ label, part }, i) => {
      const [x, y] = [i < half ? 0 : width + gutter, 3 + ((i % half) + 0.5) * step];
      block.text(label, x, y, strong);
      block.text(part, x + left, y, { voice: 'text', size });
    });
    blocks.push(block);
  }
  return blocks;
}
