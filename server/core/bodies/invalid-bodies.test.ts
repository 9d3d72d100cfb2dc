import { afterAll, expect, test } from 'vitest';
import { invalidBodies } from '../../../scripts/dev/bench/invalid-bodies.ts';
import { collectAnswer } from '../../../sdk/index.ts';
import { startServer } from '../../node/testing.ts';
import { rawRequest } from '../../test/support/raw-http.ts';
import { demoId, orchestration_id } from '../../test/support/servers.ts';

const { url, close, brainfish, brainbase } = await startServer();
afterAll(close);

const bodies = invalidBodies(12);
const operationIds = [...new Set(bodies.map(({ operationId }) => operationId))];

/** Brainfish lists every fault. The orchestration API names the first few in its message, and counts the rest. */
function countFaults({ validationErrors, detail }): number {
  if (validationErrors) return validationErrors.length;
  const parts = detail.message.split('; ');
  const more = /^and (\d+) more$/.exec(parts.at(-1));
  return more ? parts.length - 1 + Number(more[1]) : parts.length;
}

test.each([
  ['createMcpServer', { name: 'a', command: 'a', args: Array(10).fill(1) }],
  ['syncCatalogContent', { files: Array(10).fill(1) }],
])('%s reports ten wrong items as ten faults', async (id, sent) => {
  const { method, path, headers } = bodies.find(({ operationId }) => operationId === id);
  const { body } = await rawRequest(url, { method, path, headers, body: JSON.stringify(sent) });
  expect(countFaults(body)).toBe(10);
});

// `npm run bench -- refusals` times the same bodies. Here, the work shows in how many faults were gathered.
test.each(operationIds)('%s refuses invalid bodies of growing size, and stops at 1,000 faults', async (id) => {
  for (const { shape, bodyOf, ...request } of bodies.filter(({ operationId }) => operationId === id)) {
    for (const count of [10, 1000, 10_000]) {
      const { status, body } = await rawRequest(url, { ...request, body: bodyOf(count) });
      expect([shape, count, status]).toEqual([shape, count, request.path.startsWith('/v1') ? 422 : 400]);
      expect(countFaults(body), shape).toSatisfy((faults) => faults >= 1 && faults <= 1000);
    }
  }
});

test.each([
  ['bbpat_demo_read', 403, 'PAT lacks required scope: publish'],
  ['bbpat_demo_publish', 400, { code: 'invalid_value', message: 'mcp_servers must not have more than 200 items' }],
])('40,000 ones as the servers of an agent are one fault, for %s', async (token, status, detail) => {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ title: 'a', mcp_servers: Array(40_000).fill(1) });
  expect(await rawRequest(url, { method: 'POST', path: '/v2/agents', headers, body })).toMatchObject({
    status,
    body: { detail },
  });
});

test('a large body is refused for its first fault, in the words that a small body gets', async () => {
  const faulty = [{ url: 'a', title: '', content: 'a\0' }, { url: 1 }, null, { url: 'b', title: [], content: '' }];
  const good = Array.from({ length: 5000 }, (_, index) => ({ url: `f${index}`, title: 'a', content: '' }));
  const faultsOf = (files: unknown[]) =>
    brainfish.syncCatalogContent({ id: demoId(701), files }).catch(({ validationErrors }) => validationErrors);
  const small = await faultsOf(faulty);
  expect(small).toHaveLength(7);
  for (const [index, file] of faulty.entries()) {
    const first = small.find(({ field }) => field.startsWith(`files[${index}]`));
    expect(await faultsOf([...good.slice(0, index), file, ...faulty, ...good])).toEqual([first]);
  }
});

test('an unknown field is refused in the same few words in a large body', async () => {
  const refusalOf = (count, key = 'colour') => {
    const items = Array(count).fill('a');
    const server = { orchestration_id, name: 'wiki', command: 'run', args: items, env: { ...items } };
    return brainbase
      .createMcpServer(server, { extra: { body: { [key]: 'red' } } })
      .catch(({ body }) => body.detail.message);
  };
  expect(await refusalOf(1)).toContain('colour is not a known field');
  expect(await refusalOf(250)).toBe(await refusalOf(1));
  for (const count of [1, 250]) expect((await refusalOf(count, 'a/'.repeat(10_000))).length).toBeLessThan(300);
});

test.for([1, 250])('formats and patterns accept the same text beside %i other items', async (count) => {
  const items = Array(count).fill('a');
  const user = { userId: 'a', properties: { items, again: items } };
  const attachments = [{ type: 'image', url: 'https://a.example/é.png' }];
  const answer = await collectAnswer(
    brainfish.generateAnswer({ query: 'How do I reset my password?', user, attachments }),
  );
  expect(answer.answer).toContain('password');

  const env = { ...items, ['🦩'.repeat(200)]: 'a' };
  const name = `server-${count}`;
  expect(await brainbase.createMcpServer({ orchestration_id, name, command: 'run', args: items, env })).toMatchObject({
    name,
  });
});
