import { invalid } from './errors.ts';
import type { Json } from './model.ts';

/** Returns the value with its type, or throws a 422 that names the field. */
export type Check<T> = (value: unknown, field: string) => T;
type Shape = Record<string, Check<unknown>>;
type Parsed<S extends Shape> = { [K in keyof S]: ReturnType<S[K]> };

function check<T>(expected: string, test: (value: unknown) => value is T): Check<T> {
  return (value, field) => {
    if (value === undefined) throw invalid(field, 'is required', 'required');
    if (!test(value)) throw invalid(field, `must be ${expected}`);
    return value;
  };
}

function stringThat(expected: string, test: (value: string) => boolean): Check<string> {
  return check(expected, (value): value is string => typeof value === 'string' && test(value));
}

export function text(min = 0, max = Infinity): Check<string> {
  const expected =
    max < Infinity ? `a string of ${min} to ${max} characters` : min > 0 ? 'a non-empty string' : 'a string';
  // Limits count characters, and an emoji takes two code units.
  return stringThat(expected, (value) => value.length >= min && (value.length <= max || [...value].length <= max));
}

export function matching(expected: string, pattern: RegExp): Check<string> {
  return stringThat(expected, (value) => pattern.test(value));
}

export function oneOf<const T extends string>(...options: T[]): Check<T> {
  return check(`one of ${options.join(', ')}`, (value): value is T => options.some((option) => option === value));
}

export function integer(min: number, max = Number.MAX_SAFE_INTEGER): Check<number> {
  return check(
    `an integer from ${min} to ${max}`,
    (value): value is number => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
  );
}

const uuidText = matching('a UUID', /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i);
export const uuid: Check<string> = (value, field) => uuidText(value, field).toLowerCase();
export const uri = stringThat('a URI', (value) => URL.canParse(value));
export const dateTime = stringThat(
  'a date-time',
  (value) => /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value)),
);
export const boolean = check('a boolean', (value): value is boolean => typeof value === 'boolean');
export const number = check('a number', (value): value is number => Number.isFinite(value));
export const record = check(
  'an object',
  (value): value is Json => typeof value === 'object' && value !== null && !Array.isArray(value),
);

export function optional<T>(inner: Check<T>): Check<T | undefined> {
  return (value, field) => (value === undefined ? undefined : inner(value, field));
}

export function orElse<T>(inner: Check<T>, fallback: NoInfer<T>): Check<T> {
  return (value, field) => (value === undefined ? fallback : inner(value, field));
}

export function nullable<T>(inner: Check<T>): Check<T | null> {
  return (value, field) => (value === null ? null : inner(value, field));
}

export function list<T>(item: Check<T>, min = 0, max = Infinity): Check<T[]> {
  const array = check('an array', (value): value is unknown[] => Array.isArray(value));
  return (value, field) => {
    const items = array(value, field);
    if (items.length < min) throw invalid(field, `must have ${min} or more items`);
    if (items.length > max) throw invalid(field, `must have ${max} or fewer items`);
    return items.map((each, index) => item(each, `${field}.${index}`));
  };
}

export function parse<S extends Shape>(source: Json, shape: S, prefix = ''): Parsed<S> {
  const pairs = Object.entries(shape).map(([key, inner]) => [key, inner(source[key], prefix + key)]);
  return Object.fromEntries(pairs) as Parsed<S>;
}

export function object<S extends Shape>(shape: S): Check<Parsed<S>> {
  return (value, field) => parse(record(value, field), shape, `${field}.`);
}

/** A query string holds only text, so numbers and booleans are converted before the checks. */
export function parseQuery<S extends Shape>(query: URLSearchParams, shape: S): Parsed<S> {
  const source: Json = {};
  for (const [key, value] of query) {
    if (key === 'limit' || key === 'offset') source[key] = /^-?\d+$/.test(value) ? Number(value) : value;
    else source[key] = value === 'true' ? true : value === 'false' ? false : value;
  }
  return parse(source, shape);
}
