import { suggestionFor } from '../core/input.ts';
import { isPlainObject, type Values } from '../core/values.ts';
import { secretKey } from '../generated/orchestration/limits.ts';
import type { Definition, Problems } from './definition.ts';
import { isValidKey, type ValueGroup } from './rules/server-fields.ts';

/** One server of an `.mcp.json`, as Claude Code, Cursor and VS Code write it. */
export interface McpJsonServer {
  /** `stdio`, `http`, `streamable-http` or `sse`. */
  type?: string | undefined;
  url?: string | undefined;
  command?: string | undefined;
  args?: string[] | undefined;
  /** `null` says that the variable is not set. */
  env?: Record<string, string | number | null> | undefined;
  headers?: Record<string, string> | undefined;
  /** VS Code notes here where it found the server. Neither is stored. */
  gallery?: string | boolean | undefined;
  version?: string | undefined;
}

const fields = ['type', 'url', 'command', 'args', 'env', 'headers'];

/** Notes, and settings of the editor's own interface. None changes what the server is or does. */
const editorFields = /^(gallery|version|title|description|dev|autoApprove|alwaysAllow|[$_]?comment|\/\/.*)$/;

function changesNothing(field: string, value: unknown): boolean {
  if (value === undefined || value === null || editorFields.test(field)) return true;
  return (field === 'disabled' && value === false) || (field === 'enabled' && value === true);
}

const fieldByType = new Map<unknown, 'command' | 'url'>([
  ['stdio', 'command'],
  ['http', 'url'],
  ['streamable-http', 'url'],
  ['sse', 'url'],
]);

/** An editor's variable, which has more forms than a secret reference, such as `${input:key}` and `${NAME:-default}`. */
const variable = /\$\{([^}]*)\}?/g;

/** Enough of a `${…}` to find it in the file. What follows the name may be a secret, such as a default. */
function spell(inside: string): string {
  const [name = ''] = /^(?:input|config|command):[\w.-]*|^(?:env:)?\w*/.exec(inside) ?? [];
  const rest = inside.slice(name.length);
  return `\${${name}${rest.startsWith(':-') ? ':-' : ''}${rest ? '…' : ''}}`;
}

function whyNoReference(inside: string): string {
  if (inside.includes(':-')) return 'has a default, and a secret reference cannot';
  if (inside.startsWith('input:')) return 'asks a person for a value, and a member has nobody to ask';
  return "has no equivalent. Only a secret can be referred to, and a secret's name is capitals, digits and underscores";
}

/** Whether a number prints as it was typed. JSON parsing rounds a long number, and respells one with an exponent. */
function isExact(value: number): boolean {
  return Number.isSafeInteger(value) || /^-?(?=.{1,16}$)\d+\.\d+$/.test(String(value));
}

// Each step below yields its problems, and returns its result with a harmless stand-in for whatever it refused. The
// definition can then still be checked, and no problem is reported twice.
type Converted<Result> = Generator<string, Result>;

/** Turns each `${NAME}` and `${env:NAME}` into a reference to the orchestration's secret of that name. */
function* withReferences(place: string, value: unknown): Converted<unknown> {
  // VS Code allows a number.
  if (typeof value === 'number') {
    if (!isExact(value)) yield `${place}: the number may have been rounded. Write it as a string`;
    return String(value);
  }
  if (typeof value !== 'string') return value;
  const problems: string[] = [];
  const converted = value.replace(variable, (whole, inside: string) => {
    const name = inside.replace(/^env:/, '');
    const isClosed = whole.endsWith('}');
    if (isClosed && secretKey.pattern.test(name)) return `\${${name}}`;
    problems.push(isClosed ? `${spell(inside)} ${whyNoReference(inside)}` : 'a ${ is not closed');
    return ' ';
  });
  for (const problem of problems) yield `${place}: ${problem}`;
  return converted;
}

function* convertValues(group: ValueGroup, values: unknown): Converted<unknown> {
  if (!isPlainObject(values)) return values;
  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(values)) {
    if (value === null) continue;
    // A key that is not allowed may hold a value, so it is left for `definitionProblems`, which does not show it.
    entries.push([key, isValidKey(group, key) ? yield* withReferences(`${group}.${key}`, value) : value]);
  }
  return Object.fromEntries(entries);
}

function* withoutVariables(place: string, value: unknown): Converted<unknown> {
  const [found] = typeof value === 'string' ? value.matchAll(variable) : [];
  if (!found) return value;
  yield `${place}: ${spell(found[1] ?? '')} has no equivalent. Only env and headers can hold one`;
  return 'https://example.com';
}

function* convertArgs(args: unknown): Converted<unknown> {
  if (!Array.isArray(args)) return args;
  const converted: unknown[] = [];
  for (const [index, arg] of args.entries()) converted.push(yield* withoutVariables(`args[${index}]`, arg));
  return converted;
}

function* typeProblems(server: Values): Problems {
  const { type, url } = server;
  if (type === undefined || type === null) return;
  const needed = fieldByType.get(type);
  if (!needed) yield `the type ${JSON.stringify(type)} has no equivalent`;
  else if (!server[needed]) yield `the type ${type} needs ${needed}`;
  // The platform would use the URL, where the editor runs the command.
  else if (needed === 'command' && url) yield `the type ${type} cannot have url`;
}

/** One server of an `.mcp.json`. Whatever has no equivalent is refused by name, and no value is shown. */
export function* toDefinition(name: string, server: Values): Converted<Definition> {
  for (const [field, value] of Object.entries(server)) {
    if (fields.includes(field) || changesNothing(field, value)) continue;
    yield `${field} has no equivalent on an orchestration's server. ${suggestionFor(field, fields)}`;
  }
  yield* typeProblems(server);
  const url = yield* withoutVariables('url', server.url);
  const command = yield* withoutVariables('command', server.command);
  const args = yield* convertArgs(server.args);
  const env = yield* convertValues('env', server.env);
  const headers = yield* convertValues('headers', server.headers);
  // `definitionProblems` holds each field to its type.
  return { name, url, command, args, env, headers } as Definition;
}
