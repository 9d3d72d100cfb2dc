import type { Tool } from '@modelcontextprotocol/client';
import type { Schema } from '../../../openapi/document.ts';
import { isReadOnly, jsonContent } from '../../../openapi/operations.ts';
import { type Case, defineCase, reading, writing } from '../../runner/case.ts';
import { bundledContract, type ContractOperation } from '../../runner/contract.ts';
import { at } from '../../runner/http.ts';
import { mcpHeaders, toolNameOf } from '../../runner/mcp.ts';
import type { Probe } from '../../runner/probe.ts';
import {
  ask,
  catalogFields,
  listedIds,
  newCollection,
  newDocument,
  readDocument,
  suiteCatalog,
} from '../brainfish/fixtures.ts';
import { operationNeeds } from '../provocations.ts';
import { ownSample } from '../samples.ts';
import { listTools, spendOneCall, withClient } from './client.ts';
import { type GuideParameter, guideTools } from './guide-tools.ts';

const operations = Object.keys(guideTools).map((operationId) => bundledContract.operation(operationId));
const needFixtures = ['getDocument', 'getCollection', 'getCatalog'];
const destructive = ['deleteDocument', 'deleteCollection', 'syncCatalogContent'];

/** The listed tool of each operation. The vendor withdrew three, so those are expected only with the kit's routes. */
async function expectedTools(t: Probe): Promise<[ContractOperation, Tool | undefined][]> {
  const tools = await listTools(t);
  return operations
    .filter((operation) => t.session.hasKit || operation['x-origin'] === 'vendor')
    .map((operation) => [operation, tools.find(({ name }) => name === toolNameOf(operation.operationId))]);
}

function asInGuide(tool: Tool | undefined, name: string): Partial<Record<keyof GuideParameter, unknown>> {
  const schema: Schema = Object(at(tool?.inputSchema.properties, name));
  const type = [schema.type].flat().find((candidate) => candidate !== 'null');
  return {
    ...schema,
    type: type === 'integer' ? 'number' : type,
    required: tool?.inputSchema.required?.includes(name) || undefined,
    enum: schema.enum?.filter((value) => value !== null).sort(),
  };
}

function callCase(operation: ContractOperation): Case {
  const { operationId, spec, responses } = operation;
  const effect = isReadOnly(operation) && !needFixtures.includes(operationId) ? 'read' : 'write';
  return defineCase(
    effect,
    'mcp.tools.call',
    toolNameOf(operationId),
    async (t) => {
      if (operationId === 'createCatalog') {
        // A second catalog could never be removed, so the tool is asked for the one that exists, and must refuse.
        await suiteCatalog(t);
        const { status, text } = await t.send({ operationId, args: catalogFields });
        return t.that('the answer for a taken slug', status === 409 || status === 422, 'a refusal', text);
      }
      const { result, json } = await t.accepted(operationId, await ownSample(t, operationId));
      t.equal(
        'the types of the content blocks',
        result?.content.map(({ type }) => type),
        ['text'],
      );
      const schema = jsonContent(responses[200])?.schema ?? { type: 'object', required: ['conversationId'] };
      const problems = t.session.contract
        .schemaErrors(spec, schema, json)
        .map((error) => `${error.instancePath} ${error.message}`);
      return t.equal("the JSON's departures from the operation's schema", problems, []);
    },
    operationNeeds(operation),
  );
}

export const toolCases: Case[] = [
  reading('mcp.tools.listed', 'the names', async (t) => {
    for (const [{ operationId }, tool] of await expectedTools(t)) {
      t.that(`the tool ${toolNameOf(operationId)}`, Boolean(tool?.description), 'listed, with a description', tool);
    }
  }),

  reading('mcp.tools.parameters', "against the guide's tables", async (t) => {
    for (const [{ operationId }, tool] of await expectedTools(t)) {
      const parameters = Object.entries(guideTools[operationId] ?? {});
      for (const [name, expected] of parameters) {
        t.has(`${toolNameOf(operationId)}.${name}`, asInGuide(tool, name), {
          ...expected,
          enum: expected.enum?.toSorted(),
        });
      }
      const required = parameters.flatMap(([name, parameter]) => (parameter.required ? [name] : []));
      t.same(`what ${toolNameOf(operationId)} requires`, tool?.inputSchema.required ?? [], required);
    }
  }),

  ...operations.map(callCase),

  writing('mcp.tools.effects', 'a document from creation to deletion', async (t) => {
    const collectionId = await newCollection(t);
    const { id } = await newDocument(t, { collectionId });
    await t.ok('updateDocument', { id, text: 'Second words.' });
    t.has('the document', await readDocument(t, id), { text: 'Second words.' });
    t.equal('the list', await listedIds(t, { collectionId }), [id]);
    await t.ok('deleteDocument', { id, permanent: true });
    t.equal('the list after a delete', await listedIds(t, { collectionId }), []);
  }),

  reading(
    'mcp.tools.answer',
    'an answer, then its follow-ups',
    async (t) => {
      const { conversationId } = await ask(t, { query: 'How do I reset my password?' });
      t.that('the conversationId', /^[0-9a-z]{25}$/.test(conversationId), '25 letters and digits', conversationId);
      await t.ok('generateFollowUps', { conversationId });
    },
    ['brainfishAgentKey'],
  ),

  reading('mcp.tools.structured', 'a search', async (t) => {
    const { result, json } = await t.accepted('searchDocuments', { query: 'password' });
    t.equal('structuredContent', result?.structuredContent, json);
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
    for (const [{ operationId }, tool] of await expectedTools(t)) {
      const readOnlyHint = /^(get|list|search|validate|generateAnswer|generateFollowUps)/.test(operationId);
      const expected = destructive.includes(operationId) ? { readOnlyHint, destructiveHint: true } : { readOnlyHint };
      t.has(`the annotations of ${toolNameOf(operationId)}`, tool?.annotations, expected);
    }
  }),

  reading(
    'mcp.tools.progress',
    'a client with a progress handler',
    async (t) => {
      const headers = mcpHeaders(t.session, { headers: { 'agent-key': t.given('brainfishAgentKey') } });
      const call = { name: toolNameOf('generateAnswer'), arguments: { query: 'How do I reset my password?' } };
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
