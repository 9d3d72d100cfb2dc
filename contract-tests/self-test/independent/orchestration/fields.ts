import { badRequest, type HttpError } from './errors.ts';
import type { Settings, Values } from './model.ts';

export type Body = Record<string, unknown>;

const keyPatterns = { env: /^[A-Za-z_]\w*$/, headers: /^[\w!#$%&'*+.^`|~-]+$/ };
const forbiddenInValue = { env: /\0/, headers: /[\0\r\n]/ };

function invalid(field: string, expectation: string): HttpError {
  return badRequest('invalid_value', `${field} must be ${expectation}`);
}

function isObject(value: unknown): value is Body {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseBody(text: string): Body {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw invalid('The body', 'valid JSON');
  }
  if (!isObject(body)) throw invalid('The body', 'a JSON object');
  return body;
}

export function parseName(name: unknown): string {
  if (typeof name !== 'string' || !/^[A-Za-z0-9][\w-]{0,63}$/.test(name)) {
    throw badRequest('invalid_name', 'name must be 1 to 64 letters, digits, - or _, led by a letter or digit');
  }
  if (/^brainbase[-_]/i.test(name)) {
    throw badRequest('reserved_name', 'name has a prefix that belongs to the platform');
  }
  return name;
}

function parseText(field: string, value: unknown): string | null {
  if (value === null || typeof value === 'string') return value;
  throw invalid(field, 'a string or null');
}

function parseArgs(value: unknown): string[] {
  if (value === null) return [];
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value;
  throw invalid('args', 'a list of strings or null');
}

function parseValues(field: 'env' | 'headers', value: unknown): Values {
  if (!isObject(value)) throw invalid(field, 'an object or null');
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      if (!keyPatterns[field].test(key)) throw invalid(`Each key of ${field}`, 'a legal name');
      if (typeof item !== 'string' || forbiddenInValue[field].test(item)) {
        throw invalid(`${field}.${key}`, 'a string without illegal control characters');
      }
      return [key, item];
    }),
  );
}

/** Returns only the settings that the body changes. */
export function parseChanges(body: Body): Partial<Settings> {
  const changes: Partial<Settings> = {};
  for (const field of ['url', 'command'] as const) {
    if (body[field] === undefined) continue;
    const text = parseText(field, body[field]);
    changes[field] = text?.trim() ? text : null;
  }
  for (const field of ['icon', 'icon_color'] as const) {
    if (body[field] !== undefined) changes[field] = parseText(field, body[field]);
  }
  if (body.args !== undefined) changes.args = parseArgs(body.args);
  for (const field of ['env', 'headers'] as const) {
    if (body[field] === null) changes[field] = {};
    else if (body[field] !== undefined) {
      const values = parseValues(field, body[field]);
      if (Object.keys(values).length > 0) changes[field] = values;
    }
  }
  if (body.is_enabled !== undefined) {
    if (typeof body.is_enabled !== 'boolean') throw invalid('is_enabled', 'true or false');
    changes.is_enabled = body.is_enabled;
  }
  return changes;
}
