import { styleText } from 'node:util';
import { aligned, widthOf } from '../../src-shared/share/text/aligned';

/** Plain text that lines up in a terminal, whatever the script of the names in it. */

const WIDTH = 80;
const COLOURED = process.stdout.isTTY && process.stdout.hasColors();

export function strong(text: string): string {
  return COLOURED ? styleText('bold', text) : text;
}

export function faint(text: string): string {
  return COLOURED ? styleText('dim', text) : text;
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
