import { throwIfAborted } from '../core/abort.ts';
import { refuseUnknownOptions, suggestionFor } from '../core/input.ts';
import { checkCallOptions } from '../core/option-checks.ts';
import type { ToolAnnotations, ToolSpec } from '../core/tool.ts';
import { fieldsOf, isPlainObject, parseJson, type Values } from '../core/values.ts';
import type { BrainfishMethods } from '../generated/brainfish/methods.ts';
import { type ToolName, toolSpecs } from '../generated/brainfish/tools.ts';
import { argumentIssues, readArguments } from './arguments.ts';
import { resultOf } from './call.ts';
import { failureOf, invalidArguments, type ToolFailure } from './failures.ts';

export type { ToolFailure, ToolName };

export interface ToolsOptions {
  /** Tools to add to the default ones. */
  include?: readonly ToolName[] | undefined;
  /** The whole list, in place of the default ones. */
  only?: readonly ToolName[] | undefined;
}

export interface ExecuteOptions {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface Tool {
  name: ToolName;
  description: string;
  /** A JSON Schema, in a type that fits each function-calling library's own. */
  inputSchema: { type: 'object'; properties: Record<string, object>; required: string[] };
  annotations: ToolAnnotations;
  /** Takes the model's arguments, as an object or as JSON text. A call that fails resolves too, to a `ToolFailure`. */
  execute(args?: unknown, options?: ExecuteOptions): Promise<Values | ToolFailure>;
}

const owner = 'brainfishTools';
const allNames = Object.keys(toolSpecs) as ToolName[];

/** A list of what is allowed, so that the tools of a new resource are not handed out unasked. */
const defaultResources = ['Answers', 'Documents', 'Collections', 'Catalogs'];

function isDefault(name: ToolName): boolean {
  const { resource, annotations } = toolSpecs[name];
  return annotations.readOnlyHint && defaultResources.includes(resource);
}

function checkNames(option: string, names: unknown = []): void {
  if (!Array.isArray(names)) throw new TypeError(`${owner}: ${option} must be a list of tool names`);
  for (const name of names) {
    if (allNames.includes(name)) continue;
    throw new TypeError(`${owner}: ${name} in ${option} is not a tool. ${suggestionFor(String(name), allNames)}`);
  }
}

function chosenNames(options: ToolsOptions): Set<ToolName> {
  refuseUnknownOptions(owner, options, ['include', 'only']);
  const { include, only }: ToolsOptions = options;
  checkNames('include', include);
  checkNames('only', only);
  if (include && only) throw new TypeError(`${owner}: only is the whole list, so it cannot go with include`);
  return new Set(only ?? [...allNames.filter(isDefault), ...(include ?? [])]);
}

async function execute(
  client: BrainfishMethods,
  tool: ToolSpec,
  given: unknown,
  { signal }: ExecuteOptions,
): Promise<Values | ToolFailure> {
  throwIfAborted(signal);
  // Some APIs give a call's arguments as text, which is empty if there are none.
  const sent = (typeof given === 'string' ? parseJson(given.trim() || '{}') : given) ?? {};
  if (!isPlainObject(sent)) {
    return invalidArguments([{ field: 'arguments', message: 'must be one valid JSON object', code: 'type' }]);
  }
  const args = readArguments(tool, sent);
  const issues = argumentIssues(tool, args);
  if (issues.length > 0) return invalidArguments(issues);
  try {
    return await resultOf(client, tool, args, { signal });
  } catch (error) {
    throwIfAborted(signal);
    return failureOf(error, tool);
  }
}

function toolFor(client: BrainfishMethods, name: ToolName): Tool {
  const tool = toolSpecs[name];
  return {
    name,
    description: tool.description,
    // Copies, because a library may rewrite the schema that it is given, and the arguments are read by the original.
    inputSchema: JSON.parse(JSON.stringify(tool.inputSchema)),
    annotations: { ...tool.annotations },
    execute: async (args, options = {}) => {
      refuseUnknownOptions(name, options, ['signal']);
      checkCallOptions(name, options);
      return execute(client, tool, args, options);
    },
  };
}

/**
 * The MCP server's tools, for any function-calling library. By default they are those that answer, or that only read
 * documents, collections and catalogs.
 */
export function brainfishTools(client: BrainfishMethods, options: ToolsOptions = {}): Tool[] {
  if (typeof fieldsOf(client).searchDocuments !== 'function') {
    throw new TypeError(`${owner} takes what createBrainfishClient() returns`);
  }
  return Array.from(chosenNames(options), (name) => toolFor(client, name));
}
