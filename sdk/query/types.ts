import type { PagedMethod } from '../core/paging.ts';

/** `[api, scope, operation, arguments]`, then the call's `extra` and `headers` if it has any, and `'infinite'` if it is. */
export type QueryKey = readonly unknown[];

/** What `useQuery` and `fetchQuery` take. */
export interface QueryOptions<Data> {
  queryKey: QueryKey;
  queryFn(context: { signal: AbortSignal }): Promise<Data>;
  /** The SDK retries, because it knows what is safe and how long the server wants it to wait. */
  retry: false;
}

/** What `useInfiniteQuery` takes. A page's parameter is its offset. */
export interface InfiniteQueryOptions<Page> {
  queryKey: QueryKey;
  queryFn(context: { signal: AbortSignal; pageParam: number }): Promise<Page>;
  initialPageParam: number;
  getNextPageParam(lastPage: Page, allPages: Page[], lastPageParam: number): number | undefined;
  retry: false;
}

interface Keyed {
  /** The start of every key below this point, for `invalidateQueries`. */
  key: QueryKey;
}

/** Takes what the method takes. */
type Query<Method> = Method extends (...args: infer Args) => Promise<infer Data>
  ? Keyed & ((...args: Args) => QueryOptions<Data>) & Infinite<Method, Args, Data>
  : never;

type Infinite<Method, Args extends unknown[], Page> =
  Method extends PagedMethod<never, unknown, unknown>
    ? { infinite(...args: Args): InfiniteQueryOptions<Page> }
    : unknown;

export type Queries<Methods, Read extends keyof Methods> = Keyed & { [Name in Read]: Query<Methods[Name]> };
