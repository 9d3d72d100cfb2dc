import { isPlainObject, type Values } from './values.ts';

// Plain JavaScript has no compiler to notice these mistakes, and a call that went on without the value would look right.

const leastSimilarity = 0.3;

/** A name's pairs of neighbouring letters, whatever its case and separators. */
function letterPairs(name: string): Set<string> {
  const letters = `^${name.toLowerCase().replace(/[-_]/g, '')}$`;
  return new Set(Array.from(letters.slice(1), (letter, index) => letters[index] + letter));
}

/** Dice's coefficient. By edit distance, `parentId` would be nearer to `id` than to `parentDocumentId`. */
function similarity(a: string, b: string): number {
  const [pairsOfA, pairsOfB] = [letterPairs(a), letterPairs(b)];
  const shared = [...pairsOfA].filter((pair) => pairsOfB.has(pair));
  return (2 * shared.length) / (pairsOfA.size + pairsOfB.size);
}

/** A sentence that names the nearest known name, or all of them if none is near. */
export function suggestionFor(unknown: string, known: readonly string[]): string {
  const [nearest] = [...known].sort((a, b) => similarity(unknown, b) - similarity(unknown, a));
  if (nearest === undefined) return 'There are none.';
  if (similarity(unknown, nearest) >= leastSimilarity) return `Did you mean ${nearest}?`;
  return `The known ones are ${known.join(', ')}.`;
}

/** A `Map`, a `FormData` or a promise has no fields of its own, so it would read as empty. */
export function requirePlainObject(owner: string, name: string, value: unknown): asserts value is Values {
  if (!isPlainObject(value)) throw new TypeError(`${owner}: ${name} must be a plain object`);
}

/** `parent` is the option that holds these options, if one does. */
export function refuseUnknownOptions(owner: string, given: unknown, known: readonly string[], parent?: string): void {
  requirePlainObject(owner, parent ?? 'the options', given);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const name = parent ? `${parent}.${unknown}` : unknown;
  throw new TypeError(`${owner}: ${name} is not a known option. ${suggestionFor(unknown, known)}`);
}

/** The text "false", as from an environment variable, must not switch a guard off. */
export function requireBooleans(owner: string, flags: Values): void {
  for (const [name, value] of Object.entries(flags)) {
    if (value !== undefined && typeof value !== 'boolean') {
      throw new TypeError(`${owner}: ${name} must be true or false`);
    }
  }
}

export function requireFunctions(owner: string, callbacks: Values): void {
  for (const [name, value] of Object.entries(callbacks)) {
    if (value && typeof value !== 'function') throw new TypeError(`${owner}: ${name} must be a function`);
  }
}
