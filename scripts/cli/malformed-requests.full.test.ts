import { execFileSync } from 'node:child_process';
import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { loadSpec } from '../../openapi/lib/node/specs.ts';
import { listOperations } from '../../openapi/lib/operations.ts';
import { demoId, scratchFolder } from '../../server/test/support/servers.ts';
import { startBrainkit, startProcess } from '../test/support/cli.ts';

const requestCount = Number(process.env.FUZZ_REQUESTS ?? 400);
const authorization = 'Bearer bf_api_demo';
const operations = listOperations(loadSpec('joined'));

const startBoth = () =>
  startProcess([packagePath('dist', 'lib', 'start.js'), '--port=0', '--mock-port=0', '--rate-limit=off'], {
    cwd: scratchFolder(),
  });

/** Sends these bytes, and gives the answer's status, or null if the connection closed without one. */
function statusOf(url: string, bytes: string): Promise<number | null> {
  return new Promise((resolve, reject) => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    socket.once('data', (chunk) => {
      resolve(Number(chunk.toString().split(' ')[1]));
      socket.destroy();
    });
    socket.on('error', (error) => error.code === 'ECONNREFUSED' && reject(error)).on('close', () => resolve(null));
    socket.write(bytes, 'latin1');
  });
}

function bytesOf({ method = 'GET', target, headers = [], body = '' }) {
  const usual = {
    host: '127.0.0.1',
    authorization: target.startsWith('/v2') ? 'Bearer bbpat_demo_publish' : authorization,
    'agent-key': 'agent_demo',
    ...(body && { 'content-type': 'application/json', 'content-length': body.length }),
  };
  const lines = Object.entries({ ...usual, ...Object.fromEntries(headers) }).map((pair) => `${pair.join(': ')}\r\n`);
  return `${method} ${target} HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}

const pieces = [
  ...`% %% %2 %zz %00 %0d%0a %c0%af %ff %E0%A4%A %ed%a0%80 %e9%9b%aa %2f %25 .. / // \\ ? # & = ; , : @ [ ] [] { } " ' * + -1 1e999 NaN`.split(
    ' ',
  ),
  ...'__proto__ constructor toString null a \xff \xe9\x9b\xaa code= example= dynamic=true q= */* charset= boundary='.split(
    ' ',
  ),
  ...[
    'application/json',
    'text/event-stream',
    'multipart/form-data',
    'application/x-www-form-urlencoded',
    'Bearer',
    'Basic',
  ],
];
// Node's parser refuses most control characters itself, so they are rare here.
const piece = fc.oneof(
  { weight: 30, arbitrary: fc.constantFrom(...pieces) },
  { weight: 1, arbitrary: fc.constantFrom('\0', '\x7f', '\t', ' ', '\r', 'a'.repeat(9000), '%'.repeat(70_000)) },
);
const junk = fc.array(piece, { maxLength: 4 }).map((parts) => parts.join(''));
const headerNames = `accept accept-encoding access-control-request-headers access-control-request-method agent-key
  authorization content-encoding content-type cookie host if-match if-none-match origin prefer range x-forwarded-for`;

const requests = fc.constantFrom(...operations).chain(({ method, path, parameters, requestBody }) => {
  const queryNames = parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name);
  const pair = fc.tuple(fc.oneof(fc.constantFrom('__server', '__code', '__example', ...queryNames), junk), junk);
  const targetPath = fc.oneof(
    { weight: 3, arbitrary: fc.constant(path.replace(/{\w+}/g, demoId(101))) },
    { weight: 3, arbitrary: junk.map((text) => path.replace(/{\w+}/g, () => text)) },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.constantFrom('', '/', '//', path, '/docs/', '/console/', '/mcp', '/authorize'), junk)
        .map((parts) => parts.join('')),
    },
  );
  return fc.record({
    method: fc.oneof(
      { weight: 5, arbitrary: fc.constant(method.toUpperCase()) },
      fc.constantFrom('HEAD', 'OPTIONS', 'TRACE', 'PUT'),
    ),
    target: fc
      .tuple(targetPath, fc.array(pair, { maxLength: 2 }))
      .map(([start, query]) => `${start}?${query.map((parts) => parts.join('=')).join('&')}`),
    headers: fc.array(fc.tuple(fc.constantFrom(...headerNames.split(/\s+/)), junk), { maxLength: 2 }),
    body: requestBody
      ? fc.oneof(
          fc.constant('{}'),
          junk,
          junk.map((text) => `{${JSON.stringify(text)}:1}`),
        )
      : fc.constant(''),
  });
});

async function expectToOutlastFuzzing(url: string, seed: number) {
  const failures = [];
  for (const request of fc.sample(requests, { seed, numRuns: requestCount })) {
    const bytes = bytesOf(request);
    // A server that refuses a huge head may close before the client has read why.
    const status = (await statusOf(url, bytes)) ?? (bytes.length > 16_000 ? 431 : null);
    if (status === null || status >= 500) failures.push(`${status} ${JSON.stringify(bytes.slice(0, 400))}`);
  }
  expect(failures).toEqual([]);
  expect(await statusOf(url, bytesOf({ target: '/v2/agents' }))).toBe(200);
}

test('brainkit mock refuses what Prism cannot read, and outlasts malformed requests', async () => {
  const { url, stop } = await startBrainkit(['mock']);
  const origin = 'http://localhost:5173';
  const response = await fetch(`${url}/v1/documents/50%`, { headers: { authorization, origin } });
  expect(await response.json()).toMatchObject({ status: 400, detail: 'The path has a bad percent-escape' });
  expect(response.headers.get('access-control-allow-origin')).toBe(origin);
  for (const request of [
    { target: '/v2/agents/%E0%A4%A' },
    { target: '//' },
    { target: 'http://[' },
    { method: 'POST', target: '/v1/collections', body: '{' },
    { method: 'POST', target: '/v1/collections', body: '{}', headers: [['content-type', 'json']] },
    // Prism names the unknown field in a header, which cannot hold it.
    { method: 'POST', target: `/v2/orchestrations/${demoId(101)}/mcp-servers`, body: '{"\\u96ea":1}' },
  ]) {
    expect(await statusOf(url, bytesOf(request)), request.target).toBe(400);
  }
  await expectToOutlastFuzzing(url, 1);
  expect(await stop()).toBe(0);
}, 600_000);

test('the mock gives a preferred error to a client that asks for a stream', async () => {
  const { url } = await startBrainkit(['mock']);
  const ask = (prefer: string) => {
    const headers = Object.entries({ accept: 'text/event-stream', prefer });
    return statusOf(url, bytesOf({ method: 'POST', target: '/v1/agents/answer', headers, body: '{"query":"a"}' }));
  };
  expect([await ask('code=404'), await ask('code=429'), await ask('code=200')]).toEqual([404, 429, 200]);
});

test('under npm start both servers outlast malformed requests', async () => {
  const { urls, stop } = await startBoth();
  const [server, mock] = urls;
  await Promise.all([expectToOutlastFuzzing(server, 2), expectToOutlastFuzzing(mock, 3)]);
  expect(await stop()).toBe(0);
}, 600_000);

test("the mock's end does not stop the server", async () => {
  const { url, pid, output, stop } = await startBoth();
  process.kill(Number(execFileSync('pgrep', ['-P', String(pid)])), 'SIGKILL');
  await expect.poll(() => output.stderr, { timeout: 30_000 }).toContain('The reference server is still running');
  expect((await fetch(`${url}/health`)).status).toBe(200);
  expect(await stop()).toBe(0);
});

test('the mock does not outlive a program that is killed', async () => {
  const { url, stop } = await startBrainkit(['mock']);
  await stop('SIGKILL');
  await expect(fetch(url)).rejects.toThrow();
});
