import { formatCount } from '../../base/words';

/** What a person could say about a list, so that the reader need not guess. */
export type ListRemedy =
  | { readonly kind: 'column'; readonly field: string; readonly example: string }
  | { readonly kind: 'rows'; readonly examples: readonly FilterExample[] }
  | { readonly kind: 'decimal-mark' };

interface FilterExample {
  readonly column: number;
  readonly heading: string;
  readonly value: string;
}

/** Something to tell a person about their list. A null row means the whole list. */
export interface ListRemark<Remedy = ListRemedy> {
  readonly row: number | null;
  readonly text: string;
  readonly remedy?: Remedy;
}

/** What reading has found so far. A problem stops the list from being used; a warning does not. */
export interface ListRemarks<Remedy = ListRemedy> {
  readonly problems: ListRemark<Remedy>[];
  readonly warnings: ListRemark<Remedy>[];
}

export function inRowOrder<Remedy>(found: ListRemarks<Remedy>): ListRemarks<Remedy> {
  const byRow = (a: ListRemark<Remedy>, b: ListRemark<Remedy>): number =>
    (a.row ?? 0) - (b.row ?? 0);
  return { problems: found.problems.toSorted(byRow), warnings: found.warnings.toSorted(byRow) };
}

/** The first few remarks, and of the rest each one that offers a remedy not yet offered. */
export function firstRemarks<Remedy extends { readonly kind: string }>(
  remarks: readonly ListRemark<Remedy>[],
  most: number,
): ListRemark<Remedy>[] {
  const offered = new Set<string>();
  return remarks.filter(({ remedy }, index) => {
    // Each column is a doubt of its own.
    const fresh = remedy && (remedy.kind === 'column' || !offered.has(remedy.kind));
    if (remedy) offered.add(remedy.kind);
    return index < most || fresh;
  });
}

export function makeRemark({ row, text }: ListRemark<unknown>): string {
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
