import { expect, test } from 'vitest';
import { fuzzMcp, problemWith } from './soak/mcp.ts';

const tool = { name: 't', inputSchema: {}, outputSchema: { type: 'object', required: ['data'] } };
const answer = (fields: object, status = 200) => ({
  status,
  headers: {},
  text: JSON.stringify({ jsonrpc: '2.0', id: 1, ...fields }),
});
const toolError = (error: string) => ({ isError: true, content: [{ text: JSON.stringify({ error, message: 'a' }) }] });

test.each([
  ['the status is 500', answer({}, 500)],
  ['not JSON-RPC', answer({ jsonrpc: undefined })],
  ['an internal error', answer({ error: { code: -32603 } })],
  ['no answer', { status: 202, headers: {}, text: '' }],
  ['no tool result', answer({ error: { code: -32602 } })],
  ['no cause of the caller', answer({ result: toolError('internal_error') })],
  ['off its schema', answer({ result: { structuredContent: {} } })],
  ["another team's id", answer({ result: { structuredContent: { data: '00000000-0000-4000-8000-000000000690' } } })],
])('the MCP fuzzer notices: %s', (problem, sent) => {
  expect(problemWith({ body: '', isRequest: true, tool }, sent)).toContain(problem);
});

test('a short MCP run finds nothing', async () => {
  const findings: string[] = [];
  let sent = 0;
  await fuzzMcp({ count: 200, seed: 1, onProgress: (done) => (sent = done), onFinding: (text) => findings.push(text) });
  expect([sent, findings]).toEqual([200, []]);
});
