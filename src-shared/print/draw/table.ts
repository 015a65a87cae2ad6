import { LEADING } from '../type/typesetter';
import type { Booklet } from './booklet';
import { INK, PENS, STYLES, type Style } from './ink';
import { Sketch } from './sketch';

export interface Column {
  readonly head: string;
  /** In points. Columns without one share what is left. */
  readonly width?: number;
  readonly style?: Partial<Style>;
}

export interface Cell {
  readonly text: string;
  readonly strong?: boolean;
  /** A team's colour, shown as a dot before the text. */
  readonly colour?: string;
  /** A second line in small type. */
  readonly note?: string;
  readonly shaded?: boolean;
  readonly soft?: boolean;
  /** In place of the text, several short ones, each on its own line. */
  readonly lines?: readonly Pick<Cell, 'text' | 'strong'>[];
}

export interface Row {
  readonly cells: readonly (Cell | string)[];
  /** A heavier line below it, such as the cut between those who go on and the rest. */
  readonly cut?: boolean;
}

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly size?: number;
  /** Lines between the columns too. */
  readonly grid?: boolean;
}

const SWATCH = 9;

export function headingBlock(like: Sketch, title: string, style: Style = STYLES.heading): Sketch {
  const block = new Sketch(like.type, like.width);
  block.height = block.paragraph(title, 0, 0, block.width, style) + 3;
  return block;
}

export function noteBlock(like: Sketch, text: string, style: Style = STYLES.note): Sketch {
  const block = new Sketch(like.type, like.width);
  block.height = block.paragraph(text, 0, 4, block.width, style);
  return block;
}

/** The head and then each row, as wide as `like`. */
export function tableBlocks(like: Sketch, table: Table): [head: Sketch, ...rows: Sketch[]] {
  const { columns, size = 9.5 } = table;
  const fixed = columns.reduce((sum, column) => sum + (column.width ?? 0), 0);
  const share = (like.width - fixed) / columns.filter((column) => !column.width).length;
  let left = 0;
  const places = columns.map((column) => {
    const width = column.width ?? share;
    const pad = Math.min(4, width * 0.07);
    left += width;
    const style: Style = { voice: 'text', size, ...column.style };
    return {
      ...column,
      style,
      edge: left - width,
      pad,
      x: left - width + pad,
      width: width - 2 * pad,
    };
  });

  const head = new Sketch(like.type, like.width, 16);
  for (const { head: text, x, width, style } of places) {
    head.fit(
      text,
      { x, y: 0, width, height: 15 },
      { ...STYLES.label, size: Math.max(8.5, size * 0.85), align: style.align },
    );
  }
  head.rule(16, PENS.fine);

  const rowBlock = (row: Row): Sketch => {
    const cells = places.map((place, i) => {
      const given = row.cells[i] ?? '';
      const cell: Cell = typeof given === 'string' ? { text: given } : given;
      const indent = cell.colour ? SWATCH : 0;
      const style: Style = {
        ...place.style,
        ...(cell.strong && { voice: 'strong' }),
        ...(cell.soft && { colour: INK.soft }),
      };
      const [x, width] = [place.x + indent, place.width - indent];
      const wraps = width > 50 && like.measure(cell.text, style) * 0.85 > width;
      const lines = wraps
        ? like.type.wrap(cell.text, style.voice, style.size * 0.9, width).length
        : 1;
      const stacked = (cell.lines?.length ?? 0) * style.size * LEADING;
      const height = Math.max(style.size, stacked, lines * style.size * 0.9 * LEADING);
      return { cell, place, style, x, width, height, whole: height + (cell.note ? 9 : 0) };
    });
    const height = Math.max(...cells.map(({ whole }) => whole)) + size * 0.75;
    const block = new Sketch(like.type, like.width, height);
    for (const { cell, place, style, x, width, whole, ...text } of cells) {
      const y = (height - whole) / 2;
      const frame = { x: place.edge, y: 0, width: place.width + 2 * place.pad, height };
      if (cell.shaded) block.box(frame, { fill: INK.tint });
      if (cell.colour) block.dot(place.x + 2.5, y + text.height / 2, 5.5, cell.colour);
      block.fit(cell.text, { x, y, width, height: text.height }, style);
      cell.lines?.forEach((line, i) => {
        const box = { x, y: y + i * style.size * LEADING, width, height: style.size * LEADING };
        block.fit(line.text, box, { ...style, voice: line.strong ? 'strong' : 'text' });
      });
      const below = { x, y: y + text.height + 1.5, width, height: 7.5 };
      if (cell.note) block.fit(cell.note, below, { ...STYLES.note, align: style.align });
      if (table.grid && place.edge > 0) block.line(place.edge, 0, place.edge, height, PENS.hair);
    }
    block.rule(height, row.cut ? PENS.bold : PENS.hair);
    return block;
  };
  return [head, ...table.rows.map(rowBlock)];
}

/** A titled table, whose title and head are repeated on each page that it runs on to. */
export function flowTable(booklet: Booklet, title: string, table: Table, note = ''): void {
  const like = booklet.sketch();
  const [head, ...rows] = tableBlocks(like, table);
  const titled = (text: string): Sketch => {
    const block = headingBlock(like, text);
    block.append(head);
    return block;
  };
  const blocks = [titled(title), ...rows, ...(note ? [noteBlock(like, note)] : [])];
  booklet.flow(blocks, 18, () => titled(`${title}, continued`));
}
