import { requireArguments } from './arguments.ts';
import { withHints } from './hints.ts';
import { checkCallOptions } from './option-checks.ts';
import type { CallOptions } from './options.ts';
import type { ApiPromise } from './results.ts';
import type { Paging, Route } from './route.ts';
import { fieldsOf, type Values, valueAt } from './values.ts';

/** The arguments may be left out only if none is required. */
type Given<Args> = object extends Args ? [args?: Args, options?: CallOptions] : [args: Args, options?: CallOptions];

export interface PagedMethod<Args, Page, Item> {
  (...given: Given<Args>): ApiPromise<Page>;
  /**
   * Every item once, fetched a page at a time as the loop needs it. `limit` is the size of a page. If the server gives
   * no total, the list is read again to find items that moved. Throws an `ApiError` if an item has no id, or pages repeat.
   */
  all(...given: Given<Args>): AsyncGenerator<Item, void>;
}

export type ListMethod = (args: Values, options: CallOptions) => Promise<unknown>;

function isId(value: unknown): boolean {
  return typeof value === 'number' || (typeof value === 'string' && value !== '');
}

/** Why a page cannot be paged through, if it cannot. */
export function problemWithPage(paging: Paging, page: unknown): string | undefined {
  const items = valueAt(page, paging.items);
  if (!Array.isArray(items)) return `the page has no ${paging.items} list`;
  const ids = items.map((item) => fieldsOf(item)[paging.id]);
  return ids.every(isId) ? undefined : `an item has no ${paging.id}, so the items cannot be told apart`;
}

/** Reads a page that `problemWithPage` has passed. */
export function readPage(paging: Paging, page: unknown): { items: Values[]; total: number | undefined } {
  const total = valueAt(page, paging.total);
  return { items: valueAt(page, paging.items) as Values[], total: typeof total === 'number' ? total : undefined };
}

/** Each item of a list once, even while the loop deletes what it visits. */
export async function* allItems(
  operation: string,
  list: ListMethod,
  route: Route & { paging: Paging },
  args: Values = {},
  options: CallOptions = {},
): AsyncGenerator<unknown, void> {
  requireArguments(operation, route, args);
  checkCallOptions(operation, options);
  const { paging } = route;
  const start = Number(args[paging.offset] ?? 0);
  const limit = args[paging.limit] ?? paging.largestPage;
  const seen = new Set<unknown>();
  let offset = start;
  let lastTotal = 0;
  /** The end of the last page that held a new item. */
  let frontier = start;
  let seenAtLastRewind = 0;

  const problemWith = (page: Values): string | undefined => {
    const problem = problemWithPage(paging, page);
    if (problem) return problem;
    const { items } = readPage(paging, page);
    const isRepeat = items.length > 0 && items.every((item) => seen.has(item[paging.id]));
    const hasGoneRound = isRepeat && offset + items.length - frontier >= seen.size;
    return hasGoneRound ? `the pages repeat, as if ${paging.offset} were ignored` : undefined;
  };

  for (;;) {
    const page = await list(
      { ...args, [paging.limit]: limit, [paging.offset]: offset },
      withHints(options, { problemWith }),
    );
    const { items, total } = readPage(paging, page);
    // A loop that deletes what it visits shifts the rest forward. Step back, so that none is skipped.
    // With no total to tell how far, go through the list again at its end, until a pass finds nothing new.
    const isEndOfPass = total === undefined && items.length === 0;
    const stepBack = isEndOfPass ? offset : lastTotal - (total ?? lastTotal);
    lastTotal = total ?? 0;
    if (stepBack > 0 && offset > start && seen.size > seenAtLastRewind) {
      seenAtLastRewind = seen.size;
      offset = Math.max(offset - stepBack, start);
      continue;
    }
    offset += items.length;
    for (const item of items) {
      if (seen.has(item[paging.id])) continue;
      seen.add(item[paging.id]);
      frontier = offset;
      yield item;
    }
    if (items.length === 0 || (total !== undefined && offset >= total)) return;
  }
}
