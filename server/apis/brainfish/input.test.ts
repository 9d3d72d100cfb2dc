import { pino } from 'pino';
import { expect, test } from 'vitest';
import { rawRequest } from '../../test/support/raw-http.ts';
import { demoId, scratchFolder, serve, serveFolder } from '../../test/support/servers.ts';

const headers = { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' };
const get = (path: string) => ({ path, headers });
const post = (path: string, body: unknown) => ({
  method: 'POST',
  path,
  headers,
  body: typeof body === 'string' ? body : JSON.stringify(body),
});
const nested = (depth: number) => (depth === 0 ? 1 : { a: nested(depth - 1) });
const catalog = (configurations: unknown) => post('/v1/catalogs', { name: 'a', source: 'cms', configurations });
const sync = (files: unknown) => post(`/v1/catalogs/${demoId(701)}/content`, { files });

test.each([
  ['broken JSON', post('/v1/collections', '{"name":'), 422, ['body']],
  ['several bad fields', post('/v1/collections', { color: 'red', sharing: 'yes' }), 422, ['name', 'color', 'sharing']],
  ['a NUL in stored text', post('/v1/collections', { name: 'a\0' }), 422, ['name']],
  ['a bad query', get('/v1/documents?limit=0&offset=1e30&sort=(size)'), 422, ['sort', 'limit', 'offset']],
  ['a repeated parameter', get('/v1/documents?limit=1&limit=2'), 422, ['limit']],
  ['an empty parameter', get('/v1/documents?limit='), 422, ['limit']],
  ['a bad escape', get('/v1/documents/%ff'), 422, ['id']],
  ['33 levels of configuration', catalog(nested(33)), 422, ['configurations']],
  ['a NUL in a configuration key', catalog({ 'a\0': 1 }), 422, ['configurations']],
  ['too many files', sync(Array(20_001).fill({ url: 'a', title: 'a', content: '' })), 422, ['files']],
  ['a body past 2 MB', post('/v1/collections', { name: 'a'.repeat(2 ** 21) }), 413, undefined],
  ['a NUL as an id', get('/v1/documents/%00'), 404, undefined],
  ['the two ambiguous routes at once', post('/v1/documents/suggestions/suggestions', { text: 'a' }), 405, undefined],
  ['an unknown path', get('/v1/nothing'), 404, undefined],
  ['a foreign Origin', { path: '/v1/documents', headers: { origin: 'https://example.com' } }, 403, undefined],
])("%s gets Brainfish's envelope, with the id that the header and the log have", async (_, request, status, fields) => {
  let logged = '';
  const { url } = await serve({ log: pino({}, { write: (line) => (logged += line) }) });
  const { body, ...response } = await rawRequest(url, request);
  expect(response.status).toBe(status);
  expect(Object.keys(body).sort()).toEqual([
    'error',
    'message',
    'requestId',
    'timestamp',
    ...(fields ? ['validationErrors'] : []),
  ]);
  expect(body.validationErrors?.map(({ field }) => field)).toEqual(fields);
  expect(response.headers['x-request-id']).toBe(body.requestId);
  await expect.poll(() => logged).toContain(body.requestId);
});

test('32 levels of configuration, unknown fields and an empty optional body are fine', async () => {
  const { url } = await serve();
  for (const request of [
    catalog(nested(32)),
    post('/v1/collections', { name: 'a', id: 1 }),
    post('/v1/auth/validate', ''),
    get('/v1/documents?x=a+b!&y='),
  ]) {
    expect((await rawRequest(url, request)).status).toBe(200);
  }
});

test('a stored server allows each token 25 requests a minute', async () => {
  const { url, brainfish } = await serveFolder(scratchFolder());
  for (let call = 0; call < 25; call++) await brainfish.validateToken();
  await expect(brainfish.validateToken()).rejects.toMatchObject({ code: 'rate_limit_exceeded' });
  const other = await rawRequest(url, { path: '/v1/documents', headers: { 'x-api-key': 'bf_api_demo_readonly' } });
  expect([other.status, other.headers['x-ratelimit-remaining']]).toEqual([200, '24']);
});
