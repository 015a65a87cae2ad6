import { LEADING } from '../type/typesetter';
import type { Booklet } from './booklet';
import { INK, PENS, STYLES, type TextStyle } from './ink';
import { Sketch } from './sketch';

export interface PrintedColumn {
  readonly head: string;
  /** In points. Columns without one share what is left. */
  readonly width?: number;
  readonly style?: Partial<TextStyle>;
  /** In a grid, a heavier line before it. */
  readonly cut?: boolean;
}

export interface PrintedCell {
  readonly text: string;
  readonly strong?: boolean;
  /** A team's colour, shown as a dot before the text. */
  readonly colour?: string;
  /** A second line in small type. */
  readonly note?: string;
  readonly shaded?: boolean;
  readonly soft?: boolean;
  /** In place of the text, several short ones, each on its own line. */
  readonly lines?: readonly Pick<PrintedCell, 'text' | 'strong'>[];
  /** Divides a cell that is to be written in, and labels the corner of each part. */
  readonly corners?: readonly string[];
}

export interface PrintedRow {
  readonly cells: readonly (PrintedCell | string)[];
  /** A heavier line below it, such as the cut between those who go on and the rest. */
  readonly cut?: boolean;
}

export interface PrintedTable {
  readonly columns: readonly PrintedColumn[];
  readonly rows: readonly PrintedRow[];
  readonly size?: number;
  /** Lines between the columns too. */
  readonly grid?: boolean;
  /** The least height of a row. */
  readonly rowHeight?: number;
}

const SWATCH = 9;

export function headingBlock(
  like: Sketch,
  title: string,
  style: TextStyle = STYLES.heading,
): Sketch {
  const block = new Sketch(like.type, like.width);
  block.height = block.paragraph(title, 0, 0, block.width, style) + 3;
  return block;
}

export function noteBlock(like: Sketch, text: string, style: TextStyle = STYLES.note): Sketch {
  const block = new Sketch(like.type, like.width);
  block.height = block.paragraph(text, 0, 4, block.width, style);
  return block;
}

/** The head and then each row, as wide as `like`. */
export function tableBlocks(like: Sketch, table: PrintedTable): [head: Sketch, ...rows: Sketch[]] {
  const { columns, size = 9.5 } = table;
  const fixed = columns.reduce((sum, column) => sum + (column.width ?? 0), 0);
  const share = (like.width - fixed) / columns.filter((column) => !column.width).length;
  let left = 0;
  const places = columns.map((column) => {
    const width = column.width ?? share;
    const pad = Math.min(4, width * 0.07);
    left += width;
    const style: TextStyle = { role: 'text', size, ...column.style };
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

  const rowBlock = (row: PrintedRow): Sketch => {
    const cells = places.map((place, i) => {
      const given = row.cells[i] ?? '';
      const cell: PrintedCell = typeof given === 'string' ? { text: given } : given;
      const indent = cell.colour ? SWATCH : 0;
      const style: TextStyle = {
        ...place.style,
        ...(cell.strong && { role: 'strong' }),
        ...(cell.soft && { colour: INK.soft }),
      };
      const [x, width] = [place.x + indent, place.width - indent];
      const wraps = width > 50 && like.measure(cell.text, style) * 0.85 > width;
      const lines = wraps
        ? like.type.wrap(cell.text, style.role, style.size * 0.9, width).length
        : 1;
      const stacked = (cell.lines?.length ?? 0) * style.size * LEADING;
      const height = Math.max(style.size, stacked, lines * style.size * 0.9 * LEADING);
      return { cell, place, style, x, width, height, whole: height + (cell.note ? 9 : 0) };
    });
    const needed = Math.max(...cells.map(({ whole }) => whole)) + size * 0.75;
    const height = Math.max(needed, table.rowHeight ?? 0);
    const block = new Sketch(like.type, like.width, height);
    for (const { cell, place, style, x, width, whole, ...text } of cells) {
      const y = (height - whole) / 2;
      const frame = { x: place.edge, y: 0, width: place.width + 2 * place.pad, height };
      if (cell.shaded) block.box(frame, { fill: INK.tint });
      if (cell.colour) block.dot(place.x + 2.5, y + text.height / 2, 5.5, cell.colour);
      block.fit(cell.text, { x, y, width, height: text.height }, style);
      cell.lines?.forEach((line, i) => {
        const box = { x, y: y + i * style.size * LEADING, width, height: style.size * LEADING };
        block.fit(line.text, box, { ...style, role: line.strong ? 'strong' : 'text' });
      });
      cell.corners?.forEach((corner, i, all) => {
        const top = (i * height) / all.length;
        if (i > 0) block.line(frame.x, top, frame.x + frame.width, top, PENS.dashed);
        const label = { x: frame.x + 2, y: top + 1.5, width: frame.width - 4, height: 6.5 };
        block.fit(corner, label, STYLES.label);
      });
      const below = { x, y: y + text.height + 1.5, width, height: 7.5 };
      if (cell.note) block.fit(cell.note, below, { ...STYLES.note, align: style.align });
      if (table.grid && place.edge > 0)
        block.line(place.edge, 0, place.edge, height, place.cut ? PENS.bold : PENS.hair);
    }
    block.rule(height, row.cut ? PENS.bold : PENS.hair);
    return block;
  };
  return [head, ...table.rows.map(rowBlock)];
}

/** A table whose title, if it has one, and head are repeated on each page that it runs on to. */
export function flowTable(booklet: Booklet, title: string, table: PrintedTable, note = ''): void {
  const like = booklet.sketch();
  const [head, ...rows] = tableBlocks(like, table);
  const titled = (text: string): Sketch => {
    const block = title ? headingBlock(like, text) : booklet.sketch();
    block.append(head);
    return block;
  };
  const blocks = [titled(title), ...rows, ...(note ? [noteBlock(like, note)] : [])];
  // A long list runs on, as moving it whole would leave much of a page empty. A grid is read whole.
  const mostKept = table.grid ? booklet.pageRoom : booklet.pageRoom / 2;
  booklet.flow(blocks, 18, () => titled(`${title}, continued`), mostKept);
}
