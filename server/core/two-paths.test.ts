import { createSandbox } from 'brainkit-sandbox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineSchema } from '../../openapi/lib/json-schema.ts';
import { apiNames } from '../../openapi/lib/node/specs.ts';
import { documentedErrors, listOperations } from '../../openapi/lib/operations.ts';
import { sampleRequest, sampleToken } from '../../openapi/lib/samples.ts';
import { demoId, serve } from '../test/support/servers.ts';
import { socketless, specs } from '../test/support/socketless.ts';
import { Contract } from './contract.ts';

const mostly = (usual, other) => fc.oneof({ arbitrary: usual, weight: 6 }, { arbitrary: other, weight: 1 });
const usually = (value, ...others) => mostly(fc.constant(value), fc.constantFrom(...others));

const oddTexts = ['', ' ', '0', '-1', '1.5', '1e2', '101', 'true', 'TRUE', 'null', 'ASC', 'a b+c', 'я', 'a\0b', '%zz'];
const ids = [101, 102, 201, 202, 501, 601, 701, 999].map(demoId);
const text = fc.constantFrom(...oddTexts, ...ids, `urn:uuid:${demoId(501)}`, `${'a'.repeat(3000)}\0`, '\ud800');
const value = fc.oneof(
  text,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, null, true, 0, 3, [], {}, { 'a b': 'c' }, [{}], Array(600).fill({})),
);

/** The operation's example with some fields changed, or else something that is no such body. */
function bodyOf(schema, example) {
  const field = fc.constantFrom(...Object.keys(schema.properties ?? {}), 'unknown');
  const edited = fc
    .array(fc.tuple(field, value), { maxLength: 2 })
    .map((edits) => JSON.stringify({ ...example, ...Object.fromEntries(edits) }));
  return mostly(edited, fc.constantFrom(undefined, '', '{', '{}', '[]', 'null', '"a"', '['.repeat(70)));
}

/** Values that a parameter takes, alone and as a list, and then any text. */
function valuesOf(spec, { schema }) {
  const { items, ...own } = inlineSchema(spec, schema);
  const choices = ((items ?? own).enum ?? ['1']).map(String);
  return fc.oneof(fc.constantFrom(...choices, choices.join(), `${choices[0]},`, `${choices[0]}, x`), text);
}

function queryOf(spec, { parameters }) {
  const known = [...parameters.filter((parameter) => parameter.in === 'query'), { name: 'unknown', schema: {} }];
  const pairs = known.map((parameter) => {
    const key = usually('', '[]', '[a]').map((suffix) => parameter.name + suffix);
    return fc.tuple(key, valuesOf(spec, parameter));
  });
  return fc.array(fc.oneof(...pairs), { maxLength: 2 }).map((sent) => `?${new URLSearchParams(sent)}`);
}

/** Calls of one operation: mostly near its sample, and sometimes with a fault waiting. */
function callsOf(name: string, operation) {
  const { operationId, parameters } = operation;
  const spec = specs[name];
  const sample = sampleRequest(spec, operation);
  const segment = fc.constantFrom(...ids, 'crm', 'a%20b', '%zz', '%00', '');
  const pathValues = parameters
    .filter((parameter) => parameter.in === 'path')
    .map(({ name }) => [name, mostly(fc.constant(sample.parameters[name]), segment)]);
  const path = fc.record(Object.fromEntries(pathValues)).map((values) => sampleRequest(spec, operation, values).path);
  const faults = documentedErrors(spec, operation).map(({ name, status }) => ({ operationId, code: name, status }));
  const others = [
    { gateway: 502 },
    { match: sample.parameters, status: 500 },
    { respond: { status: 200, body: { scripted: true }, headers: { 'X-Extra': 'a' } }, offContract: true },
    { respond: { status: 500, body: 'Text' }, offContract: true },
  ].map((fault) => ({ operationId, ...fault }));
  return fc.record({
    method: usually(operation.method.toUpperCase(), 'HEAD', 'PUT', 'OPTIONS'),
    target: fc.tuple(usually('', '/'), path, usually('', '/'), queryOf(spec, operation)).map((parts) => parts.join('')),
    token: usually(
      sampleToken(spec, operation),
      'wrong',
      'bf_api_demo_readonly',
      'bbpat_demo_read',
      'bbpat_demo_agent_202',
    ),
    headers: fc.record({
      'agent-key': usually('agent_demo', ''),
      'content-type': usually('application/json', 'text/plain', 'application/a+json', 'application/json; charset=a'),
      'if-match': usually('*', '"old"', ''),
    }),
    body: operation.requestBody
      ? bodyOf(Contract.of(specs, name).bodySchema(operation), sample.body)
      : fc.constant(undefined),
    fault: mostly(usually(undefined, ...faults), fc.constantFrom(...others)),
  });
}

// The MCP proxy needs a socket of its own, so only Express serves it.
const operations = apiNames.flatMap((name) =>
  listOperations(specs[name])
    .filter((operation) => !operation['x-passthrough'])
    .map((operation) => ({ operationId: operation.operationId, calls: callsOf(name, operation) })),
);

const transportHeaders = ['connection', 'content-length', 'keep-alive', 'transfer-encoding'];

/** All that a client sees of these calls, and what the journal then says of them. */
async function transcript(send, calls, rateLimit) {
  const control = (method: string, path: string, body?: object) =>
    send(`/sandbox/${path}`, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
  await control('POST', 'reset');
  await control('POST', 'clock', { freezeAt: '2030-01-01T00:00:00Z' });
  await control('PATCH', 'settings', { rateLimit });
  const answers = [];
  for (const { method, target, token, headers, body, fault } of calls) {
    if (fault) await control('POST', 'faults', { ...fault, times: 1 });
    const response = await send(target, {
      method,
      headers: { ...headers, authorization: `Bearer ${token}` },
      body: method === 'HEAD' ? undefined : body,
    });
    const shown = [...response.headers].filter(([name]) => !transportHeaders.includes(name));
    answers.push({ status: response.status, headers: Object.fromEntries(shown), body: await response.text() });
  }
  const { requests } = await (await control('GET', 'requests')).json();
  return { answers, journal: requests.map(({ headers: _headers, durationMs: _durationMs, ...entry }) => entry) };
}

test('Express and brainkit-sandbox give the same answers, and keep the same journal', async () => {
  const { url } = await serve();
  await using sandbox = await createSandbox();
  const reached = { operations: new Set(), statuses: new Set() };
  const sequences = fc
    .tuple(...operations.map(({ calls }) => calls))
    .chain((calls) => fc.shuffledSubarray(calls, { minLength: calls.length }));
  await fc.assert(
    fc.asyncProperty(sequences, usually(null, 5), async (calls, rateLimit) => {
      const overHttp = await transcript((path, init) => fetch(url + path, init), calls, rateLimit);
      expect(await transcript((path, init) => sandbox.fetch(url + path, init), calls, rateLimit)).toEqual(overHttp);
      for (const { operationId, status } of overHttp.journal) {
        if (operationId) reached.operations.add(operationId);
        reached.statuses.add(status);
      }
    }),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
  expect(reached.operations).toEqual(new Set(operations.map(({ operationId }) => operationId)));
  expect([...reached.statuses]).toEqual(
    expect.arrayContaining([200, 201, 204, 400, 401, 403, 404, 405, 415, 422, 429, 502]),
  );
});

test('a list in a query means the same however a client spells it', async () => {
  const [{ url }, { call }] = [await serve(), await socketless()];
  const init = { headers: { authorization: 'Bearer bf_api_demo' } };
  const timeline = listOperations(specs.brainfish).find(({ operationId }) => operationId === 'getSessionTimeline');
  const { path } = sampleRequest(specs.brainfish, timeline);
  for (const send of [call, (target: string) => fetch(url + target, init)]) {
    const namesFor = async (query: string) =>
      (await (await send(`${path}?${query}`, init)).json()).data.map(({ name }) => name);
    const all = await namesFor('');
    const wanted = all.filter((name) => name === 'screen_view');
    expect(wanted.length).toBeGreaterThan(0);
    expect(wanted).not.toEqual(all);
    for (const query of [
      'eventNames=screen_view,x',
      'eventNames=x&eventNames=screen_view',
      'eventNames[]=screen_view',
      'eventNames[a]=screen_view',
    ]) {
      expect(await namesFor(query), query).toEqual(wanted);
    }
  }
});
