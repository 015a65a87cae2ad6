export type TextCell = string | { readonly text: string; readonly strong: boolean };

export interface TextColumn {
  readonly label: string;
  /** Left, unless it says otherwise. */
  readonly align?: 'left' | 'centre' | 'right';
}

/** A table to be copied. Every string in it is plain text: each format does its own escaping. */
export interface TextTable {
  readonly title?: string;
  readonly columns: readonly TextColumn[];
  readonly rows: readonly (readonly TextCell[])[];
  /** Paragraphs that go below it. */
  readonly notes?: readonly string[];
}

export function textOf(cell: TextCell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

/** The same table without the columns that have nothing in any row. */
export function withoutEmptyColumns(table: TextTable): TextTable {
  const used = table.columns.map((_, n) => table.rows.some((row) => textOf(row[n] ?? '') !== ''));
  const kept = <T>(items: readonly T[]): T[] => items.filter((_, n) => used[n]);
  return { ...table, columns: kept(table.columns), rows: table.rows.map(kept) };
}
