import { styleText } from 'node:util';
import stringWidth from 'string-width';

/** Plain text that lines up in a terminal, whatever the script of the names in it. */

const WIDTH = 80;
const COLOURED = process.stdout.isTTY && process.stdout.hasColors();

export function strong(text: string): string {
  return COLOURED ? styleText('bold', text) : text;
}

export function faint(text: string): string {
  return COLOURED ? styleText('dim', text) : text;
}

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** Lines up rows of cells. `aligns` has a letter a column: `l`eft, `r`ight or `c`entre. */
export function aligned(rows: readonly (readonly string[])[], aligns: string): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  const padded = (cell: string, column: number): string => {
    const spare = (widths[column] ?? 0) - widthOf(cell);
    const align = aligns[column] ?? aligns.at(-1);
    const before = align === 'r' ? spare : align === 'c' ? Math.floor(spare / 2) : 0;
    return ' '.repeat(before) + cell + ' '.repeat(spare - before);
  };
  // A column that is empty throughout takes no room.
  return rows.map((row) =>
    row
      .flatMap((cell, column) => (widths[column] ? padded(cell, column) : []))
      .join('  ')
      .trimEnd(),
  );
}

/** A table with a rule under its first row. */
export function table(rows: readonly (readonly string[])[], aligns: string): string[] {
  const lines = aligned(rows, aligns);
  const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
  return indented(lines.toSpliced(1, 0, faint('─'.repeat(width))));
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Fills lines with words, after a label that only the first line carries. */
export function wrapped(label: string, words: readonly string[]): string[][] {
  const rows: string[][] = [];
  let line = '';
  for (const word of words) {
    if (line !== '' && widthOf(`${label}    ${line} ${word}`) > WIDTH) {
      rows.push([rows.length === 0 ? label : '', line]);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return [...rows, [rows.length === 0 ? label : '', line]];
}

/** Joins blocks of lines, with a blank line between those that have any. */
export function blocks(parts: readonly (readonly string[])[]): string {
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
