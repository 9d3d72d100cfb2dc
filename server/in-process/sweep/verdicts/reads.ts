import { isReadOnly } from '../../../../openapi/lib/operations.ts';
import type { JobCall, Page } from '../calls.ts';
import { groupsOf } from '../groups.ts';
import type { RunRecord } from '../run.ts';
import { isSilentlyLess } from './results.ts';
import { blame, type Verdict } from './verdict.ts';

/** The two runs with no fault. */
export interface Faultless {
  first: RunRecord;
  reference: RunRecord;
}

const resultsOf = ({ first, reference }: Faultless): RunRecord['result'][] => [reference.result, first.result];

/** A job may do without a read that only adds to its result, but not without its one source, a page or an item. */
function isEssential(hit: JobCall, { calls, fault }: RunRecord, reference: RunRecord): boolean {
  const isBegunStream = hit.operation['x-events'] !== undefined && (fault?.respond ?? fault?.drop === 'after');
  const alike = reference.calls.filter(({ operation }) => operation === hit.operation);
  const isOneOfMany = new Set(alike.map(({ request }) => request)).size > 2;
  const isPaged = alike.some(({ page }) => page && page.offset > 0);
  return Boolean(isBegunStream) || isOneOfMany || isPaged || !calls.some(({ isApplied }) => isApplied);
}

/** A read failed and was never made good, and the job went on as if it had all that it asked for. */
export function ignoredRead(run: RunRecord, faultless: Faultless): Verdict[] {
  const { outcome, result, calls, hits, fault } = run;
  const [hit] = hits;
  // A job is right to believe a 404.
  if (outcome !== 'resolved' || !hit || !isReadOnly(hit.operation) || fault?.status === 404 || fault?.splitEvents)
    return [];
  const isMadeGood = calls.some((call) => call.request === hit.request && call.isApplied && !hits.includes(call));
  if (isMadeGood || !isEssential(hit, run, faultless.reference)) return [];
  const problem = 'was never read in full, and the job resolved with less and no sign of that';
  return isSilentlyLess(result, resultsOf(faultless)) ? blame('partial-result', hit, problem) : [];
}

/** Nothing failed, so a job that can put an event together from its pieces ends as it does with no fault. */
export function misreadStream({ fault, hits: [hit], outcome, result }: RunRecord, faultless: Faultless): Verdict[] {
  const isMisread = fault?.splitEvents && (outcome === 'threw' || isSilentlyLess(result, resultsOf(faultless)));
  return isMisread
    ? blame('partial-result', hit, 'was misread. Keep what follows the last line break for the next piece')
    : [];
}

/** Whether the job meant to read the whole list, and missed part of it. It may rightly stop early, or jump. */
function hasGap(pages: [Page, ...Page[]]): boolean {
  const [first] = pages;
  if (first.ids.length < 2 || new Set(pages.flatMap(({ ids }) => ids)).size >= first.total) return false;
  const endOf = ({ offset, ids }: Page): number => offset + ids.length;
  const steps = pages.slice(1).map((next, index) => ({ last: pages[index] ?? next, next }));
  if (!steps.some(({ last, next }) => next.offset > last.offset)) return false;
  const countsPages = steps.every(({ last, next }) => next.offset === last.offset + 1 && next.total === last.total);
  if (countsPages) return first.offset <= 1;
  const jumps = first.offset > 0 || steps.some(({ last, next }) => next.offset > endOf(last) + 1);
  return !jumps && pages.some((page) => endOf(page) >= page.total);
}

/** With no fault: the offsets are wrong, or the job's own writes moved the items between its pages. */
export function skippedItems({ calls }: RunRecord): Verdict[] {
  const asksOnlyForTotal = ({ offset, ids }: Page): boolean => offset === 0 && ids.length < 2;
  const pages = calls.flatMap((call) => (call.page && !asksOnlyForTotal(call.page) ? [{ ...call.page, call }] : []));
  return [...groupsOf(pages, ({ list }) => list).values()]
    .filter(hasGap)
    .flatMap(([{ call }]) =>
      blame(
        'partial-result',
        call,
        'was paged past some items. Check the offsets, and read all pages before any write',
      ),
    );
}
