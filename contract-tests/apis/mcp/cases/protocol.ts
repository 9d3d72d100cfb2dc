import { randomUUID } from 'node:crypto';
import { streamEvents } from '../../../engine/http/event-stream.ts';
import { at } from '../../../engine/http/json.ts';
import { isSuccess, type Reply } from '../../../engine/http/messages.ts';
import type { Case } from '../../../engine/suite/case.ts';
import type { Context } from '../../brainfish/builders.ts';
import { tokenHeaderPriority } from '../../brainfish/cases/access.ts';
import { startWindow } from '../../brainfish/cases/rate-limit.ts';
import { commonQuestion } from '../../brainfish/fixtures/answers.ts';
import { sharedCollection } from '../../brainfish/fixtures/collections.ts';
import { draftTask } from '../../brainfish/fixtures/suggestions.ts';
import { unknownConversation } from '../../brainfish/fixtures/words.ts';
import { reading, sandboxed, writing } from '../builders.ts';
import { type Connection, exchange, listTools, withClient } from '../client.ts';
import { answerToolOf, toolNameOf } from '../protocol.ts';
import { initializeRequest, rpcRequest } from '../wire.ts';
import { sampleCall, toolConversation } from './tools.ts';

const unknownToken = { authorization: 'Bearer bf_api_not_a_real_token' };

function expectRequestId(t: Context, { json }: Reply): void {
  t.equal('the type of requestId', typeof at(json, 'requestId'), 'string');
}

async function expectRpcError(t: Context, what: string, body: string, codes: number[]): Promise<void> {
  const { json, text } = await exchange(t, rpcRequest(t.session, body));
  const code = at(json ?? streamEvents(text).at(-1), 'error', 'code');
  t.that(`the answer to ${what}`, codes.includes(Number(code)), `JSON-RPC error ${codes.join(' or ')}`, text);
}

function rpc(method: string, params: object = {}): string {
  return JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
}

async function expectVersion(
  t: Context,
  version: string,
  connection: Connection = { supportedProtocolVersions: [version] },
): Promise<void> {
  const [agreed, count] = await withClient(
    t,
    async (client, limits) => [
      client.getNegotiatedProtocolVersion(),
      (await client.listTools({}, limits)).tools.length,
    ],
    connection,
  );
  t.equal('the agreed version', agreed, version);
  t.that(`the tools under ${version}`, Number(count) > 0, 'some', count);
}

export const protocolCases: Case[] = [
  reading('mcp.auth.token-required', 'no token, and an unknown one', async (t) => {
    for (const headers of [{}, unknownToken]) await t.refused(401, 'validateToken', {}, { as: null, headers });
  }),
  reading('mcp.auth.at-the-door', 'initialize', async (t) => {
    for (const headers of [{}, unknownToken])
      t.has('the answer', await exchange(t, initializeRequest(t.session, { as: null, headers })), { status: 401 });
  }),
  reading('mcp.auth.token-headers', 'each header against Authorization', tokenHeaderPriority),

  writing(
    'mcp.auth.agent-key',
    'calls with no key',
    async (t) => {
      const noKey = { headers: { 'agent-key': undefined } };
      // Only the answer tools are sent the key.
      await sampleCall(t, 'searchDocuments');
      // The tool that took its place needs no key.
      if ((await answerToolOf(t.session)) !== toolNameOf('generateAnswer')) return;
      // The vendor's own server gives this refusal no code of the API's.
      const expectRefusal = async (operationId: string, args: Record<string, unknown>): Promise<void> => {
        const reply = await t.send({ operationId, args, ...noKey });
        t.that(`the answer of ${toolNameOf(operationId)}`, !isSuccess(reply), 'a refusal', reply.text);
      };
      await expectRefusal('generateAnswer', { query: commonQuestion });
      await expectRefusal('generateFollowUps', { conversationId: await toolConversation(t) });
    },
    ['brainfishAgentKey'],
  ),

  reading(
    'mcp.auth.isolated',
    'two teams at once',
    async (t) => {
      const callers = ['brainfish', 'brainfishOutsider'] as const;
      const teamOf = async (as: (typeof callers)[number]): Promise<string> =>
        (await t.ok('validateToken', {}, { as })).user.teamId;
      const teams = await t.together([...callers, ...callers].map(teamOf));
      const isApart = teams[0] !== teams[1] && String(teams.slice(0, 2)) === String(teams.slice(2));
      t.that('the teams of parallel calls', isApart, 'two different ids, twice', teams);
    },
    ['brainfishOutsider'],
  ),

  reading('mcp.errors.codes', 'not_found and validation_failed', async (t) => {
    expectRequestId(t, await t.refused('not_found', 'getDocument', { id: randomUUID() }));
    expectRequestId(t, await t.refused('validation_failed', 'searchDocuments', { query: 'password', limit: 26 }));
  }),
  reading('mcp.errors.arguments', 'no id', async (t) => {
    expectRequestId(t, await t.refused('validation_failed', 'getDocument', {}));
  }),
  writing(
    'mcp.errors.codes',
    'forbidden and conflict',
    async (t) => {
      const task = draftTask(await sharedCollection(t));
      expectRequestId(t, await t.refused('forbidden', 'generateArticleSuggestion', task, { as: 'brainfishReadOnly' }));
      await t.setUp('generateArticleSuggestion', task);
      expectRequestId(t, await t.refused('conflict', 'generateArticleSuggestion', task));
    },
    ['brainfishReadOnly'],
  ),
  sandboxed(
    'mcp.errors.codes',
    'rate_limit_exceeded, internal_error and unprocessable_entity',
    async (t) => {
      const args = { conversationId: unknownConversation() };
      for (const error of ['rate_limit_exceeded', 'internal_error', 'unprocessable_entity'] as const) {
        await t.sandbox.failOnce('generateFollowUps', error);
        expectRequestId(t, await t.refused(error, 'generateFollowUps', args, { unstoppable: true }));
      }
    },
    ['brainfishAgentKey'],
  ),

  reading('mcp.errors.as-results', 'an unknown document', async (t) => {
    const { result } = await t.refused('not_found', 'getDocument', { id: randomUUID() });
    t.has('the result', result, { isError: true, structuredContent: undefined });
  }),

  reading('mcp.errors.protocol', 'each kind', async (t) => {
    await expectRpcError(t, 'broken JSON', '{"jsonrpc":', [-32700]);
    await expectRpcError(t, 'an unknown method', rpc('no/such-method'), [-32601]);
    await expectRpcError(t, 'an unknown tool', rpc('tools/call', { name: 'no_such_tool', arguments: {} }), [-32602]);
    await expectRpcError(
      t,
      'an unknown resource',
      rpc('resources/read', { uri: 'brainfish://nothing' }),
      [-32002, -32602],
    );
  }),

  reading('mcp.protocol.original', '2024-11-05', (t) => expectVersion(t, '2024-11-05')),
  reading('mcp.protocol.versions', 'each later version', async (t) => {
    for (const version of ['2025-03-26', '2025-06-18', '2025-11-25']) await expectVersion(t, version);
    await expectVersion(t, '2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  }),
  reading('mcp.protocol.versions', 'at the root', async (t) => {
    t.equal('the tools at the root', await listTools(t, { url: `${t.session.options.url}/` }), await listTools(t));
  }),

  sandboxed('mcp.rate-limit.units', 'two calls and two lists, at a limit of two', async (t) => {
    await startWindow(t, 2);
    for (let call = 0; call < 2; call++) {
      await listTools(t);
      await t.ok('validateToken', {}, { unpaced: true });
    }
    await t.refused('rate_limit_exceeded', 'validateToken', {});
  }),
];
