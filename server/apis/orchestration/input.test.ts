import { gzipSync } from 'node:zlib';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { rawRequest } from '../../test/support/raw-http.ts';
import { orchestration_id, serve, serversPath } from '../../test/support/servers.ts';

const headers = { authorization: 'Bearer bbpat_demo_publish', 'content-type': 'application/json' };
const post = (body: string | Buffer, extra = {}) => ({
  method: 'POST',
  path: serversPath,
  headers: { ...headers, ...extra },
  body,
});
const withFields = (fields: object) => post(JSON.stringify({ name: 'a', command: 'b', ...fields }));
const invalid = (message: string) => ({ code: 'invalid_value', message });

test.each([
  ['broken JSON', post('{"env": {"K": "canary"'), 400, invalid('body is not valid JSON')],
  ['no body', post(''), 400, invalid('body is required')],
  ['a list', post('[]'), 400, invalid('body must be an object')],
  ['Latin-1', post(Buffer.from('{"name":"caf\xe9"}', 'latin1')), 400, invalid('body is not valid UTF-8')],
  ['broken gzip', post('canary', { 'content-encoding': 'gzip' }), 400, invalid('body is not valid JSON')],
  ['deep nesting', post('['.repeat(500_000)), 400, invalid('body is nested more than 64 levels deep')],
  ['countless values', post(`[${'1,'.repeat(300_000)}1]`), 400, invalid('body has more than 200000 values')],
  ['half a surrogate pair', withFields({ icon: '\ud83d' }), 400, invalid('icon is not well-formed Unicode')],
  ['a NUL', withFields({ args: ['canary\0'] }), 400, invalid('args[0] must not hold a NUL character')],
  ['a wrong type', withFields({ env: { K: ['canary'] } }), 400, invalid('env.K must be a string')],
  ['an unknown field', withFields({ token: 'canary' }), 400, invalid('token is not a known field')],
  [
    'a value as a header name',
    withFields({ headers: { 'A: canary': '' } }),
    400,
    invalid('headers has a name that is not allowed'),
  ],
  [
    'a line break in a header',
    withFields({ headers: { A: 'canary\r\nB: c' } }),
    400,
    invalid('headers.A must not hold a line break or a NUL character'),
  ],
  [
    'one header twice',
    withFields({ headers: { A: 'canary', a: 'x' } }),
    400,
    invalid('headers names one header twice, in different letter case'),
  ],
  [
    'a bad escape',
    { method: 'DELETE', path: `${serversPath}/canary%e0`, headers },
    400,
    invalid('name has a bad percent-escape'),
  ],
  ['a huge body', withFields({ icon: 'canary'.repeat(200_000) }), 413, 'Request body is larger than 1 MB'],
  [
    'a gzip bomb',
    post(gzipSync(' '.repeat(2 ** 24)), { 'content-encoding': 'gzip' }),
    413,
    'Request body is larger than 1 MB',
  ],
  [
    'a form',
    post('canary=1', { 'content-type': 'application/x-www-form-urlencoded' }),
    415,
    'Content-Type must be application/json',
  ],
  ['a broken content type', post('{}', { 'content-type': 'canary;;' }), 415, 'Content-Type must be application/json'],
  ['UTF-16', post('{}', { 'content-type': 'application/json; charset=utf-16' }), 415, 'The charset must be utf-8'],
  ['a wrong method', { method: 'PATCH', path: serversPath, headers }, 405, 'Method Not Allowed'],
  ['an empty name', { method: 'DELETE', path: `${serversPath}/`, headers }, 404, 'Not Found'],
  ['a path in other letter case', { path: serversPath.toUpperCase(), headers }, 404, 'Not Found'],
  ['a bad escape outside the APIs', { path: '/docs/canary%', headers }, 404, 'Not Found'],
])('%s gets the envelope, changes nothing and reaches no log', async (_, request, status, detail) => {
  let logged = '';
  const { url, brainbase } = await serve({ log: pino({}, { write: (line) => (logged += line) }) });
  const before = await brainbase.listMcpServers({ orchestration_id });
  const response = await rawRequest(url, request);
  expect([response.status, response.body]).toEqual([status, { detail }]);
  expect(await brainbase.listMcpServers({ orchestration_id })).toEqual(before);
  expect(logged).toContain(`"status":${status}`);
  expect(logged).not.toMatch(/canary|bbpat_/);
});

test('a BOM, a charset and a name that objects inherit make no difference', async () => {
  const { url } = await serve();
  const body = '\ufeff{"name":"constructor","command":"b","env":{"__proto__":"${TICKETS_TOKEN}"}}';
  const created = await rawRequest(url, post(body, { 'content-type': 'Application/JSON; charset=UTF-8' }));
  expect(created.status).toBe(201);
  expect(Object.entries(created.body.env_refs)).toEqual([['__proto__', 'TICKETS_TOKEN']]);
});

test('a request with an absolute target is validated like any other', async () => {
  const { url } = await serve();
  const { status, body } = await rawRequest(url, { ...withFields({ is_enabled: 'yes' }), path: url + serversPath });
  expect([status, body]).toEqual([400, { detail: invalid('is_enabled must be a boolean') }]);
});

test('the 201st server of an orchestration is refused', async () => {
  const { brainbase } = await serve();
  const add = (index: number) => brainbase.createMcpServer({ orchestration_id, name: `s${index}`, command: 'x' });
  for (let index = 3; index < 200; index++) await add(index);
  await expect(add(200)).rejects.toMatchObject({ code: 'invalid_value' });
});
