import { eventually } from '../../../engine/context/polling.ts';
import { at, listAt, textAt, type Values } from '../../../engine/http/json.ts';
import type { Case } from '../../../engine/suite/case.ts';
import type { Context } from '../../brainfish/builders.ts';
import { commonQuestion } from '../../brainfish/fixtures/answers.ts';
import { anyTime } from '../../brainfish/fixtures/sessions.ts';
import { reading, writing } from '../builders.ts';
import { listTools } from '../client.ts';
import { toolNameOf } from '../protocol.ts';
import { toolConversation } from './tools.ts';

interface SessionTool {
  /** What the vendor's MCP server states of some of its arguments. */
  stated: Record<string, Values>;
  required: string[];
  /** Arguments about a conversation. */
  argumentsFor(id: string): Values;
  /** Whether a result shows that conversation. */
  shows(result: unknown): boolean;
}

const list = { type: 'array' };
const listFilters = ['eventNames', 'country', 'city', 'region', 'os', 'browser', 'device', 'referrerType'];

const tools: Record<string, SessionTool> = {
  searchSessions: {
    stated: { query: { type: 'string' }, widgetIds: list, includeTurns: { type: 'boolean', default: true } },
    required: [],
    argumentsFor: (conversationId) => ({ conversationId }),
    shows: (result) => at(result, 'data', 0, 'turns', 0, 'query') === commonQuestion,
  },
  getSession: {
    stated: { id: { type: 'string' } },
    required: ['id'],
    argumentsFor: (id) => ({ id }),
    shows: (result) => at(result, 'data', 'turns', 0, 'query') === commonQuestion,
  },
  getSessionTimeline: {
    stated: Object.fromEntries(listFilters.map((name) => [name, list])),
    required: ['id'],
    argumentsFor: (id) => ({ id, country: [] }),
    shows: (result) => listAt(result, 'data').length > 0,
  },
  generateSessionInsights: {
    stated: { force: { type: 'boolean', default: false } },
    required: ['id'],
    argumentsFor: (id) => ({ id }),
    shows: (result) => Boolean(textAt(result, 'data', 'summary')),
  },
  getAnalyticsThreads: {
    stated: { dateRange: { type: 'object' }, sources: list, status: list, feedback: list, actions: list },
    required: ['dateRange'],
    argumentsFor: () => ({ dateRange: anyTime, searchQuery: commonQuestion, limit: 1 }),
    shows: (result) => listAt(result, 'data').length === 1,
  },
};

function casesOf([operationId, { stated, required, argumentsFor, shows }]: [string, SessionTool]): Case[] {
  const name = toolNameOf(operationId);
  const compare = async (t: Context): Promise<void> => {
    const schema = (await listTools(t)).find((tool) => tool.name === name)?.inputSchema;
    t.same(`what ${name} requires`, schema?.required ?? [], required);
    for (const [argument, expected] of Object.entries(stated)) {
      t.contains(`the parameters of ${name}`, Object.keys(schema?.properties ?? {}), argument);
      t.agrees(`${name}.${argument}`, at(schema, 'properties', argument), expected);
    }
  };
  const call = async (t: Context): Promise<void> => {
    const args = argumentsFor(await toolConversation(t));
    await eventually(t, async () => {
      const { json } = await t.accepted(operationId, args);
      t.equal('whether the result shows the conversation', shows(json), true);
    });
  };
  return [
    { ...reading('mcp.sessions.parameters', name, compare), operationId },
    { ...writing('mcp.sessions.call', name, call, ['brainfishAgentKey']), operationId },
  ];
}

export const sessionCases: Case[] = Object.entries(tools).flatMap(casesOf);
