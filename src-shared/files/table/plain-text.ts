import { quoted, type ListRemarks } from '../text/remark';
import { SAVE_AS } from './file-kind';
import { hasOpenQuote, type ListRow } from './table';

export const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 256 * 1024;

/** Text that is ready for `parseTable`. */
export interface PlainText {
  readonly text: string;
  /** Enough of its start to tell the separator by. */
  readonly sample: string;
  /** The separator that a first line such as "sep=;" names. */
  readonly declared: string | undefined;
}

/** Null, with a problem, for a web page or JSON. */
export function plainText(written: string, { problems }: ListRemarks<unknown>): PlainText | null {
  const unmarked = written.replace(/^\ufeff/, '');
  const kind = documentKind(unmarked);
  if (kind) {
    problems.push({ row: null, text: `This is ${kind}, not a list. ${SAVE_AS}` });
    return null;
  }
  const declared = /^"?sep=([\t;,|])/i.exec(unmarked)?.[1];
  const text = withoutMarkup(unmarked);
  return { text, sample: text.slice(0, SAMPLE_LENGTH), declared };
}

function documentKind(text: string): string | null {
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) return 'HTML or XML';
  return /^\s*[[{]\s*[{"]/.test(text) && /[\]}]$/.test(text.trimEnd()) ? 'JSON' : null;
}

/** Removes code fences, table rules and terminal colours, but no lines, so row numbers stay true. */
function withoutMarkup(text: string): string {
  return (
    text
      .replace(/\r\r?\n|[\r\u2028\u2029\u0085]/g, '\n')
      // eslint-disable-next-line no-control-regex -- a terminal's colour codes start with Escape
      .replace(/\x1b\[[\d;]{0,20}m/g, '')
      .replace(/^"?sep=[\t;,|]"?[\t;, ]*(?=\n)/i, '')
      .replace(/^(?:```\w{0,12} *|[-=_|:+ ]{3,400})$/gim, '')
  );
}

export function quoteFault(row: ListRow, text: string): string | null {
  // A quote that was properly written is doubled in the text.
  const open = row.cells.find((cell) => hasOpenQuote(cell) && !text.includes(`""${cell.trim()}`));
  return open ? `The quote before ${quoted(open.replace('"', ''))} is never closed.` : null;
}
