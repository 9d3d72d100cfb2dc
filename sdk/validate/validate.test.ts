import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apiNames, loadSpec } from '../../openapi/lib/node/specs.ts';
import { dereference, jsonContent, listOperations } from '../../openapi/lib/operations.ts';
import { sandbox } from '../../server/test/support/sandbox.ts';
// The validators exist only in the build.
import { checkResponses } from '../dist/validate.js';
import { collectAnswer, createBrainfishClient, createOrchestrationClient } from '../index.ts';
import { brainbaseOn, orchestration_id, token } from '../test/support/brainbase.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { failureOf, json } from '../test/support/stub.ts';

const differencesIn = (received) => checkResponses()({ ...received, mask: String })?.differences ?? [];

function reporting() {
  const drifts = [];
  return { drifts, validate: checkResponses({ onDrift: (drift) => drifts.push(drift) }) };
}

test('each example in the specs passes, and fails as a bare list', () => {
  const examples = apiNames.map(loadSpec).flatMap((spec) =>
    listOperations(spec)
      .filter((operation) => !operation['x-passthrough'])
      .flatMap(({ operationId: operation, responses }) =>
        Object.entries(responses).flatMap(([status, response]) =>
          Object.values(jsonContent(response)?.examples ?? {}).map((example) => ({
            operation,
            status: Number(status),
            body: dereference(spec, example).value,
          })),
        ),
      ),
  );
  expect(examples.length).toBeGreaterThan(300);
  expect(examples.flatMap(differencesIn)).toEqual([]);
  expect(examples.filter((example) => differencesIn({ ...example, body: [] }).length === 0)).toEqual([]);
});

test('the reference server does not drift, in a list, a stream, an empty answer or an error', async () => {
  const { url: baseUrl } = await sandbox();
  const { drifts, validate } = reporting();
  const brainfish = createBrainfishClient({ baseUrl, token: 'bf_api_demo', agentKey: 'agent_demo', validate });
  await brainfish.listDocuments();
  await collectAnswer(brainfish.generateAnswer({ query: 'password' }));
  await failureOf(brainfish.getDocument({ id: 'missing' }));
  const brainbase = createOrchestrationClient({ baseUrl, token: 'bbpat_demo_publish', validate });
  await brainbase.deleteMcpServer({ orchestration_id, name: 'crm' });
  expect(drifts).toEqual([]);
});

const drifted = { enabled: 'canary', servers: [], region: 'canary' };
const differences = [
  { field: 'region', message: 'is not in the spec' },
  { field: 'enabled', message: 'must be boolean' },
];

test('with onDrift, the call goes on, and the report names the operation and the fields', async () => {
  const { drifts, validate } = reporting();
  const { client } = await brainbaseOn([json(200, drifted)], { validate });
  expect(await client.listMcpServers({ orchestration_id })).toEqual(drifted);
  expect(drifts).toMatchObject([{ operation: 'listMcpServers', status: 200, differences }]);
  expect(JSON.stringify(drifts)).not.toContain('canary');
});

test('a field that is named after a credential is masked in the report', async () => {
  const { drifts, validate } = reporting();
  const { client } = await brainbaseOn([json(200, { enabled: true, servers: [], [token]: 1 })], { validate });
  await client.listMcpServers({ orchestration_id });
  expect(drifts).toMatchObject([{ differences: [{ field: '[redacted]' }] }]);
  expect(drifts[0].message).not.toContain(token);
});

test('masking an error does not make it drift', async () => {
  const body = { error: 'not_found', message: 'm', timestamp: '2026-01-31T09:30:00Z' };
  const { client } = await brainfishOn([json(404, body)], { validate: checkResponses(), headers: { 'x-key': '2026' } });
  expect(await failureOf(client.getDocument({ id: 'a' }))).toMatchObject({ code: 'not_found', drift: [] });
});

test('an onDrift that throws changes nothing', async () => {
  const { client } = await brainbaseOn([json(200, drifted)], {
    validate: checkResponses({ onDrift: () => JSON.parse('') }),
  });
  expect(await client.listMcpServers({ orchestration_id })).toEqual(drifted);
});

test('without it, drift throws, and is not retried', async () => {
  const { client, seen } = await brainbaseOn([json(200, drifted)], { validate: checkResponses() });
  expect(await failureOf(client.listMcpServers({ orchestration_id }))).toMatchObject({
    name: 'ApiError',
    message:
      'listMcpServers answered 200. The response differs from the spec: region is not in the spec; enabled must be boolean',
    drift: differences,
  });
  expect(seen).toHaveLength(1);
});

test.each([
  [400, { detail: { code: 'brand_new', message: 'm' } }, 'detail.code'],
  [418, { detail: 'teapot' }, 'status'],
])('a %i that drifts is still that error, and names the field', async (status, body, field) => {
  const { client } = await brainbaseOn([json(status, body)], { validate: checkResponses() });
  const error = await failureOf(client.createMcpServer({ orchestration_id, name: 'a' }));
  expect(error).toMatchObject({ status, outcomeUnknown: false, drift: [{ field }] });
});

test('an event of a stream is checked', async () => {
  const events = 'data: {"type":"start","conversationId":7}\n\n';
  const { client } = await brainfishOn(
    [(response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events)],
    { validate: checkResponses() },
  );
  await expect(client.generateAnswer({ query: 'q' }).next()).rejects.toThrow('conversationId must be string');
});

test('a difference that each of 100,000 items has is given once', () => {
  const body = { data: Array(100_000).fill(1), pagination: {}, timestamp: 'now' };
  const found = differencesIn({ operation: 'listDocuments', status: 200, body });
  expect(found.map(({ field }) => field)).toEqual([
    'data[0]',
    'pagination.offset',
    'pagination.limit',
    'pagination.total',
    'timestamp',
  ]);
});

test('the built entry point imports no package', () => {
  const source = readFileSync(new URL('../dist/validate.js', import.meta.url), 'utf8');
  expect(source).not.toMatch(/^import .* from "[^.]|= (__)?require\(/m);
});
