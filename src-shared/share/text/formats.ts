import { ISOLATE_START, isolated, RIGHT_TO_LEFT } from '../../base/text-direction';
import { aligned, widthOf } from './aligned';
import { bbcodeText, markdownText } from './escape';
import { textOf, type TextCell, type TextColumn, type TextTable } from './text-table';

export type TextFormat = 'plain' | 'markdown' | 'bbcode';

/** A table whose every string has been made safe for one format. */
interface WrittenTable {
  readonly title: string;
  readonly aligns: readonly NonNullable<TextColumn['align']>[];
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

interface TextWriter {
  escape(line: string): string;
  strong(escaped: string): string;
  table(table: WrittenTable): string;
}

/** Without this invisible mark, a row that starts with an Arabic name can run from the right. */
const LEFT_TO_RIGHT = '\u200e';
const RULES = { left: ':--', centre: ':-:', right: '--:' } as const;

const WRITERS: Readonly<Record<TextFormat, TextWriter>> = {
  plain: {
    escape: (line) => line,
    strong: (text) => text,
    table({ title, aligns, head, rows, notes }) {
      const lines = aligned([head, ...rows], aligns.map((align) => align[0]).join(''));
      const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
      const ruled = lines
        .toSpliced(1, 0, '-'.repeat(width))
        .map((line) => (RIGHT_TO_LEFT.test(line) ? LEFT_TO_RIGHT + line : line));
      return paragraphs(title, ruled.join('\n'), notes.join('\n'));
    },
  },
  markdown: {
    escape: markdownText,
    strong: (text) => `**${text}**`,
    table({ title, aligns, head, rows, notes }) {
      const lines = [head, aligns.map((align) => RULES[align]), ...rows];
      const body = lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
      return paragraphs(title, body, ...notes);
    },
  },
  bbcode: {
    escape: bbcodeText,
    strong: (text) => `[b]${text}[/b]`,
    table({ title, head, rows, notes }) {
      // Not every forum knows [th].
      const lines = [head.map((label) => label && this.strong(label)), ...rows].map(
        (cells) => `[tr]${cells.map((cell) => `[td]${cell}[/td]`).join('')}[/tr]`,
      );
      return [title, '[table]', ...lines, '[/table]', ...notes].filter(Boolean).join('\n');
    },
  },
};

/** Tables as text to paste. Whatever their strings hold stays text, and stays in its cell. */
export function writeTables(tables: readonly TextTable[], format: TextFormat): string {
  const writer = WRITERS[format];
  const write = (cell: TextCell): string => {
    const line = writer.escape(oneLine(textOf(cell)));
    const text = line.includes(ISOLATE_START) ? line : isolated(line);
    return text && typeof cell !== 'string' && cell.strong ? writer.strong(text) : text;
  };
  const written = tables.map(({ title = '', columns, rows, notes = [] }) =>
    writer.table({
      title: write({ text: title, strong: true }),
      aligns: columns.map(({ align = 'left' }) => align),
      head: columns.map(({ label }) => write(label)),
      rows: rows.map((row) => columns.map((_, n) => write(row[n] ?? ''))),
      notes: notes
        .flatMap((note) => note.split('\n'))
        .map(write)
        .filter(Boolean),
    }),
  );
  return `${paragraphs(...written)}\n`;
}

/** The marks that isolate a name within a sentence are kept. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e]+/gu, ' ').trim();
}

function paragraphs(...parts: readonly string[]): string {
  return parts.filter(Boolean).join('\n\n');
}
