import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { rawRequest } from '../../test/support/raw-http.ts';
import { demoId, serversPath } from '../../test/support/servers.ts';
import { startServer } from '../testing.ts';

const { url, close, requests } = await startServer();
afterAll(close);

const auth = { authorization: 'Bearer bbpat_demo_publish', 'x-api-key': 'bf_api_demo' };
const send = (path: string, { headers = {}, ...rest } = {}) =>
  rawRequest(url, { path, headers: { ...auth, ...headers }, ...rest });
const query = '{"query":"password"}';
const search = (headers: object, body: string | Buffer = query) =>
  send('/v1/documents/search', { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body });

test.each([
  ['/v1/collections/', '/v1/collections'],
  ['/v1/collections/?limit=1', '/v1/collections?limit=1'],
  [`/v1/collections/${demoId(501)}/`, `/v1/collections/${demoId(501)}`],
  ['//v1/collections', '/v1/collections'],
  ['/v1//collections', '/v1/collections'],
  [`/${serversPath}/`, serversPath],
  ['/sandbox/settings/', '/sandbox/settings'],
  ['//health', '/health'],
  ['//.well-known/oauth-authorization-server/', '/.well-known/oauth-authorization-server'],
])('%s is %s', async (sent, plain) => {
  const [got, wanted] = [await send(sent), await send(plain)];
  expect([got.status, { ...got.body, timestamp: 0 }]).toEqual([200, { ...wanted.body, timestamp: 0 }]);
});

test('a path with extra slashes is validated and journalled like any other', async () => {
  expect((await send('//v1/catalogs/?limit=0')).body.validationErrors).toMatchObject([{ field: 'limit' }]);
  await expect.poll(() => requests({ operationId: 'listCatalogs' })).toMatchObject([{ status: 422 }]);
});

test.each([
  ['DELETE', `${serversPath}/`],
  ['DELETE', '/v1/documents/'],
  ['DELETE', `/v2/orchestrations//${demoId(101)}`],
  ['GET', '/v2/orchestrations//mcp-servers'],
])('an empty id in %s %s names nothing', async (method, path) => {
  expect((await send(path, { method })).status).toBe(404);
});

test('HEAD gets the headers of GET, and Allow names it', async () => {
  for (const path of ['/v1/collections', serversPath]) {
    const [head, get] = [await fetch(url + path, { method: 'HEAD', headers: auth }), await send(path)];
    expect([head.status, head.headers.get('content-length')]).toEqual([200, get.headers['content-length']]);
  }
  expect((await fetch(`${url}/v1/collections`, { method: 'HEAD' })).status).toBe(401);
  expect((await send(serversPath, { method: 'PATCH' })).headers.allow).toBe('GET, HEAD, POST');
});

test.each([
  [{ 'content-type': 'application/json;charset=utf8' }, query],
  [{ 'content-type': 'application/json; charset="UTF-8"' }, query],
  [{ 'content-type': 'application/json, application/json' }, query],
  [{ 'content-type': 'application/merge-patch+json' }, query],
  [{ 'transfer-encoding': 'chunked' }, query],
  [{ 'content-encoding': 'GZIP' }, gzipSync(query)],
  [{ 'content-encoding': 'x-gzip' }, gzipSync(query)],
  [{ 'content-encoding': 'deflate' }, deflateSync(query)],
  [{ 'content-encoding': 'br' }, brotliCompressSync(query)],
  [{ accept: 'text/html, image/gif, *; q=.2, */*; q=.2' }, query],
  [{ connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAEAAEAA' }, query],
  [{ host: 'localhost.' }, query],
])('a search with %j is understood', async (headers, body) => {
  const { status, body: answer } = await search(headers, body);
  expect([status, answer.data.length > 0]).toEqual([200, true]);
});

test("other local apps' cookies do no harm", async () => {
  expect((await search({ cookie: `a=${'b'.repeat(30_000)}` })).status).toBe(200);
});

test.each([
  { 'content-type': 'application/x-www-form-urlencoded', 'content-length': '0' },
  { 'content-type': 'application/json', 'transfer-encoding': 'chunked' },
  { 'transfer-encoding': 'chunked' },
])('an optional body may be empty, with %j', async (headers) => {
  const options = { method: 'POST', headers };
  expect((await send('/v1/auth/validate', options)).status).toBe(200);
  expect((await send(`/v1/kit/suggestions/${demoId(999)}/accept`, options)).status).toBe(404);
});

test('a welcome page may reach a private address', async () => {
  const preflight = (origin: string) =>
    send('/v1/collections', {
      method: 'OPTIONS',
      headers: { origin, 'access-control-request-method': 'GET', 'access-control-request-private-network': 'true' },
    });
  expect((await preflight('http://localhost:3000')).headers['access-control-allow-private-network']).toBe('true');
  expect((await preflight('https://example.com')).status).toBe(403);
});

test.each([
  ['/v1/documents/search', {}, query, 200, true],
  ['/token', { 'content-type': 'application/x-www-form-urlencoded' }, 'grant_type=x', 400, true],
  ['/v1/documents/search', { 'x-api-key': 'wrong' }, query, 401, false],
  ['/v1/documents/search', { 'content-length': 2 ** 22 }, query, 413, false],
])('a client that asks before it sends to %s with %j', async (path, extra, body, status, isInvited) => {
  const headers = { ...auth, 'content-type': 'application/json', expect: '100-continue', ...extra };
  const sent = request(url + path, { method: 'POST', headers }).on('continue', () => sent.end(body));
  const [response] = await once(sent, 'response');
  expect([response.statusCode, sent.writableEnded]).toEqual([status, isInvited]);
  sent.destroy();
});

test.each([
  ['HTTP/1.1', 'connection: close', 'bf_api_demo', 413],
  ['HTTP/1.1', 'connection: close', 'wrong', 401],
  ['HTTP/1.0', 'accept: */*', 'bf_api_demo', 413],
])('a client of %s with %s that reads only when it has sent everything', async (version, header, key, status) => {
  const body = Buffer.alloc(32 * 2 ** 20, ' ');
  const socket = connect(Number(new URL(url).port), '127.0.0.1').pause();
  const head = [`POST /v1/documents/search ${version}`, 'host: 127.0.0.1', header, `x-api-key: ${key}`];
  socket.write([...head, 'content-type: application/json', `content-length: ${body.length}`, '\r\n'].join('\r\n'));
  const answer = new Promise((sent, failed) => socket.on('error', failed).write(body, sent)).then(() => text(socket));
  expect(await answer).toMatch(new RegExp(`^HTTP/1.1 ${status} .*\\r\\nConnection: close\\r\\n`, 's'));
});

test('a request that follows an answer which closed the connection is not served', async () => {
  const socket = connect({ port: Number(new URL(url).port), host: '127.0.0.1', allowHalfOpen: true });
  const head = (...lines) => [...lines, 'host: 127.0.0.1', '\r\n'].join('\r\n');
  socket.write(head('POST /v1/documents/search HTTP/1.1', 'expect: 100-continue', 'content-length: 2'));
  await once(socket.resume(), 'end');
  socket.end(`{}${head('DELETE /v1/documents/unserved HTTP/1.1', 'x-api-key: bf_api_demo')}`);
  await once(socket, 'close');
  await send('/v1/collections');
  expect((await requests()).map(({ operationId }) => operationId)).not.toContain('deleteDocument');
});
