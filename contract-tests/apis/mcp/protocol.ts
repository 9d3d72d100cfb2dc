import type { Client, Tool } from '@modelcontextprotocol/client';
import { credentialHeaders, definedHeaders } from '../../engine/checks/call.ts';
import { paced } from '../../engine/context/http-channel.ts';
import type { Answer } from '../../engine/context/options.ts';
import type { Protocol } from '../../engine/context/protocol.ts';
import { perSession, type Session } from '../../engine/context/session.ts';
import { Broken, CannotRun, Unavailable } from '../../engine/http/interruptions.ts';
import { at, parseJson, type Values } from '../../engine/http/json.ts';
import { type Reply, toReply } from '../../engine/http/messages.ts';
import { codeIn, refusals } from '../brainfish/dialect.ts';
import { furtherTools, guideTools, withdrawnTools } from './guide-tools.ts';
import { McpWire, mcpHeaders } from './wire.ts';

export interface Limits {
  timeout: number;
}

const mostPages = 50;
/** The vendor's newest server has this tool in place of the guide's. */
const userAnswerTool = 'brainfish_generate_user_answer';

export function toolNameOf(operationId: string): string {
  return `brainfish_${operationId.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
}

export async function allTools(client: Client, limits: Limits): Promise<Tool[]> {
  const tools: Tool[] = [];
  let cursor: string | undefined;
  for (let pages = 0; pages < mostPages; pages++) {
    const page = await client.listTools(cursor === undefined ? {} : { cursor }, limits);
    tools.push(...page.tools);
    cursor = page.nextCursor;
    if (cursor === undefined) break;
  }
  return tools;
}

/** Undefined when the list cannot be had, which the rules about it report. */
const listedNames = perSession(async (session): Promise<string[] | undefined> => {
  const wire = new McpWire(session);
  try {
    const client = await wire.connect(mcpHeaders(session, {}));
    const tools = await wire.through(() => allTools(client, wire.limits)).finally(() => client.close());
    return tools.map(({ name }) => name);
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    return undefined;
  }
});

export async function answerToolOf(session: Session): Promise<string> {
  const [names = [], guideTool] = [await listedNames(session), toolNameOf('generateAnswer')];
  return names.includes(userAnswerTool) && !names.includes(guideTool) ? userAnswerTool : guideTool;
}

function statusOfError(body: unknown): number {
  return Object.values(refusals).find(({ code }) => code === codeIn(body))?.status ?? 400;
}

async function callTool(
  session: Session,
  name: string,
  args: Values,
  headers: Record<string, string>,
): Promise<Answer> {
  const wire = new McpWire(session);
  try {
    const client = await wire.connect(headers);
    const result = await wire
      .through(() => client.callTool({ name, arguments: args }, wire.limits))
      .finally(() => client.close());
    const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    const { request, headers: replyHeaders } = wire.last as Reply;
    const status = result.isError ? statusOfError(parseJson(text)) : 200;
    return { ...toReply(request, status, replyHeaders, text), source: 'translated', result };
  } catch (error) {
    if (error instanceof Broken || error instanceof CannotRun || !wire.last) throw error;
    // The vendor's server answers a failed call with a plain HTTP error.
    if (wire.last.status >= 400) return { ...wire.last, source: 'translated' };
    // MCP lets a server refuse bad arguments with a JSON-RPC error.
    if (typeof at(error, 'code') === 'number' && wire.last.text.includes('"error"'))
      return { ...wire.last, status: 400, source: 'translated' };
    throw new Broken({ what: `the call of ${name}`, expected: 'a tool result', actual: wire.last.text }, wire.last);
  }
}

/** The routes take more than the guide's tools do, and a plan that was written for the routes leaves that out here. */
function requireArguments(operationId: string, name: string, args: Values): void {
  const parameters = guideTools[operationId];
  const isTaken = ([field, value]: [string, unknown]): boolean =>
    value === undefined || (value !== null && field !== 'stream' && (!parameters || field in parameters));
  const [field] = Object.entries(args).find((entry) => !isTaken(entry)) ?? [];
  if (field) throw new Unavailable(operationId, 'not served', `${field} of ${name}`);
}

/** Calls an operation as its MCP tool, so that fixtures work on a gateway too, which has no REST routes. */
export function toolProtocol(session: Session): Protocol {
  return {
    async call(operation, call): Promise<Answer> {
      const { operationId } = operation;
      const name = operationId === 'generateAnswer' ? await answerToolOf(session) : toolNameOf(operationId);
      requireArguments(operationId, name, call.args);
      const headers = definedHeaders(credentialHeaders(session.inputs, operation, call));
      return paced(session, operation, call, () => callTool(session, name, call.args, headers));
    },
    async requireServed({ operationId, 'x-mcp-tool': tool }): Promise<void> {
      if (!tool) throw new Unavailable(operationId, 'not served', `a tool for ${operationId}`);
      if (![...withdrawnTools, ...furtherTools].includes(operationId) || session.kind?.isReference) return;
      const name = toolNameOf(operationId);
      if ((await listedNames(session))?.includes(name) ?? true) return;
      session.notServed.add(name);
      throw new Unavailable(operationId, 'not served', name);
    },
  };
}
