import { formatCount } from '../words';

/** Something to tell a person about their list. A null row means the whole of it. */
export interface Remark {
  readonly row: number | null;
  readonly text: string;
}

/** What reading has found so far. A problem stops the list from being used; a warning does not. */
export interface Findings {
  readonly problems: Remark[];
  readonly warnings: Remark[];
}

export function makeRemark({ row, text }: Remark): string {
  return row === null ? text : `Row ${formatCount(row)}: ${text}`;
}

/** A person's text in quotes, on one line and cut short, to go in a message. */
export function quoted(text: string): string {
  const letters = [
    ...text
      .slice(0, 200)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ];
  return `“${letters.length > 40 ? `${letters.slice(0, 39).join('')}…` : letters.join('')}”`;
}
