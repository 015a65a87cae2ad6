import stringWidth from 'string-width';

/** How many columns some text takes in type of a fixed width, where 漢 takes two. */
export function widthOf(text: string): number {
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
