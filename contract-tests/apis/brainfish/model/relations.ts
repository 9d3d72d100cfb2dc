import { at, type Values } from '../../../engine/http/json.ts';
import { judge } from '../../../engine/model/judging.ts';
import type { RuleId } from '../rules.ts';
import { isSameValue } from './equality.ts';
import { judgeOrder, judgeStretch, judgeTotal } from './pages.ts';
import { type Sample, sampleSize } from './sample.ts';
import { stepName } from './world.ts';

// What must hold between the reads of any data.

export interface Order {
  /** The fields on which rows may tie. The list is sorted by the first, if `direction` is given. */
  keys: string[];
  direction?: string;
  defaultLimit: number;
}

/** The first page by default, a stretch from the middle, and one that runs past the end. */
export async function pagesJoinUp(
  sample: Sample,
  rules: { defaults: RuleId; paging: RuleId },
  { keys, direction, defaultLimit }: Order,
): Promise<void> {
  const { t, operationId } = sample;
  await sample.steadily(rules.defaults, operationId, async (whole) => {
    const page = await sample.page({});
    judgeStretch(t, rules.defaults, operationId, page, whole, { offset: 0, limit: defaultLimit, keys });
    if (direction) judgeOrder(t, rules.defaults, operationId, page.rows, keys[0] ?? '', direction);
    judgeTotal(t, rules.paging, operationId, whole, sampleSize);
  });
  const stretches = {
    'from the middle': (count: number) => ({ offset: Math.min(3, Math.max(1, count - 2)), limit: 2 }),
    'at the end': (count: number) => ({ offset: Math.max(0, count - 1), limit: count < sampleSize ? 3 : 1 }),
  };
  for (const [name, stretchOf] of Object.entries(stretches)) {
    const step = `${operationId}, a page ${name}`;
    await sample.steadily(rules.paging, step, async (whole) => {
      const stretch = stretchOf(whole.rows.length);
      judgeStretch(t, rules.paging, step, await sample.page(stretch), whole, { ...stretch, keys });
    });
  }
}

/** Another order gives the same rows, and the first row of all comes first even on a short page. */
export function sortsBy(
  sample: Sample,
  rule: RuleId,
  query: Values,
  key: string,
  direction: string,
  isJudged: (row: Values) => boolean = () => true,
): Promise<void> {
  const { t, operationId } = sample;
  const step = stepName(operationId, query);
  return sample.steadily(rule, step, async (whole) => {
    const page = await sample.page({ ...query, limit: Math.max(2, Math.ceil(whole.rows.length / 2)) });
    const [rows, rest] = [page.rows, whole.rows.filter(({ id }) => !page.rows.some((row) => row.id === id))].map(
      (part) => part.filter(isJudged),
    );
    const entries = t.ledger.mark();
    for (const sequence of [rows ?? [], ...(rest ?? []).map((row) => [...(rows ?? []).slice(-1), row])])
      if (entries.disagreements().length === 0) judgeOrder(t, rule, step, sequence, key, direction);
    judge(t, rule, `${step}: the total`, page.total === whole.total, { expected: whole.total, actual: page.total });
  });
}

/**
 * A filter gives only rows that match, and all those of the sample that must be listed. `matches` is undefined for a
 * row that does not show it.
 */
export function filtersBy(
  sample: Sample,
  rule: RuleId,
  query: Values,
  matches: (row: Values) => boolean | undefined,
  mustBeListed: (row: Values) => boolean = () => true,
): Promise<void> {
  const { t, operationId } = sample;
  const step = stepName(operationId, query);
  return sample.steadily(rule, step, async (whole) => {
    t.requires(
      whole.rows.every(({ id }) => id !== undefined),
      'the target does not show the ids of its rows',
    );
    const page = await sample.page({ ...query, limit: sampleSize });
    const ids = (rows: Values[]): unknown[] => rows.map(({ id }) => id);
    const wrong = ids(page.rows.filter((row) => matches(row) === false));
    judge(t, rule, `${step}: rows that do not match`, wrong.length === 0, { expected: 'none', actual: wrong });
    const missing = ids(whole.rows.filter((row) => matches(row) && mustBeListed(row))).filter(
      (id) => !ids(page.rows).includes(id),
    );
    if (page.rows.length < sampleSize)
      judge(t, rule, `${step}: matching rows left out`, missing.length === 0, { expected: 'none', actual: missing });
    judgeTotal(t, rule, step, page, sampleSize);
  });
}

/** A filter on one field that the rows show. */
export function filtersByField(
  sample: Sample,
  rule: RuleId,
  query: Values,
  mustBeListed?: (row: Values) => boolean,
): Promise<void> {
  const matches = (row: Values): boolean | undefined =>
    Object.keys(query).some((field) => row[field] === undefined)
      ? undefined
      : Object.entries(query).every(([field, value]) => row[field] === value);
  return filtersBy(sample, rule, query, matches, mustBeListed);
}

/** A read of one row, by some spelling of its id, shows what the list does. */
export function agreesWithRead(
  sample: Sample,
  rule: RuleId,
  operationId: string,
  by: string,
  idOf: (row: Values) => unknown,
  fields: string,
): Promise<void> {
  const step = `${operationId} by ${by}`;
  return sample.steadily(rule, step, async ({ rows }) => {
    const row = rows.at(-1);
    if (!row || !idOf(row)) return;
    const read = at(await sample.get(operationId, { id: idOf(row) }), 'data');
    const differing = fields
      .split(' ')
      .filter(
        (field) =>
          row[field] !== undefined && at(read, field) !== undefined && !isSameValue(field, row[field], at(read, field)),
      );
    judge(sample.t, rule, step, differing.length === 0, {
      expected: `the row of ${sample.operationId}`,
      actual: `another ${differing.join(' and ')}`,
    });
  });
}
