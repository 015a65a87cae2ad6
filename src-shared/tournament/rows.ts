/**
 * Long lists are stored as text, one JSON array a line. Text crosses IPC and IndexedDB as one
 * copy where thousands of objects would each be cloned and checked, and adding a line to it
 * does not copy the lines before.
 */

export function makeRows(rows: readonly (readonly unknown[])[]): string {
  return rows.map((row) => JSON.stringify(row)).join(',\n');
}

export function withRow(text: string, row: readonly unknown[]): string {
  return text === '' ? JSON.stringify(row) : `${text},\n${JSON.stringify(row)}`;
}

/** The text of each row, for `JSON.parse` when it is wanted. */
export function splitRows(text: string): string[] {
  return text === '' ? [] : text.split(',\n');
}

/** For text of our own making, or that `checkTournament` has passed. */
export function parseRows<Row>(text: string): Row[] {
  return JSON.parse(`[${text}]`) as Row[];
}
