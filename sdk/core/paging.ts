import type { CallOptions } from './options.ts';

interface Page {
  data: { id: string }[];
  pagination: { total: number };
}

interface PageArguments {
  limit?: number;
  offset?: number;
}

export interface PagedMethod<Args extends PageArguments, Result extends Page> {
  (args?: Args, options?: CallOptions): Promise<Result>;
  /** Every item, fetched a page at a time as the loop needs it. `limit` is the size of a page. */
  all(args?: Args, options?: CallOptions): AsyncGenerator<Result['data'][number], void>;
}

type ListMethod = (args: PageArguments, options?: CallOptions) => Promise<Page>;

const largestPage = 100;

export async function* allItems(
  list: ListMethod,
  args: PageArguments = {},
  options?: CallOptions,
): AsyncGenerator<unknown> {
  const { limit = largestPage, offset: start = 0 } = args;
  const seen = new Set<string>();
  let offset = start;
  let lastTotal = 0;
  for (;;) {
    const { data, pagination } = await list({ ...args, limit, offset }, options);
    const vanished = Math.min(lastTotal - pagination.total, offset - start);
    lastTotal = pagination.total;
    // A loop that deletes what it visits shifts the rest forward. Step back, so that none is skipped.
    if (vanished > 0) {
      offset -= vanished;
      continue;
    }
    for (const item of data) {
      if (!seen.has(item.id)) yield item;
      seen.add(item.id);
    }
    offset += data.length;
    if (data.length === 0 || offset >= pagination.total) return;
  }
}
