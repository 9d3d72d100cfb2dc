import { suggestionFor } from '../core/input.ts';
import { type AllowUndefined, isPlainObject } from '../core/values.ts';
import { spec } from '../generated/orchestration/routes.ts';
import type { components } from '../generated/orchestration/schema.ts';

// The checks that need no server. Which hosts are allowed, and which secrets exist, only the server knows.

export type Definition = AllowUndefined<components['schemas']['McpServerCreate']>;

export const valueGroups = ['env', 'headers'] as const;
export type ValueGroup = (typeof valueGroups)[number];

export const secretReference = /\$\{([A-Z][A-Z0-9_]*)\}/g;

const validName = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;
export const validKey = { env: /^[^=\0]{1,256}$/, headers: /^[!#$%&'*+.^_`|~0-9A-Za-z-]{1,256}$/ };
const longestText = 32_768;
const mostEntries = 256;

/** What is wrong with one server. No problem holds a value. */
export type Problems = Generator<string, void>;

/** The problem ends with the code that the server would give. */
function refusal(problem: string, code = 'invalid_value'): string {
  return `${problem} (${code})`;
}

function* textProblems(field: string, value: unknown): Problems {
  if (typeof value !== 'string') yield refusal(`${field} must be a string`);
  else if (value.includes('\0')) yield refusal(`${field} must not hold a NUL character`);
  else if (value.length > longestText && [...value].length > longestText) {
    yield refusal(`${field} must not be longer than ${longestText} characters`);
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

function* transportProblems({ url, command, args }: Definition): Problems {
  const list = Array.isArray(args) && args.length <= mostEntries ? args : undefined;
  if (!list && args !== undefined && args !== null)
    yield refusal(`args must be a list of up to ${mostEntries} strings`);
  const argTexts = (list ?? []).map((arg, index) => [`args[${index}]`, arg] as const);
  for (const [field, text] of [...Object.entries({ url: url ?? '', command: command ?? '' }), ...argTexts]) {
    yield* textProblems(field, text);
    if (typeof text !== 'string') continue;
    if (text.includes('${')) {
      yield refusal(`${field} must not hold a \${…}; only env and headers can`, 'reference_not_allowed');
    } else if (field === 'url' && text.trim()) {
      const problem = urlProblem(text);
      if (problem) yield refusal(`url ${problem}`, 'invalid_destination');
    }
  }
  if (isBlank(url ?? '') && isBlank(command ?? '')) yield refusal('url or command is required', 'transport_required');
}

export function isBlank(value: unknown): boolean {
  return typeof value === 'string' && value.trim() === '';
}

function* valueProblems(group: ValueGroup, values: unknown): Problems {
  if (!isPlainObject(values) || Object.keys(values).length > mostEntries) {
    yield refusal(`${group} must be a plain object of up to ${mostEntries} strings`);
    return;
  }
  const keys = new Set<string>();
  for (const [key, value] of Object.entries(values)) {
    if (!validKey[group].test(key)) {
      // Such a key may be a whole "NAME=value", so it is not shown.
      yield refusal(`${group} has a name that is not allowed`);
      continue;
    }
    const field = `${group}.${key}`;
    yield* textProblems(field, value);
    if (typeof value !== 'string') continue;
    if (value.replace(secretReference, ' ').includes('${')) {
      yield refusal(`${field} holds a malformed secret reference`, 'invalid_secret_reference');
    }
    if (group === 'env') continue;
    if (/[\r\n]/.test(value)) yield refusal(`${field} must not hold a line break`);
    if (keys.has(key.toLowerCase())) yield refusal(`${field} is given twice, in different letter case`);
    keys.add(key.toLowerCase());
  }
}

export function isValidName(name: unknown): name is string {
  return typeof name === 'string' && validName.test(name);
}

/** Each reason why any deployment would refuse the server. */
export function* definitionProblems(definition: Definition): Problems {
  const { name, is_enabled } = definition;
  if (!isValidName(name)) {
    const rule = 'a name is 1 to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit';
    yield refusal(rule, 'invalid_name');
  } else if (/^brainbase[-_]/i.test(name)) {
    yield refusal('a name must not start with brainbase- or brainbase_', 'reserved_name');
  }
  const known = Object.keys(spec.routes.createMcpServer?.body ?? {});
  for (const [field, value] of Object.entries(definition)) {
    if (value === undefined || known.includes(field)) continue;
    yield `${field} is not a known field. ${suggestionFor(field, known)}`;
  }
  if (is_enabled !== undefined && typeof is_enabled !== 'boolean') yield refusal('is_enabled must be true or false');
  yield* transportProblems(definition);
  for (const group of valueGroups) yield* valueProblems(group, definition[group] ?? {});
  for (const field of ['icon', 'icon_color'] as const) yield* textProblems(field, definition[field] ?? '');
}
