import { isRecord } from '../core/values.ts';
import { type Definition, type ValueGroup, validKey } from './definition.ts';

/** One server of an `.mcp.json`, as Claude Code, Cursor and VS Code write it. */
export interface McpJsonServer {
  /** `stdio`, `http`, `streamable-http` or `sse`. */
  type?: string | undefined;
  url?: string | undefined;
  command?: string | undefined;
  args?: string[] | undefined;
  env?: Record<string, string | number> | undefined;
  headers?: Record<string, string> | undefined;
}

const fields = ['type', 'url', 'command', 'args', 'env', 'headers'];

const fieldByType = new Map<unknown, 'command' | 'url'>([
  ['stdio', 'command'],
  ['http', 'url'],
  ['streamable-http', 'url'],
  ['sse', 'url'],
]);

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

/** Turns each `${NAME}` and `${env:NAME}` into a reference to the orchestration's secret of that name. */
function withReferences(place: string, value: unknown): unknown {
  // VS Code allows a number.
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value;
  return value.replace(variable, (whole, inside: string) => {
    if (!whole.endsWith('}')) throw new TypeError(`${place}: a \${ is not closed`);
    const [, name] = /^(?:env:)?([A-Z][A-Z0-9_]*)$/.exec(inside) ?? [];
    if (name) return `\${${name}}`;
    throw new TypeError(`${place}: ${spell(inside)} ${whyNoReference(inside)}`);
  });
}

function convertValues(server: string, group: ValueGroup, values: unknown): unknown {
  if (!isRecord(values) || Symbol.iterator in values) return values;
  // A key that is not allowed may hold a value, so it is left for `checkDefinitions`, which does not show it.
  const convert = (key: string, value: unknown): unknown =>
    validKey[group].test(key) ? withReferences(`${server}: ${group}.${key}`, value) : value;
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, convert(key, value)]));
}

function refuseVariables(place: string, value: unknown): void {
  const [found] = typeof value === 'string' ? value.matchAll(variable) : [];
  if (found)
    throw new TypeError(`${place}: ${spell(found[1] ?? '')} has no equivalent. Only env and headers can hold one`);
}

function toDefinition(name: string, server: unknown): Definition {
  if (!isRecord(server)) throw new TypeError(`${name}: a server must be an object`);
  const unknown = Object.keys(server).find((field) => !fields.includes(field));
  if (unknown !== undefined) throw new TypeError(`${name}: ${unknown} has no equivalent on an orchestration's server`);
  const { type, url, command, args, env, headers } = server;
  if (type !== undefined) {
    const needed = fieldByType.get(type);
    if (!needed) throw new TypeError(`${name}: the type ${JSON.stringify(type)} has no equivalent`);
    if (!server[needed]) throw new TypeError(`${name}: the type ${type} needs ${needed}`);
    // The platform would use the URL, where the editor runs the command.
    if (needed === 'command' && url) throw new TypeError(`${name}: the type ${type} cannot have url`);
  }
  refuseVariables(`${name}: url`, url);
  refuseVariables(`${name}: command`, command);
  if (Array.isArray(args)) for (const [index, arg] of args.entries()) refuseVariables(`${name}: args[${index}]`, arg);
  const values = { env: convertValues(name, 'env', env), headers: convertValues(name, 'headers', headers) };
  // `checkDefinitions` holds each field to its type.
  return { name, url, command, args, ...values } as Definition;
}

/** The servers of an `.mcp.json`'s map. Whatever has no equivalent is refused by name, and no value is shown. */
export function definitionsFromMap(servers: Record<string, McpJsonServer>): Definition[] {
  return Object.entries(servers).map(([name, server]) => toDefinition(name, server));
}
