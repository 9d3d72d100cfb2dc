import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { isRecord } from '../../../sdk/core/values.ts';
import type { McpJsonServer } from '../../../sdk/index.ts';
import { listProblems, readServers } from '../../../sdk/orchestration/read-servers.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { readTextFile } from '../../../server/node/files/text-file.ts';
import { printable } from '../support/table.ts';

/** Claude Code and Cursor use the first, and VS Code the second. */
const serverKeys = ['mcpServers', 'servers'];

/** An editor keeps its other settings in the same file. One with such a name may add, hide or confine a server. */
const aboutServers = /server|sandbox|^(mcp|env|headers|projects)$/i;

const deepestNesting = 32;
const mostLocatedProblems = 50;

const keyOf = (property: Node): string => property.children?.[0]?.value;
const contentOf = (property: Node): Node | undefined => property.children?.[1];
const propertiesOf = (node: Node | undefined): Node[] => (node?.type === 'object' ? (node.children ?? []) : []);

/** A misplaced brace leaves a server outside the map, where `--prune` would take it for one to remove. */
function bearsOnServers(property: Node): boolean {
  const isServer = propertiesOf(contentOf(property)).some((field) => ['command', 'url'].includes(keyOf(field)));
  return isServer || aboutServers.test(keyOf(property));
}

/** An `.mcp.json`, which may have comments and trailing commas. Its errors give the line, and never a value. */
class ConfigFile {
  readonly #text: string;
  /** Problems that do not stop the file from being read. */
  readonly #problems: { offset: number; problem: string }[] = [];

  constructor(private readonly path: string) {
    this.#text = readTextFile(path);
  }

  servers(): Record<string, McpJsonServer> {
    this.#checkKeys();
    const errors: ParseError[] = [];
    const root = parseTree(this.#text, errors, { allowTrailingComma: true });
    const [broken] = errors;
    if (broken) {
      const words = printParseErrorCode(broken.error).replace(/\B[A-Z]/g, ' $&');
      throw this.#errorAt(broken.offset, `not valid JSON: ${words.toLowerCase()}`);
    }
    const servers = Object.fromEntries(
      propertiesOf(this.#serversIn(root)).map((server) => [keyOf(server), this.#serverIn(contentOf(server))]),
    );
    if (this.#problems.length === 0) return servers;
    const located = this.#problems.map(({ offset, problem }) => this.#errorAt(offset, problem).message);
    throw new StartupError(listProblems([...located, ...readServers(servers).problems.map(printable)]));
  }

  /** A number among its values means its text, exactly as typed: `1.10`, or an id with more digits than a double keeps. */
  #serverIn(node: Node | undefined): McpJsonServer {
    const server = node && getNodeValue(node);
    for (const group of propertiesOf(node).filter((field) => ['env', 'headers'].includes(keyOf(field)))) {
      const values = server[keyOf(group)];
      for (const entry of propertiesOf(contentOf(group))) {
        const value = contentOf(entry);
        if (value?.type !== 'number' || !isRecord(values)) continue;
        values[keyOf(entry)] = this.#text.slice(value.offset, value.offset + value.length);
      }
    }
    return server;
  }

  #note(offset: number, problem: string): void {
    // Finding each problem's line takes a pass over the text.
    if (this.#problems.length < mostLocatedProblems) this.#problems.push({ offset, problem });
  }

  /** Of two keys with one name, JSON keeps the last and says nothing. */
  #checkKeys(): void {
    const open: Set<string>[] = [];
    const enter = (offset: number): void => {
      if (open.push(new Set()) > deepestNesting) throw this.#errorAt(offset, 'is nested too deeply');
    };
    const leave = (): void => void open.pop();
    visit(this.#text, {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (key, offset) => {
        if (open.at(-1)?.has(key)) this.#note(offset, `${key} is given twice`);
        open.at(-1)?.add(key);
      },
    });
  }

  #serversIn(root: Node | undefined): Node {
    const properties = propertiesOf(root);
    const [first, second] = properties.filter((property) => serverKeys.includes(keyOf(property)));
    if (!first) throw this.#errorAt(0, `the file has neither ${serverKeys.join(' nor ')}`);
    if (second) throw this.#errorAt(second.offset, `the file has both ${serverKeys.join(' and ')}`);
    for (const property of properties.filter((other) => other !== first && bearsOnServers(other))) {
      this.#note(property.offset, `${keyOf(property)} has no equivalent outside ${keyOf(first)}`);
    }
    const servers = contentOf(first);
    if (servers?.type !== 'object') throw this.#errorAt(first.offset, `${keyOf(first)} must be an object`);
    return servers;
  }

  #errorAt(offset: number, problem: string): StartupError {
    const lines = this.#text.slice(0, offset).split('\n');
    const column = (lines.at(-1)?.length ?? 0) + 1;
    return new StartupError(`${this.path}:${lines.length}:${column}: ${printable(problem)}`);
  }
}

/** The map of servers in an `.mcp.json`. `applyMcpServers` checks each of them. */
export function readServerMap(path: string): Record<string, McpJsonServer> {
  return new ConfigFile(path).servers();
}
