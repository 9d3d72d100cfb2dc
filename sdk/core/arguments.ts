import { suggestionFor } from './input.ts';
import type { Extra } from './options.ts';
import type { Route, Shape } from './route.ts';
import { fieldsOf, isPlainObject, isRecord, type Values } from './values.ts';

// A method's arguments become a request. Whatever would not reach the server as it was given is a `TypeError`.

export interface RequestParts {
  path: Values;
  query: Values;
  headers: Values;
  body: Values | undefined;
}

function unknownField(owner: string, prefix: string, name: string, known: string[]): TypeError {
  const remedy = 'To send a field that is newer than the SDK, use the extra option';
  return new TypeError(`${owner}: ${prefix}${name} is not a known field. ${suggestionFor(name, known)} ${remedy}`);
}

/** `prefix` leads to the object, as in `files[2].`. */
function checkFields(owner: string, prefix: string, fields: Values, known: string[]): void {
  const own = Object.keys(fields);
  const unknown = own.find((name) => fields[name] !== undefined && !known.includes(name));
  if (unknown !== undefined) throw unknownField(owner, prefix, unknown, known);
  // A class's getter satisfies the types, but JSON and a spread both leave it out.
  const inherited = known.find((name) => !own.includes(name) && !/undefined|function/.test(typeof fields[name]));
  if (inherited) throw new TypeError(`${owner}: ${prefix}${inherited} is inherited or a getter. Pass a plain object`);
}

function pathNamesOf({ path }: Route): string[] {
  return Array.from(path.matchAll(/\{(\w+)\}/g), ([, name = '']) => name);
}

export function requireArguments(operation: string, route: Route, args: unknown): void {
  if (!isPlainObject(args)) throw new TypeError(`${operation} takes its arguments as one object`);
  const { query = [], commaLists = [], headers = [], body = {} } = route;
  checkFields(operation, '', args, [...pathNamesOf(route), ...query, ...commaLists, ...headers, ...Object.keys(body)]);
}

/** `place` names the value, as in `files[2]`. */
export function refuseUnknownFields(owner: string, place: string, value: unknown, shape: Shape | undefined): void {
  if (typeof shape !== 'object') return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) refuseUnknownFields(owner, `${place}[${index}]`, item, shape);
    return;
  }
  if (!isPlainObject(value)) return;
  checkFields(owner, `${place}.`, value, Object.keys(shape));
  for (const [name, child] of Object.entries(value)) refuseUnknownFields(owner, `${place}.${name}`, child, shape[name]);
}

/** An object, such as a `Date` or a promise, or `null`, would leave no trace in the request, and so would filter nothing. */
function parameterValue(name: string, value: unknown): unknown {
  const items = [value].flat();
  if (items.some(isRecord)) throw new TypeError(`${name} must not be an object`);
  if (items.includes(null)) throw new TypeError(`${name} must not be null. To leave it out, pass undefined`);
  return value;
}

/** Objects are joined by field and lists by position, so that `extra` can reach a nested field. */
function withExtra(place: string, given: unknown, extra: unknown): unknown {
  if (given === undefined) return extra;
  if (extra === undefined) return given;
  if (Array.isArray(given) && Array.isArray(extra)) {
    const length = Math.max(given.length, extra.length);
    return Array.from({ length }, (_, index) => withExtra(`${place}[${index}]`, given[index], extra[index]));
  }
  if (!isPlainObject(given) || !isPlainObject(extra)) throw new TypeError(`${place} is also given as an argument`);
  const names = Object.keys({ ...given, ...extra });
  return Object.fromEntries(names.map((name) => [name, withExtra(`${place}.${name}`, given[name], extra[name])]));
}

function addExtra(operation: string, route: Route, parts: RequestParts, { body, query = {} }: Extra): RequestParts {
  if (body && route.method === 'get') throw new TypeError(`${operation} has no body, so it takes no extra.body`);
  for (const [name, value] of Object.entries(query)) parameterValue(`extra.query.${name}`, value);
  return {
    ...parts,
    query: withExtra('extra.query', parts.query, query) as Values,
    body: withExtra('extra.body', parts.body, body) as Values | undefined,
  };
}

/** Sorts a method's one argument into the parts of a request. */
export function splitArguments(operation: string, route: Route, args: Values, extra: Extra | undefined): RequestParts {
  requireArguments(operation, route, args);
  const { query = [], commaLists = [], headers = [], body = {} } = route;
  const inPath = pathNamesOf(route);
  const parts: RequestParts = { path: {}, query: {}, headers: {}, body: route.body && {} };
  for (const [name, value] of Object.entries(args)) {
    if (value === undefined) continue;
    if (inPath.includes(name)) parts.path[name] = value;
    else if (commaLists.includes(name)) parts.query[name] = [parameterValue(name, value)].flat().join() || undefined;
    else if (query.includes(name)) parts.query[name] = parameterValue(name, value);
    else if (headers.includes(name)) parts.headers[name] = parameterValue(name, value);
    else if (parts.body) {
      refuseUnknownFields(operation, name, value, body[name]);
      parts.body[name] = value;
    }
  }
  for (const name of inPath) {
    const value = parts.path[name];
    // No encoding keeps these in one segment: the request would reach a parent path.
    if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) {
      throw new TypeError(`${name} must be a string other than "", "." and ".."`);
    }
  }
  return extra ? addExtra(operation, route, parts, extra) : parts;
}

/** `written` is the value after its `toJSON`, if it has one. */
function survivesJson(given: unknown, written: unknown): boolean {
  if (written === null) return given === null;
  if (typeof written === 'number') return Number.isFinite(written);
  if (typeof written === 'object') return Array.isArray(written) || isPlainObject(written);
  return ['string', 'boolean', 'undefined'].includes(typeof written);
}

/**
 * `JSON.stringify` alone would write a `Map` as `{}`, and `NaN` or an invalid date as `null`, which clears a field. It
 * would also leave an unset variable out of one of the `secretFields`, which erases the stored value.
 */
export function serialiseBody(
  owner: string,
  body: Values | undefined,
  secretFields: string[] = [],
): string | undefined {
  return JSON.stringify(body, function refuseLoss(this: Values, key: string, written: unknown): unknown {
    const secrets = secretFields.includes(key) ? fieldsOf(written) : {};
    const unset = Object.keys(secrets).find((name) => secrets[name] === undefined);
    if (unset) throw new TypeError(`${owner}: ${key}.${unset} is undefined. Give its value, or leave it out`);
    if (survivesJson(this[key], written)) return written;
    throw new TypeError(`${owner}: ${Array.isArray(this) ? 'an item of a list' : key} cannot be sent as JSON`);
  });
}
