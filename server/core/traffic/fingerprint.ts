// What lies deeper is not told apart. A server refuses such a body, and to follow it could overflow the stack.
const deepest = 100;
// They are above every character.
const marks = { string: 0x10000, scalar: 0x10001, list: 0x10002, object: 0x10003, end: 0x10004 };

interface Hash {
  low: number;
  high: number;
}

/** Mixes in a text, and then the mark that ends it. */
function mix(hash: Hash, text: string, mark: number): void {
  let { low, high } = hash;
  for (let index = 0; index <= text.length; index++) {
    const unit = index < text.length ? text.charCodeAt(index) : mark;
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  hash.low = low;
  hash.high = high;
}

function visit(hash: Hash, value: unknown, depth: number): void {
  if (typeof value === 'string') mix(hash, value, marks.string);
  else if (typeof value !== 'object' || value === null) mix(hash, value === undefined ? '' : `${value}`, marks.scalar);
  else if (depth < deepest && Array.isArray(value)) {
    mix(hash, '', marks.list);
    for (const item of value) visit(hash, item, depth + 1);
    mix(hash, '', marks.end);
  } else if (depth < deepest) {
    mix(hash, '', marks.object);
    for (const key of Object.keys(value)) {
      mix(hash, key, marks.string);
      visit(hash, Reflect.get(value, key), depth + 1);
    }
    mix(hash, '', marks.end);
  }
}

/** 53 bits that tell two JSON values apart, so that neither has to be kept. It is quick, and not cryptographic. */
export function fingerprintOf(root: unknown): number {
  const hash = { low: 0x811c9dc5 | 0, high: 0x9e3779b9 | 0 };
  visit(hash, root, 0);
  return (hash.high >>> 11) * 2 ** 32 + (hash.low >>> 0);
}
