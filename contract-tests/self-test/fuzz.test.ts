import { expect, test } from 'vitest';
import { fuzzing } from '../apis/orchestration/fuzzing.ts';
import { toReply } from '../engine/http/messages.ts';
import { suite } from '../index.ts';
import { ruleIn, useProxiedSandbox } from '../test/support.ts';
import { answers, when } from './proxy/behaviours.ts';

const target = useProxiedSandbox();

// Otherwise each new operation would change how many searches a seed draws.
const exclude = suite.contract.operations
  .map(({ operationId }) => operationId)
  .filter((id) => id !== 'searchDocuments');
const searchesOnly = { apis: ['brainfish'], exclude, write: false };

async function searchesWith(seed: number) {
  const bodies: string[] = [];
  target.apply('searchDocuments', (request, forward) => {
    bodies.push(request.text);
    return forward();
  });
  const report = await target.run({ ...searchesOnly, only: ['brainfish.fuzz'], fuzz: 20, seed });
  expect(report.fuzz).toEqual({ requests: 20, seed });
  return bodies;
}

test('a seed repeats the requests, and another seed does not', async () => {
  const first = await searchesWith(7);
  expect(first.length).toBeGreaterThan(3);
  expect(await searchesWith(7)).toEqual(first);
  expect(await searchesWith(8)).not.toEqual(first);
});

test('a failing request shrinks to its cause', async () => {
  target.apply(
    'searchDocuments',
    when(({ text }) => text.includes('"cmsOnly":true'), answers(502, {})),
  );
  const rule = 'brainfish.fuzz.not_a_server_error';
  const report = await target.run({ ...searchesOnly, only: [rule], fuzz: 150, seed: 1 });
  const [{ curl, repeat }] = ruleIn(report, rule).failures;
  expect(curl).toMatch(/--data-raw '\{"query":"[^"]{0,2}","cmsOnly":true\}'$/);
  expect(repeat).toBe(`--fuzz 150 --seed 1 --only ${rule}`);
});

test.for([
  [{ mcp_servers: [{ name: 'A', headers: { q: '', Q: '' } }] }, false],
  [{ mcp_servers: [{ name: 'A' }, { name: 'A' }] }, false],
  [{ headers: { q: '', Q: '' } }, false],
  [{ mcp_servers: [{ name: 'A', headers: { q: '' } }, { name: 'a' }] }, true],
] as const)('a refusal of %j counts against the server: %s', ([body, counts]) => {
  const request = { method: 'PUT', url: '', headers: {}, body: JSON.stringify(body) };
  const reply = toReply(request, 400, new Headers(), '{"detail":{"code":"invalid_value","message":"No"}}');
  expect(fuzzing.callsItMalformed(reply)).toBe(counts);
});
