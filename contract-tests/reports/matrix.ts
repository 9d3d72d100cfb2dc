import type { Report } from '../runner/results.ts';

/** A table of rules by target. */
export function ruleMatrix(reports: Record<string, Report>): string {
  const columns = Object.entries(reports);
  const rules = columns[0]?.[1].rules ?? [];
  const header = ['rule', 'basis', ...columns.map(([target]) => target)];
  const rows = rules.map(({ id, basis }) => [
    id,
    basis,
    ...columns.map(([, report]) => report.rules.find((rule) => rule.id === id)?.verdict ?? ''),
  ]);
  const table = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  return table
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
