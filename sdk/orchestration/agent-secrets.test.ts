import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { brainbaseOn } from '../test/support/brainbase.ts';
import { failureOf, json } from '../test/support/stub.ts';
import { checkResponses } from '../validate/index.ts';

const agent_id = '00000000-0000-4000-8000-000000000201';
const secrets = { KEY: 'plain-text-value' };
const vendorsAgent = {
  id: agent_id,
  title: 'Triage',
  runtime_kind: 'codex',
  mcp_servers: [{ name: 'wiki', command: 'wiki', env: secrets }],
  secrets,
  created_at: '2026-01-05T09:00:00Z',
};
const printed = (value) => inspect(value, { depth: null, showHidden: true });

test("the vendor's agent fits the spec, and its secrets reach the caller", async () => {
  const { client } = await brainbaseOn([json(200, vendorsAgent)], { validate: checkResponses() });
  expect((await client.getAgent({ agent_id })).secrets).toEqual(secrets);
});

test.for([
  ['breaks the spec', json(200, { ...vendorsAgent, created_at: 7 })],
  ['is an error', json(409, { detail: 'Conflict', agent: vendorsAgent })],
  ['is not whole JSON', (response) => response.end(JSON.stringify(vendorsAgent).slice(0, -9))],
])("an agent's secrets are not in the error when the answer %s", async ([, answer]) => {
  const { client } = await brainbaseOn([answer], { validate: checkResponses() });
  const error = await failureOf(client.getAgent({ agent_id }));
  expect(printed(error)).toContain('Triage');
  expect(printed(error)).not.toContain(secrets.KEY);
});

test('secrets that a server echoes reach no error and no hook', async () => {
  const events = [];
  const record = (event) => events.push(event);
  const echo = json(500, { detail: `Could not store ${secrets.KEY}` });
  const hooks = { onRequest: record, onResponse: record, onRetry: record, onWait: record };
  const { client } = await brainbaseOn([echo, echo], { ...hooks, retry: { attempts: 2 } });
  events.push(await failureOf(client.updateAgent({ agent_id, secrets })));
  expect(events.filter(({ error }) => error)).toHaveLength(1);
  expect(printed(events)).toContain('Could not store');
  expect(printed(events)).not.toContain(secrets.KEY);
});
