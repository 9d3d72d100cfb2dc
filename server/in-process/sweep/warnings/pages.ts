import type { Schema } from '../../../../openapi/lib/document.ts';
import { dereference } from '../../../../openapi/lib/operations.ts';
import { fieldsOf, type Values, valueAt } from '../../../../sdk/core/values.ts';
import type { JobCall } from '../calls.ts';
import { groupsOf } from '../groups.ts';
import type { Probe } from '../probe.ts';
import { differ, type Effects, effectsOf } from './effects.ts';
import { type Evidence, type SweepWarning, warn } from './warning.ts';

/** A copy of the body, with another value at a dotted path. */
function withValue(body: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined ? value : { ...fieldsOf(body), [key]: withValue(fieldsOf(body)[key], rest, value) };
}

/** Under another name, so that a job that looks for the item has a reason to read on. */
function renamed(item: unknown): Values {
  const names = ['name', 'title', 'slug'].filter((field) => field in fieldsOf(item));
  return { ...fieldsOf(item), ...Object.fromEntries(names.map((field) => [field, 'another'])) };
}

/** Undefined if the job chose a limit below the largest, as for "the latest five". */
function sizeOfWholePage({ contract, operation, sent }: JobCall): number | undefined {
  const limit = operation['x-paging']?.limit ?? '';
  const inQuery = operation.parameters.find(({ name }) => name === limit)?.schema;
  const schema = dereference<Schema>(
    contract.spec,
    inQuery ?? contract.bodySchema(operation).properties?.[limit] ?? {},
  );
  if (sent[limit] === undefined) return Number(schema.default);
  return Number(sent[limit]) === schema.maximum ? schema.maximum : undefined;
}

/** Answers this one call with a page of this size, from a list of this total. */
function pageOfCopies({ operation, position }: JobCall, size: number, total: number): Probe {
  return {
    editBody: (body, call) => {
      const paging = operation['x-paging'];
      if (!paging || call.operation !== operation || call.position !== position) return body;
      const items = [valueAt(body, paging.items)].flat();
      const filled = Array.from({ length: size }, (_, index) => renamed(items[index % items.length]));
      return withValue(withValue(body, paging.items.split('.'), filled), paging.total.split('.'), total);
    },
  };
}

/** Whether the job took a full page of a longer list for the whole of it. */
async function stopsShort(call: JobCall, size: number, { first, reference, runWith }: Evidence): Promise<boolean> {
  const run = await runWith(pageOfCopies(call, size, size + 1));
  const [page, ...later] = run.calls.filter(
    (other) => other.operation === call.operation && other.position >= call.position,
  );
  if (later.some((other) => other.page?.list === page?.page?.list)) return false;
  // A job that sends an offset can page. It may have found its item, or have failed on the copies.
  const canPage = (call.operation['x-paging']?.offset ?? '') in call.sent;
  if (run.outcome !== 'resolved' && (canPage || run.outcome !== 'threw')) return false;
  const [effects, expected] = [effectsOf(run), effectsOf(reference)];
  const differsFrom = (other: Effects): boolean => differ(effects, other, [expected, effectsOf(first)]);
  const differsIfListHas = async (items: number): Promise<boolean> =>
    differsFrom(effectsOf(await runWith(pageOfCopies(call, items, items))));
  const needsAllItems = (!canPage && differsFrom(expected)) || (await differsIfListHas(size - 1));
  // If the total alone makes a difference, the job has passed on that there is more.
  return needsAllItems && !(await differsIfListHas(size));
}

/** Test data seldom fills a page, so only a longer list shows whether the job would read on. */
export async function firstPageOnly(evidence: Evidence): Promise<SweepWarning[]> {
  const lists = groupsOf(evidence.reference.calls, ({ page }) => page?.list ?? '').values();
  const readOnce = [...lists].flatMap(([call, next]) => (!next && call.page?.ids.length ? [call] : []));
  const warnings: SweepWarning[] = [];
  for (const [call] of groupsOf(readOnce, ({ form }) => form).values()) {
    const size = sizeOfWholePage(call);
    if (!size || !(await stopsShort(call, size, evidence))) continue;
    warnings.push(
      ...warn('first-page-only', call, 'was read no further than its first page, when the list was longer'),
    );
  }
  return warnings;
}
