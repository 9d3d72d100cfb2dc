import type { Mask } from './mask.ts';
import { isLiteralObject, isRecord } from './values.ts';

const longestChain = 8;

/** By its tag, since the error may come from another realm. */
function isError(value: unknown): boolean {
  return /^\[object (\w*Error|DOMException)]$/.test(Object.prototype.toString.call(value));
}

/** An instance of another class, such as a `Request` or a buffer, may show a logger more than its fields. */
function holdsNoSecret(value: unknown, mask: Mask, seen: Set<unknown>): boolean {
  if (typeof value !== 'object' || value === null) return mask(String(value)) === String(value);
  if (seen.has(value)) return true;
  seen.add(value);
  if (!isError(value) && !isLiteralObject(value) && !Array.isArray(value)) return false;
  // A `DOMException` inherits its message.
  return ['message', ...Reflect.ownKeys(value)].every(
    (key) => holdsNoSecret(key, mask, seen) && holdsNoSecret(Reflect.get(value, key), mask, seen),
  );
}

/** What was thrown, as an error's `cause`: itself, or a masked copy of its text fields if it might show a secret. */
export function safeCause(thrown: unknown, mask: Mask, depth = 0): unknown {
  if (holdsNoSecret(thrown, mask, new Set())) return thrown;
  if (!isRecord(thrown)) return mask(String(thrown));
  const { name, message, stack, cause } = thrown;
  const texts = Object.entries({ ...thrown, name, message, stack }).flatMap(([key, value]) =>
    typeof value === 'string' ? [[mask(key), mask(value)]] : [],
  );
  const chain = cause !== undefined && depth < longestChain ? { cause: safeCause(cause, mask, depth + 1) } : {};
  return Object.assign(new Error(), Object.fromEntries(texts), chain);
}
