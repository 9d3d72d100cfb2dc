import type { Tool } from '@modelcontextprotocol/client';
import type { Schema } from '../../../../openapi/lib/document.ts';
import { brokenPromises } from '../../../engine/checks/conformance.ts';
import type { Answer } from '../../../engine/context/options.ts';
import { poll } from '../../../engine/context/polling.ts';
import { at, listAt, type Values } from '../../../engine/http/json.ts';
import { isSuccess, statusAndBody } from '../../../engine/http/messages.ts';
import type { Case } from '../../../engine/suite/case.ts';
import type { Context } from '../../brainfish/builders.ts';
import { sessionOperations } from '../../brainfish/dialect.ts';
import { commonQuestion, conversationIdIn } from '../../brainfish/fixtures/answers.ts';
import { catalogFields, refusedCatalog, suiteCatalog } from '../../brainfish/fixtures/catalogs.ts';
import { expectGone } from '../../brainfish/fixtures/documents.ts';
import { samples } from '../../brainfish/samples.ts';
import { reading, writing } from '../builders.ts';
import { listTools, spendOneCall, withClient } from '../client.ts';
import { furtherTools, type GuideParameter, guideTools, withdrawnTools } from '../guide-tools.ts';
import { answerToolOf, toolNameOf } from '../protocol.ts';
import { mcpHeaders } from '../wire.ts';

const answerTools = ['generateAnswer', 'generateFollowUps'];
const plainReads = ['searchDocuments', 'listDocuments', 'listCollections', 'listCatalogs', 'validateToken'];
const documentTools = ['updateDocument', 'getDocument', 'deleteDocument'];
const secondWords = 'Second words.';
const destructive = ['deleteDocument', 'deleteCollection', 'syncCatalogContent'];

/** Each operation of the guide, with its tool. A withdrawn tool that is not listed is left out. */
async function expectedTools(t: Context): Promise<[operationId: string, Tool | undefined][]> {
  const [tools, answerTool] = [await listTools(t), await answerToolOf(t.session)];
  return Object.keys(guideTools).flatMap((operationId): [string, Tool | undefined][] => {
    const name = operationId === 'generateAnswer' ? answerTool : toolNameOf(operationId);
    const tool = tools.find((listed) => listed.name === name);
    const mayLack = withdrawnTools.includes(operationId) && !t.session.kind?.isReference;
    return t.session.isExcluded(operationId) || (mayLack && !tool) ? [] : [[operationId, tool]];
  });
}

function asInGuide(tool: Tool | undefined, name: string): Partial<Record<keyof GuideParameter, unknown>> {
  const schema: Schema = Object(at(tool?.inputSchema.properties, name));
  const type = [schema.type].flat().find((candidate) => candidate !== 'null');
  return {
    ...schema,
    type: type === 'integer' ? 'number' : type,
    enum: schema.enum?.filter((value) => value !== null).sort(),
  };
}

/** With `isComplete`, the schema must state all that the guide does. Otherwise it must only not contradict it. */
async function compareParameters(t: Context, isComplete: boolean): Promise<void> {
  for (const [operationId, tool] of await expectedTools(t)) {
    // Another rule reports a missing tool.
    if (!tool) continue;
    const parameters = Object.entries(guideTools[operationId] ?? {});
    for (const [name, { required: _required, ...inGuide }] of parameters) {
      const [stated, expected] = [asInGuide(tool, name), { ...inGuide, enum: inGuide.enum?.toSorted() }];
      t.contains(`the parameters of ${tool.name}`, Object.keys(tool.inputSchema.properties ?? {}), name);
      t[isComplete ? 'has' : 'agrees'](`${tool.name}.${name}`, { ...stated, name }, { ...expected, name });
    }
    const required = parameters.flatMap(([name, parameter]) => (parameter.required ? [name] : []));
    // The vendor's OpenAPI document and its newest tool let a new document go without a collection.
    const isOpen = (name: string): boolean =>
      !isComplete && operationId === 'createDocument' && name === 'collectionId';
    const [stated, promised] = [tool.inputSchema.required ?? [], required].map((names) =>
      names.filter((name) => !isOpen(name)),
    );
    t.same(`what ${tool.name} requires`, stated ?? [], promised ?? []);
  }
}

/** What a create tool made. Other tools are tried on it. */
async function madeByTool(t: Context, noun: string): Promise<string> {
  const createId = `create${noun}`;
  const made = at((await t.prepare(() => sampleCall(t, createId))).json, 'data');
  const name = String(at(made, 'name') ?? at(made, 'title'));
  t.requireOwn(createId, name.slice(0, t.session.prefix.length), t.session.prefix);
  return String(at(made, 'id'));
}

async function sampleArguments(t: Context, operationId: string): Promise<Values> {
  if (operationId === 'generateFollowUps') return { conversationId: await toolConversation(t) };
  if (operationId === 'deleteCollection') return { id: await madeByTool(t, 'Collection') };
  if (!documentTools.includes(operationId)) return samples.own(t, operationId);
  const id = await madeByTool(t, 'Document');
  if (operationId === 'updateDocument') return { id, text: secondWords };
  // The document is changed, then read, then deleted, whichever of these is asked for first.
  await t.prepare(() => sampleCall(t, operationId === 'getDocument' ? 'updateDocument' : 'getDocument'));
  return operationId === 'getDocument' ? { id } : { id, permanent: true };
}

/** A tool's answer to its sample request. The call is made once in a run, to spare the rate limit. */
export function sampleCall(t: Context, operationId: string): Promise<Answer> {
  return t.shared(`tool ${operationId}`, async () => {
    const args = await sampleArguments(t, operationId);
    const send = (): Promise<Answer> => t.send({ operationId, args });
    // A read may come before the write that it is about shows.
    const hasSettled = (reply: Answer): boolean =>
      !operationId.startsWith('get') ||
      (isSuccess(reply) && (operationId !== 'getDocument' || reply.text.includes(secondWords)));
    const reply = await poll(t, send, hasSettled);
    t.that(`the answer of ${toolNameOf(operationId)}`, isSuccess(reply), 'a success', statusAndBody(reply));
    return reply;
  });
}

export async function toolConversation(t: Context): Promise<string> {
  const conversationId = conversationIdIn((await t.prepare(() => sampleCall(t, 'generateAnswer'))).text);
  return conversationId ?? t.cannotTell('the answer tool gives no conversationId');
}

function callCase(operationId: string): Case {
  const builder = plainReads.includes(operationId) ? reading : writing;
  const run = async (t: Context): Promise<void> => {
    await t.requireAvailable(operationId);
    const reply = await sampleCall(t, operationId);
    t.equal(
      'the types of the content blocks',
      listAt(reply.result, 'content').map((block) => at(block, 'type')),
      ['text'],
    );
    t.that('the text block', reply.json !== undefined, 'JSON', reply.text);
    const { contract } = t.session;
    const problems = brokenPromises(contract, contract.operation(operationId), reply);
    t.equal(
      "the JSON's departures from the vendor's shape",
      problems.map(({ what }) => what),
      [],
    );
  };
  const needs = answerTools.includes(operationId) ? ['brainfishAgentKey' as const] : [];
  return { ...builder('mcp.tools.call', toolNameOf(operationId), run, needs), operationId };
}

export const toolCases: Case[] = [
  reading('mcp.tools.listed', 'the names', async (t) => {
    const missing = (await expectedTools(t)).filter(([, tool]) => !tool);
    t.equal(
      'the missing tools',
      missing.map(([operationId]) => toolNameOf(operationId)),
      [],
    );
  }),
  reading('mcp.tools.parameters', "against the guide's tables", (t) => compareParameters(t, false)),
  reading('mcp.tools.described', "against the guide's tables", async (t) => {
    const bare = (await listTools(t)).filter(({ description }) => !description);
    t.equal(
      'the tools with no description',
      bare.map(({ name }) => name),
      [],
    );
    await compareParameters(t, true);
  }),

  // A second catalog could never be removed, so that tool is only asked for the one that exists.
  ...[...Object.keys(guideTools), ...furtherTools]
    .filter((operationId) => operationId !== 'createCatalog')
    // These have rules of their own.
    .filter((operationId) => !sessionOperations.includes(operationId))
    .map(callCase),
  writing('mcp.tools.create-catalog', "the suite's own slug", async (t) => {
    await t.prepare(() => suiteCatalog(t));
    const args = { ...(await refusedCatalog(t, 'a slug that is taken')), slug: catalogFields.slug };
    const { status, text } = await t.send({ operationId: 'createCatalog', args });
    t.that(
      'the answer',
      (status === 409 || status === 422) && /slug/i.test(text),
      'a refusal that names the slug',
      text,
    );
  }),

  writing('mcp.tools.effects', 'a document from creation to deletion', async (t) => {
    const { json } = await sampleCall(t, 'getDocument');
    t.contains('the text after an update', String(at(json, 'data', 'text')), secondWords);
    await sampleCall(t, 'deleteDocument');
    await expectGone(t, await madeByTool(t, 'Document'));
  }),

  writing(
    'mcp.tools.answer',
    'an answer, then its follow-ups',
    async (t) => {
      const { text, json } = await sampleCall(t, 'generateAnswer');
      const hasId = conversationIdIn(text) !== undefined;
      // The guide promises the id, and the vendor's own server gives bare text.
      t.requires(hasId || typeof json !== 'string', 'the answer tool gives bare text, which has no place for an id');
      t.that('the answer', hasId, 'a conversationId of 25 letters and digits', text);
      await sampleCall(t, 'generateFollowUps');
    },
    ['brainfishAgentKey'],
  ),

  reading('mcp.tools.structured', 'a search', async (t) => {
    const { result, json } = await t.accepted('searchDocuments', { query: 'password' });
    t.equal('structuredContent', at(result, 'structuredContent'), json);
    const withoutSchema = (await listTools(t)).filter(({ outputSchema }) => !outputSchema).map(({ name }) => name);
    t.equal('the tools with no outputSchema', withoutSchema, []);
    await spendOneCall(t);
    // Once it has listed the tools, the official client rejects a result that does not fit the outputSchema.
    await withClient(t, async (client, limits) => {
      await client.listTools({}, limits);
      await client.callTool({ name: toolNameOf('searchDocuments'), arguments: { query: 'password' } }, limits);
    });
  }),

  reading('mcp.tools.annotations', 'each tool', async (t) => {
    for (const [operationId, tool] of await expectedTools(t)) {
      const readOnlyHint = /^(get|list|search|validate|generateAnswer|generateFollowUps)/.test(operationId);
      const expected = destructive.includes(operationId) ? { readOnlyHint, destructiveHint: true } : { readOnlyHint };
      t.has(`the annotations of ${toolNameOf(operationId)}`, tool?.annotations, expected);
    }
  }),

  writing(
    'mcp.tools.progress',
    'a client with a progress handler',
    async (t) => {
      const headers = mcpHeaders(t.session, { headers: { 'agent-key': t.given('brainfishAgentKey') } });
      const call = { name: await answerToolOf(t.session), arguments: { query: commonQuestion } };
      const steps: number[] = [];
      await spendOneCall(t);
      await withClient(
        t,
        (client, limits) =>
          client.callTool(call, { ...limits, onprogress: ({ progress }) => void steps.push(progress) }),
        { headers },
      );
      t.that('the progress', steps.length > 0, 'at least one notification', steps);
      t.equal(
        'its values',
        steps,
        [...new Set(steps)].sort((first, second) => first - second),
      );
    },
    ['brainfishAgentKey'],
  ),
];
