/** Rows as indented, aligned columns; those listed in `toRight` are aligned to the right. */
export function formatColumns(
  rows: readonly (readonly string[])[],
  toRight: readonly number[] = [],
): string {
  const widths: number[] = [];
  for (const cells of rows) {
    cells.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  const pad = (cell: string, column: number): string =>
    toRight.includes(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((cells) => `  ${cells.map(pad).join('  ')}`.trimEnd()).join('\n');
}
