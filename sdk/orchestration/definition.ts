import { refuseUnknownFields, requireBooleans } from '../core/input.ts';
import { type AllowUndefined, isRecord } from '../core/values.ts';
import type { components } from '../generated/orchestration/schema.ts';

// The checks that need no server. Which hosts are allowed, and which secrets exist, only the server knows.

export type Definition = AllowUndefined<components['schemas']['McpServerCreate']>;

export const valueGroups = ['env', 'headers'] as const;
export type ValueGroup = (typeof valueGroups)[number];

export const secretReference = /\$\{([A-Z][A-Z0-9_]*)\}/g;

const fields = ['name', 'url', 'command', 'args', 'env', 'headers', 'is_enabled', 'icon', 'icon_color'];
const validName = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;
export const validKey = { env: /^[^=\0]{1,256}$/, headers: /^[!#$%&'*+.^_`|~0-9A-Za-z-]{1,256}$/ };
const longestText = 32_768;
const mostEntries = 256;

/** The message ends with the code that the server would give. It never holds a value. */
class Refusal extends TypeError {
  constructor(server: string, problem: string, code = 'invalid_value') {
    super(`${server}: ${problem} (${code})`);
  }
}

function checkText(server: string, field: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw new Refusal(server, `${field} must be a string`);
  if (value.includes('\0')) throw new Refusal(server, `${field} must not hold a NUL character`);
  if (value.length > longestText && [...value].length > longestText) {
    throw new Refusal(server, `${field} must not be longer than ${longestText} characters`);
  }
}

function isParsable(url: string): boolean {
  try {
    return Boolean(new URL(url));
  } catch {
    return false;
  }
}

/** Judged on the text as typed, because a URL parser tidies these away. */
function urlProblem(url: string): string | undefined {
  const [, authority, path = ''] = /^https:\/\/([^/?#]*)([^?#]*)/i.exec(url) ?? [];
  if (authority === undefined) return 'must use https';
  if (authority === '') return 'must name a host';
  if (/[\s\p{Cc}\\]/u.test(url)) return 'must not hold spaces, control characters or backslashes';
  if (authority.includes('@')) return 'must not hold userinfo';
  if (!isParsable(url)) return 'is not a valid URL';
  if (url.includes('#')) return 'must not have a fragment';
  return /\/(\.|%2e){1,2}(\/|$)/i.test(path) ? 'must not have dot segments' : undefined;
}

function checkTransport({ name, url, command, args }: Definition): void {
  const list = args ?? [];
  if (!Array.isArray(list) || list.length > mostEntries) {
    throw new Refusal(name, `args must be a list of up to ${mostEntries} strings`);
  }
  const texts = { url: url ?? '', command: command ?? '' };
  for (const [field, text] of [
    ...Object.entries(texts),
    ...list.map((arg, index) => [`args[${index}]`, arg] as const),
  ]) {
    checkText(name, field, text);
    if (text.includes('${')) {
      throw new Refusal(name, `${field} must not hold a \${…}; only env and headers can`, 'reference_not_allowed');
    }
  }
  if (!url?.trim() && !command?.trim()) throw new Refusal(name, 'url or command is required', 'transport_required');
  const problem = url?.trim() && urlProblem(url);
  if (problem) throw new Refusal(name, `url ${problem}`, 'invalid_destination');
}

function checkValues(server: string, group: ValueGroup, values: unknown): void {
  if (!isRecord(values) || Symbol.iterator in values || Object.keys(values).length > mostEntries) {
    throw new Refusal(server, `${group} must be a plain object of up to ${mostEntries} strings`);
  }
  const keys = new Set<string>();
  for (const [key, value] of Object.entries(values)) {
    // Such a key may be a whole "NAME=value", so it is not shown.
    if (!validKey[group].test(key)) throw new Refusal(server, `${group} has a name that is not allowed`);
    const field = `${group}.${key}`;
    checkText(server, field, value);
    if (value.replace(secretReference, ' ').includes('${')) {
      throw new Refusal(server, `${field} holds a malformed secret reference`, 'invalid_secret_reference');
    }
    if (group === 'env') continue;
    if (/[\r\n]/.test(value)) throw new Refusal(server, `${field} must not hold a line break`);
    if (keys.has(key.toLowerCase())) throw new Refusal(server, `${field} is given twice, in different letter case`);
    keys.add(key.toLowerCase());
  }
}

function checkDefinition(definition: Definition): void {
  const { name, is_enabled } = definition;
  if (typeof name !== 'string' || !validName.test(name)) {
    const rule = 'a name is 1 to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit';
    throw new Refusal(JSON.stringify(name), rule, 'invalid_name');
  }
  if (/^brainbase[-_]/i.test(name)) {
    throw new Refusal(name, 'a name must not start with brainbase- or brainbase_', 'reserved_name');
  }
  refuseUnknownFields(name, definition, fields);
  requireBooleans(name, { is_enabled });
  checkTransport(definition);
  for (const group of valueGroups) checkValues(name, group, definition[group] ?? {});
  for (const field of ['icon', 'icon_color'] as const) checkText(name, field, definition[field] ?? '');
}

/** Throws for the first server that any deployment would refuse. */
export function checkDefinitions(definitions: Definition[]): void {
  const names = new Set<string>();
  for (const [index, definition] of definitions.entries()) {
    if (!isRecord(definition)) throw new TypeError(`servers[${index}] must be an object`);
    checkDefinition(definition);
    if (names.has(definition.name)) throw new RangeError(`servers names ${definition.name} twice`);
    names.add(definition.name);
  }
}
