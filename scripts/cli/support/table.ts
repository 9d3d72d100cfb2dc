/** Makes control characters visible, so that stored text cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function formatTable(rows: string[][]): string {
  const cells = rows.map((row) => row.map(printable));
  const widthOf = (column: number): number => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = (cells[0] ?? []).map((_, column) => widthOf(column));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** A list of names and their meanings, laid out like the options above it in a command's help. */
export function helpList(heading: string, meanings: Record<string, string>): string {
  return `\n${heading}:\n${formatTable(Object.entries(meanings)).replace(/^/gm, '  ')}`;
}
