// What lies deeper is not told apart. A server refuses such a body, and to follow it could overflow the stack.
const deepest = 100;

/** 53 bits that tell two JSON values apart, so that neither has to be kept. It is quick, and not cryptographic. */
export function fingerprintOf(root: unknown): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  const mix = (unit: number): void => {
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  };
  const visit = (value: unknown, depth: number): void => {
    if (typeof value !== 'object' || value === null) {
      const text = String(value);
      for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
      // The marks that end a value are above every character.
      mix(typeof value === 'string' ? 0x10000 : 0x10001);
    } else if (depth < deepest && Array.isArray(value)) {
      mix(0x10002);
      for (const item of value) visit(item, depth + 1);
      mix(0x10004);
    } else if (depth < deepest) {
      mix(0x10003);
      for (const key of Object.keys(value)) {
        visit(key, depth);
        visit(Reflect.get(value, key), depth + 1);
      }
      mix(0x10004);
    }
  };
  visit(root, 0);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
