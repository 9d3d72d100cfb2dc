import { isPlainObject, type Values } from '../core/values.ts';
import { type Definition, definitionProblems, isValidName, type Problems } from './definition.ts';
import { toDefinition } from './mcp-json.ts';

const mostListedProblems = 100;

export interface ReadServers {
  /** Of no use if there is a problem. */
  definitions: Definition[];
  /** Each starts with its server's name. */
  problems: string[];
}

/** The servers of a list or of an `.mcp.json`'s map, with all that is wrong with them. */
export function readServers(servers: unknown[] | Values): ReadServers {
  const definitions: Definition[] = [];
  const names = new Set<unknown>();

  function* read(name: unknown, server: unknown): Problems {
    if (!isPlainObject(server)) {
      yield 'a server must be an object';
      return;
    }
    if (name !== undefined && names.has(name)) yield 'the list names it twice';
    names.add(name);
    const definition = Array.isArray(servers) ? (server as Definition) : yield* toDefinition(String(name), server);
    definitions.push(definition);
    yield* definitionProblems(definition);
  }

  const named = Array.isArray(servers)
    ? Array.from(servers, (server) => [Object(server).name, server])
    : Object.entries(servers);
  const problems = named.flatMap(([name, server], index) => {
    const label = isValidName(name) ? name : (JSON.stringify(name) ?? `servers[${index}]`);
    return Array.from(read(name, server), (problem) => `${label}: ${problem}`);
  });
  return { definitions, problems };
}

/** One problem on each line. */
export function listProblems(problems: string[]): string {
  const unlisted = problems.length - mostListedProblems;
  return [...problems.slice(0, mostListedProblems), ...(unlisted > 0 ? [`and ${unlisted} more`] : [])].join('\n');
}
