import { at, listAt, type Values } from '../../../engine/http/json.ts';
import { judge } from '../../../engine/model/judging.ts';
import type { Context, TokenName } from '../builders.ts';
import type { RuleId } from '../rules.ts';

// A list may hold what the target's users wrote, so a mismatch shows only ids, counts and sort keys.

export interface Page {
  rows: Values[];
  total: number | undefined;
  pagination: unknown;
}

export async function readPage(
  t: Context,
  operationId: string,
  query: Values,
  caller?: { as?: TokenName },
): Promise<Page> {
  const { json } = await t.accepted(operationId, query, caller);
  const [rows, pagination] = [listAt(json, 'data').map((row): Values => Object(row)), at(json, 'pagination')];
  const total = at(pagination, 'total');
  return { rows, total: total === undefined ? total : Number(total), pagination };
}

type Comparator = (one: string, other: string) => number;

const byCodeUnit: Comparator = (one, other) => Number(one > other) - Number(one < other);

/** The vendor names no collation. */
const collations: Comparator[] = [
  byCodeUnit,
  (one, other) => byCodeUnit(one.toLowerCase(), other.toLowerCase()),
  ...[false, true].flatMap((numeric) =>
    [false, true].map((ignorePunctuation) => new Intl.Collator('en', { numeric, ignorePunctuation }).compare),
  ),
];

function isTime(key: string): boolean {
  return /At$|^timestamp$/.test(key);
}

/** The keys whose place is certain. A null may sort to either end, and so may a text that starts with no letter. */
function sortKeys(rows: Values[], key: string): string[] {
  return rows
    .map((row) => row[key])
    .filter((value): value is string => typeof value === 'string' && /^[a-z0-9]/i.test(value));
}

export function judgeOrder(
  t: Context,
  rule: RuleId,
  step: string,
  rows: Values[],
  key: string,
  direction: string,
): void {
  const keys = sortKeys(rows, key);
  if (new Set(keys).size < 2) return;
  const sign = direction.toUpperCase() === 'ASC' ? 1 : -1;
  const comparators: Comparator[] = isTime(key) ? [(one, other) => Date.parse(one) - Date.parse(other)] : collations;
  const index = keys.findIndex(
    (value, place) => place > 0 && comparators.every((compare) => sign * compare(keys[place - 1] ?? '', value) > 0),
  );
  const actual = `${JSON.stringify(keys[index - 1])} before ${JSON.stringify(keys[index])}`;
  judge(t, rule, `${step}: the order`, index < 0, { expected: `${key} ${direction}`, actual });
}

/** For a page that is not full, and starts at the first row. */
export function judgeTotal(t: Context, rule: RuleId, step: string, { rows, total }: Page, limit: number): void {
  if (total === undefined) return;
  const holds = rows.length < limit ? total === rows.length : total >= limit && rows.length === limit;
  judge(t, rule, `${step}: the total`, holds, {
    expected: 'the number of rows that match',
    actual: `${total}, with ${rows.length} rows`,
  });
}

/** Compares a page with the same stretch of the whole list. Rows that tie on one of `keys` may come in any order. */
export function judgeStretch(
  t: Context,
  rule: RuleId,
  step: string,
  page: Page,
  whole: Page,
  { offset, limit, keys }: { offset: number; limit: number; keys: string[] },
): void {
  t.requires(
    whole.rows.every(({ id }) => id !== undefined),
    'the target does not show the ids of its rows',
  );
  const expected = whole.rows.slice(offset, offset + limit);
  const ids = (rows: Values[]): unknown[] => rows.map(({ id }) => id);
  const mismatch = { expected: ids(expected), actual: ids(page.rows) };
  const isAlike = (row: Values, index: number): boolean => {
    const other = expected[index];
    const isTie = (key: string): boolean =>
      String(row[key] ?? '').toLowerCase() === String(other?.[key] ?? '').toLowerCase();
    return row.id === other?.id || keys.some(isTie);
  };
  const hasNoTwin = page.rows.every(({ id }, index) => ids(page.rows).indexOf(id) === index);
  const holds = page.rows.length === expected.length && page.rows.every(isAlike) && hasNoTwin;
  if (judge(t, rule, `${step}: the rows`, holds, mismatch))
    judge(
      t,
      'brainfish.lists.ties',
      `${step}: the rows`,
      String(mismatch.expected) === String(mismatch.actual),
      mismatch,
    );
  const promised = { offset, limit, total: whole.total };
  const isEchoed = Object.entries(promised).every(([name, value]) => (at(page.pagination, name) ?? value) === value);
  judge(t, rule, `${step}: the pagination`, isEchoed, { expected: promised, actual: page.pagination });
}
