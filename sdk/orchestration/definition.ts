import { suggestionFor } from '../core/input.ts';
import { type AllowUndefined, isPlainObject } from '../core/values.ts';
import * as limits from '../generated/orchestration/limits.ts';
import { spec } from '../generated/orchestration/routes.ts';
import type { components } from '../generated/orchestration/schema.ts';
import { hasMalformedReference } from './rules/references.ts';
import {
  groupLimits,
  isReservedName,
  isValidKey,
  urlProblem,
  type ValueGroup,
  valueGroups,
} from './rules/server-fields.ts';

// The checks that need no server. Which hosts are allowed, and which secrets exist, only the server knows.

export type Definition = AllowUndefined<components['schemas']['McpServerCreate']>;

/** What is wrong with one server. A problem never quotes a field's value, which may be a secret. */
export type Problems = Generator<string, void>;

/** The problem ends with the code that the server would give. */
function refusal(problem: string, code = 'invalid_value'): string {
  return `${problem} (${code})`;
}

function* textProblems(field: string, value: unknown, { maxLength }: { maxLength: number }): Problems {
  if (typeof value !== 'string') yield refusal(`${field} must be a string`);
  else if (value.includes('\0')) yield refusal(`${field} must not hold a NUL character`);
  else if (value.length > maxLength && [...value].length > maxLength) {
    yield refusal(`${field} must not be longer than ${maxLength} characters`);
  }
}

function* transportProblems({ url, command, args }: Definition): Problems {
  const { maxItems, items } = limits.mcpServerArgs;
  const list = Array.isArray(args) && args.length <= maxItems ? args : undefined;
  if (!list && args !== undefined && args !== null) yield refusal(`args must be a list of up to ${maxItems} strings`);
  const texts = [
    ['url', url ?? '', limits.mcpServerUrl] as const,
    ['command', command ?? '', limits.mcpServerCommand] as const,
    ...(list ?? []).map((arg, index) => [`args[${index}]`, arg, items] as const),
  ];
  for (const [field, text, limit] of texts) {
    yield* textProblems(field, text, limit);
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
  const { maxProperties, additionalProperties } = groupLimits[group];
  if (!isPlainObject(values) || Object.keys(values).length > maxProperties) {
    yield refusal(`${group} must be a plain object of up to ${maxProperties} strings`);
    return;
  }
  const keys = new Set<string>();
  for (const [key, value] of Object.entries(values)) {
    if (!isValidKey(group, key)) {
      // Such a key may be a whole "NAME=value", so it is not shown.
      yield refusal(`${group} has a name that is not allowed`);
      continue;
    }
    const field = `${group}.${key}`;
    yield* textProblems(field, value, additionalProperties);
    if (typeof value !== 'string') continue;
    if (hasMalformedReference(value)) {
      yield refusal(`${field} holds a malformed secret reference`, 'invalid_secret_reference');
    }
    if (group === 'env') continue;
    if (/[\r\n]/.test(value)) yield refusal(`${field} must not hold a line break`);
    if (keys.has(key.toLowerCase())) yield refusal(`${field} is given twice, in different letter case`);
    keys.add(key.toLowerCase());
  }
}

export function isValidName(name: unknown): name is string {
  return typeof name === 'string' && limits.mcpServerName.pattern.test(name);
}

/** Each reason why any deployment would refuse the server. */
export function* definitionProblems(definition: Definition): Problems {
  const { name, is_enabled } = definition;
  if (!isValidName(name)) {
    const rule = 'a name is 1 to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit';
    yield refusal(rule, 'invalid_name');
  } else if (isReservedName(name)) {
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
  for (const field of ['icon', 'icon_color'] as const)
    yield* textProblems(field, definition[field] ?? '', limits.optionalText);
}
