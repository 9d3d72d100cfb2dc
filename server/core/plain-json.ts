import { fieldName } from './schema-issues.ts';

type Path = (string | number)[];

const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice('[object '.length, -1);
const keptKinds = ['Object', 'Array', 'String', 'Number', 'Boolean', 'Null', 'Undefined', 'Date', 'URL'];

function check(value: unknown, path: Path): void {
  const kind = typeof value === 'number' && !Number.isFinite(value) ? String(value) : kindOf(value);
  if (!keptKinds.includes(kind)) throw new TypeError(`${fieldName(path) || 'it'} must be plain data, not ${kind}`);
  if (kind !== 'Object' && kind !== 'Array') return;
  for (const [key, child] of Object.entries(Object(value))) check(child, [...path, key]);
}

/** A program's value as JSON. It refuses what JSON would drop or empty without a word, such as a function or a RegExp. */
export function plainJson(value: unknown): string {
  // First, because it is what notices a circle.
  const json = JSON.stringify(value);
  check(value, []);
  return json;
}
