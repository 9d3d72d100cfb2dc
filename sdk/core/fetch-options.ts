import { isLiteralObject, type Values } from './values.ts';

/** Objects are merged by field, so a call's cache tags keep the client's lifetime. A list or an agent is replaced. */
export function mergeFetchOptions(ofClient: object | undefined, ofCall: object | undefined): object | undefined {
  if (!ofCall) return ofClient;
  const merged: Values = { ...ofClient };
  for (const [name, value] of Object.entries(ofCall)) {
    if (value === undefined) continue;
    const earlier = merged[name];
    merged[name] = isLiteralObject(earlier) && isLiteralObject(value) ? mergeFetchOptions(earlier, value) : value;
  }
  return merged;
}

/** A host may cache any request that asks for it, by `cache` or by a lifetime, and would then not send a repeated write. */
export function uncached(options: object | undefined): object | undefined {
  const changes: Values = {};
  for (const [name, value] of Object.entries(options ?? {})) {
    if (name === 'cache' && value) changes.cache = 'no-store';
    else if (isLiteralObject(value) && 'revalidate' in value) changes[name] = { revalidate: 0 };
  }
  return options && mergeFetchOptions(options, changes);
}
