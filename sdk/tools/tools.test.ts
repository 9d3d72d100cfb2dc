import { inspect } from 'node:util';
import { createSandbox } from 'brainkit-sandbox';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../server/test/support/mcp.ts';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { demoId } from '../../server/test/support/servers.ts';
import { toolSpecs } from '../generated/brainfish/tools.ts';
import { createBrainfishClient, createOrchestrationClient } from '../index.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { drop, json, type Step } from '../test/support/stub.ts';
import { brainfishTools } from './index.ts';

const allNames = Object.keys(toolSpecs);
const unused = { token: 'bf_api_x', baseUrl: 'http://127.0.0.1:1' };
const idle = createBrainfishClient(unused);
const namesOf = (options?) => brainfishTools(idle, options).map(({ name }) => name.replace('brainfish_', ''));
const run = (client, name: string, args?, options?) =>
  brainfishTools(client, { only: [`brainfish_${name}`] })[0].execute(args, options);

describe('beside the running MCP server', () => {
  test('the names, descriptions, schemas and annotations are the same', async () => {
    const { tools } = await (await connect((await sandbox()).url)).listTools();
    const served = tools.map(({ title: _, outputSchema: __, ...shared }) => shared);
    expect(brainfishTools(idle, { only: allNames }).map(({ execute: _, ...rest }) => rest)).toEqual(served);
  });

  test('the same arguments have the same outcome', async () => {
    const { url, brainfish, reset, clock } = await sandbox();
    const mcp = await connect(url);
    const afresh = () => reset().then(() => clock({ freezeAt: '2030-01-01T00:00:00Z' }));
    for (const [name, args, error] of [
      ['search_documents', { query: 'password', limit: '1', collectionIds: demoId(501), dateFilter: null }],
      ['list_documents', { direction: 'asc', template: 'False' }],
      ['update_collection', { id: demoId(501), permission: null }],
      ['generate_answer', { query: 'How do I reset my password?' }],
      ['generate_user_answer', { query: 'How do I reset my password?', stream: false }],
      ['search_sessions', {}],
      ['update_document', { id: demoId(601), content: 'New' }, 'validation_failed'],
      ['delete_document', { id: demoId(601), permanent: 'true' }, 'validation_failed'],
      ['sync_catalog_content', { id: demoId(701), files: { name: 'a' } }, 'validation_failed'],
      ['generate_answer', { query: 'a', filter: [{ name: 'a' }] }, 'validation_failed'],
      ['search_documents', { query: 'a', limit: 0 }, 'validation_failed'],
      ['get_document', { id: '..' }, 'validation_failed'],
      ['get_document', { id: demoId(999) }, 'not_found'],
    ]) {
      await afresh();
      const served = JSON.parse((await mcp.callTool({ name: `brainfish_${name}`, arguments: args })).content[0].text);
      await afresh();
      const ours = await run(brainfish, name, args);
      expect([ours.error, served.error], name).toEqual([error, error]);
      if (!error) expect(ours, name).toEqual(served);
      else
        expect([ours.message, ours.validationErrors]).toEqual([
          expect.stringContaining(served.message),
          served.validationErrors,
        ]);
    }
  });
});

describe('the choice of tools', () => {
  test('by default, none writes or shows sessions', () => {
    expect(namesOf()).toEqual([
      'search_documents',
      'list_documents',
      'get_document',
      'list_collections',
      'get_collection',
      'generate_answer',
      'generate_user_answer',
      'generate_follow_ups',
      'list_catalogs',
      'get_catalog',
    ]);
  });

  test('include adds to them, only replaces them, and no name comes twice', () => {
    const names = ['brainfish_get_session', 'brainfish_get_document', 'brainfish_get_session'];
    expect(namesOf({ include: names })).toEqual([...namesOf(), 'get_session']);
    expect(namesOf({ only: names })).toEqual(['get_session', 'get_document']);
    expect(namesOf({ only: [] })).toEqual([]);
  });

  test.each([
    [
      { include: ['create_document'] },
      'create_document in include is not a tool. Did you mean brainfish_create_document?',
    ],
    [{ only: ['getDocument'] }, 'Did you mean brainfish_get_document?'],
    [{ only: ['constructor'] }, 'constructor in only is not a tool'],
    [{ only: 'brainfish_get_document' }, 'only must be a list of tool names'],
    [{ only: null }, 'only must be a list of tool names'],
    [{ only: [], include: [] }, 'cannot go with include'],
    [{ exclude: [] }, 'exclude is not a known option'],
    [['brainfish_get_document'], 'the options must be a plain object'],
  ])('%j is refused', (options, message) => {
    expect(() => namesOf(options)).toThrow(message);
  });

  test.each([undefined, unused, createOrchestrationClient(unused)])(
    'anything but a Brainfish client is refused',
    (client) => {
      expect(() => brainfishTools(client)).toThrow('takes what createBrainfishClient() returns');
    },
  );

  test('a library that rewrites a schema changes neither the reading nor the next set of tools', async () => {
    const [tool] = brainfishTools((await sandbox()).brainfish);
    tool.inputSchema.properties.limit.type = 'string';
    expect((await tool.execute({ query: 'password', limit: '1' })).data).toHaveLength(1);
    expect(brainfishTools(idle)[0].inputSchema.properties.limit.type).toBe('integer');
  });
});

describe('execute', () => {
  test('takes the arguments as JSON text, or none', async () => {
    const { brainfish } = await sandbox();
    expect((await run(brainfish, 'list_collections', '{"limit": 1}')).data).toHaveLength(1);
    for (const none of [undefined, null, '', ' ']) {
      expect((await run(brainfish, 'list_collections', none)).data).toHaveLength(3);
    }
    for (const args of ['{"limit": ', '[]', [], 5]) {
      expect((await run(brainfish, 'list_collections', args)).message).toBe('arguments must be one valid JSON object');
    }
  });

  test("whatever a model sends, it gets a result or a refusal of its own mistake, through another copy's client", async () => {
    const { brainfish, close } = await createSandbox();
    onTestFinished(close);
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(demoId(501), [{ a: 1 }], { a: [] }, '[{"a":1}]'),
    );
    for (const { name, inputSchema, execute } of brainfishTools(brainfish, { only: allNames })) {
      const fields = Object.fromEntries(Object.keys(inputSchema.properties).map((field) => [field, value]));
      for (const args of fc.sample(fc.record(fields, { requiredKeys: [] }), { seed: 1, numRuns: 20 })) {
        expect((await execute(args)).error, `${name} ${JSON.stringify(args)}`).not.toBe('internal_error');
      }
    }
  });

  test('an argument that no request can carry is named', async () => {
    const args = `{"query": ${'{"a":['.repeat(5000)}${']}'.repeat(5000)}}`;
    expect((await run(idle, 'search_documents', args)).message).toBe('query is nested too deeply');
    expect((await run(idle, 'get_document', { id: '🐟'[0] })).message).toBe('id is not well-formed Unicode');
    expect((await run((await sandbox()).brainfish, 'get_document', { id: '🐟' })).error).toBe('not_found');
  });

  test.each([
    ['list_documents', { status: 429 }, { error: 'rate_limit_exceeded', retryAfterSeconds: 1 }],
    [
      'list_documents',
      { status: 401 },
      { error: 'authentication_required', message: expect.stringContaining('do not retry') },
    ],
    ['list_documents', { gateway: 502 }, { error: 'internal_error', message: expect.stringContaining('502') }],
    ['create_collection', { status: 500 }, { error: 'internal_error', outcomeUnknown: true }],
    ['create_collection', { drop: 'after' }, { error: 'internal_error', outcomeUnknown: true }],
    ['generate_answer', { drop: 'after' }, { error: 'internal_error', message: expect.stringContaining('cut off') }],
  ])('%s under the fault %j says what to do next', async (name, fault, expected) => {
    const { brainfish, fail } = await sandbox();
    await fail({ operationId: toolSpecs[`brainfish_${name}`].operationId, ...fault });
    const args = { create_collection: { name: 'Birds' }, generate_answer: { query: 'password' } }[name];
    expect(await run(brainfish, name, args)).toEqual({ message: expect.any(String), ...expected });
  });

  test('a success that lacks its data is a failure, whose write may have been applied', async () => {
    const { client } = await brainfishOn([json(200, {})]);
    const failure = { error: 'internal_error', message: expect.stringContaining('documented shape') };
    expect(await run(client, 'generate_answer', { query: 'a', stream: false })).toEqual(failure);
    expect(await run(client, 'create_collection', { name: 'a' })).toEqual({ ...failure, outcomeUnknown: true });
  });

  test('says that the client has no agent key', async () => {
    expect(await run(idle, 'generate_answer', { query: 'a' })).toEqual({
      error: 'authentication_required',
      message: expect.stringContaining('needs an agent key'),
    });
  });

  const echo =
    (status: number, type: string, body: (echoed: string) => string): Step =>
    (response, { headers }) =>
      response
        .writeHead(status, { 'content-type': type })
        .end(body(`${headers.authorization} ${headers['agent-key']}`));
  const envelope = (text: string) =>
    JSON.stringify({ error: text, message: text, validationErrors: [{ field: text, message: text, code: text }] });

  test.each([
    ['an error body', echo(422, 'application/json', envelope)],
    ['an error event', echo(200, 'text/event-stream', (text) => `event: error\ndata: ${text}\n\n`)],
  ])('masks the credentials that %s echoes', async (_, step) => {
    const { client } = await brainfishOn([step]);
    const shown = JSON.stringify(await run(client, 'generate_answer', { query: 'a' }));
    expect(shown).toContain('[redacted]');
    expect(shown).not.toMatch(/bf_api_x|agent_x/);
  });

  test.each(['token', 'fetch'])(
    "keeps the error of the application's %s from the model, as the cause",
    async (option) => {
      const thrown = new Error('The vault refused bf_api_x');
      const { client } = await brainfishOn([drop], { [option]: () => Promise.reject(thrown), retry: false });
      const failure = await run(client, 'list_documents');
      expect(failure.error).toBe('internal_error');
      expect(JSON.stringify(failure) + inspect(failure)).not.toContain('bf_api_x');
      expect(failure.cause).toBeInstanceOf(Error);
    },
  );

  test("rejects with an abort's reason, and refuses an option that would lose the signal", async () => {
    const [controller, reason] = [new AbortController(), new Error('Enough')];
    const { client, seen } = await brainfishOn([() => controller.abort(reason)]);
    const { signal } = controller;
    await expect(run(client, 'list_documents', {}, { signal })).rejects.toBe(reason);
    await expect(run(client, 'list_documents', { limt: 1 }, { signal })).rejects.toBe(reason);
    await expect(run(client, 'list_documents', {}, { abortSignal: signal })).rejects.toThrow('Did you mean signal?');
    await expect(run(client, 'list_documents', {}, { signal: controller })).rejects.toThrow('must be an AbortSignal');
    expect(seen).toHaveLength(1);
  });
});
