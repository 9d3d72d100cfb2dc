import { abortReason, onAbort } from '../core/abort.ts';
import { requireArguments } from '../core/arguments.ts';
import { mergeHeaders } from '../core/headers.ts';
import { withHints } from '../core/hints.ts';
import { type ClientIdentity, identityKey } from '../core/identity.ts';
import { refuseUnknownOptions } from '../core/input.ts';
import { checkCallOptions } from '../core/option-checks.ts';
import type { CallOptions } from '../core/options.ts';
import { type ListMethod, problemWithPage, readPage } from '../core/paging.ts';
import type { Paging, Route } from '../core/route.ts';
import type { Values } from '../core/values.ts';
import type { BrainfishMethods, BrainfishRead } from '../generated/brainfish/methods.ts';
import type { OrchestrationMethods, OrchestrationRead } from '../generated/orchestration/methods.ts';
import { defaultScope, fingerprintOf } from './scope.ts';
import type { InfiniteQueryOptions, Queries, QueryKey, QueryOptions } from './types.ts';

export type { InfiniteQueryOptions, QueryKey, QueryOptions } from './types.ts';

export type BrainfishQueries = Queries<BrainfishMethods, BrainfishRead>;
export type OrchestrationQueries = Queries<OrchestrationMethods, OrchestrationRead>;

export interface QueriesOptions {
  /**
   * Whose results these are, such as a team's id. Default: the base URL and a SHA-256 hash of the client's `token`,
   * `agentKey` and `headers`. A credential that is a function counts as a new one for each function and each page load.
   */
  scope?: string | undefined;
}

/** One read of one client. */
interface Read {
  operation: string;
  route: Route;
  method: ListMethod;
  key: QueryKey;
}

/** Holds all that may change the result. A field that is undefined is not sent, so it makes no key of its own. */
function keyFor({ operation, route, key }: Read, args: Values, options: CallOptions): QueryKey {
  requireArguments(operation, route, args);
  checkCallOptions(operation, options);
  const { extra, headers } = options;
  const sent = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
  if (!extra && !headers) return [...key, sent];
  return [...key, sent, { extra, headers: headers && fingerprintOf(mergeHeaders(headers)) }];
}

/** Ends the call when TanStack Query's signal or the caller's own aborts. */
async function send({ method }: Read, args: Values, options: CallOptions, signal: AbortSignal): Promise<unknown> {
  if (!options.signal) return method(args, { ...options, signal });
  const either = new AbortController();
  const releases = [signal, options.signal].map((source) => {
    if (source?.aborted) either.abort(abortReason(source));
    return onAbort(source, (reason) => either.abort(reason));
  });
  try {
    return await method(args, { ...options, signal: either.signal });
  } finally {
    for (const release of releases) release();
  }
}

type InfiniteQuery = (args?: Values, options?: CallOptions) => InfiniteQueryOptions<unknown>;

function infiniteOptions(read: Read, paging: Paging): InfiniteQuery {
  const problemWith = (page: Values): string | undefined => problemWithPage(paging, page);
  return (args = {}, options = {}) => ({
    queryKey: [...keyFor(read, args, options), 'infinite'],
    queryFn: ({ signal, pageParam }) =>
      send(read, { ...args, [paging.offset]: pageParam }, withHints(options, { problemWith }), signal),
    initialPageParam: Number(args[paging.offset] ?? 0),
    getNextPageParam: (lastPage, allPages, offset) => {
      const idsOf = (page: unknown): unknown[] => readPage(paging, page).items.map((item) => item[paging.id]);
      const earlier = new Set(allPages.slice(0, -1).flatMap(idsOf));
      const { items, total } = readPage(paging, lastPage);
      const next = offset + items.length;
      // With no total, the list ends at a page that brings nothing new, such as an empty one.
      const hasMore = total === undefined ? idsOf(lastPage).some((id) => !earlier.has(id)) : next < total;
      return hasMore && items.length > 0 ? next : undefined;
    },
    retry: false,
  });
}

function queryFor(read: Read): unknown {
  const { paging } = read.route;
  const query = (args: Values = {}, options: CallOptions = {}): QueryOptions<unknown> => ({
    queryKey: keyFor(read, args, options),
    queryFn: ({ signal }) => send(read, args, options, signal),
    retry: false,
  });
  return Object.assign(query, { key: read.key }, paging && { infinite: infiniteOptions(read, paging) });
}

/** TanStack Query's options for each of a client's reads. They need no import from TanStack Query itself. */
export function queryOptionsFor(client: BrainfishMethods, options?: QueriesOptions): BrainfishQueries;
export function queryOptionsFor(client: OrchestrationMethods, options?: QueriesOptions): OrchestrationQueries;
export function queryOptionsFor(client: object, options: QueriesOptions = {}): unknown {
  refuseUnknownOptions('queryOptionsFor', options, ['scope']);
  const identity: ClientIdentity | undefined = Reflect.get(client, identityKey);
  if (!identity) throw new TypeError('queryOptionsFor takes a client that this SDK made');
  const key = [identity.spec.name, options.scope ?? defaultScope(identity)];
  const reads = Object.entries(identity.spec.routes).filter(
    ([, route]) => route.readOnly && !route.stream && !route.passthrough,
  );
  const queries = reads.map(([name, route]) => {
    // Looked up for each call, so that a test's spy on the client is used.
    const method: ListMethod = (...given) => Reflect.get(client, name)(...given);
    return [name, queryFor({ operation: name, route, method, key: [...key, name] })];
  });
  return { ...Object.fromEntries(queries), key };
}
