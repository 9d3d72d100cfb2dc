import { pipeline } from 'node:stream/promises';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import * as builtSdk from './dist/index.js';
import {
  ApiError,
  isApiError,
  isBrainfishError,
  isNetworkError,
  isOrchestrationError,
  isTimeoutError,
  NetworkError,
  TimeoutError,
} from './index.ts';
import { brainbaseOn, orchestration_id, token } from './test/support/brainbase.ts';
import { drop, failureOf, hang, json, type Step } from './test/support/stub.ts';

async function listFailure(step: Step, options = {}) {
  const { client } = await brainbaseOn([step], { retry: false, ...options });
  return failureOf(client.listMcpServers({ orchestration_id }));
}

describe.each([400, 404, 422, 503])('detail at status %i', (status) => {
  test('as an object', async () => {
    const body = { detail: { code: 'invalid_name', message: 'bad name' } };
    const error = await listFailure(json(status, body, { 'x-trace': 't1' }));
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status, code: 'invalid_name', body });
    expect(error.message).toBe(`listMcpServers answered ${status} invalid_name: bad name`);
    expect(error.headers.get('x-trace')).toBe('t1');
  });

  test('as a string', async () => {
    const error = await listFailure(json(status, { detail: 'Agent not found' }));
    expect(error).toMatchObject({
      status,
      code: undefined,
      message: `listMcpServers answered ${status}: Agent not found`,
    });
  });

  test('as an array', async () => {
    const error = await listFailure(
      json(status, { detail: [{ loc: ['body', 'name'], msg: 'required', type: 'missing' }] }),
    );
    expect(error.message).toBe(`listMcpServers answered ${status}: body.name: required`);
    expect(error.validationErrors).toEqual([{ field: 'body.name', message: 'required', code: 'missing' }]);
  });
});

test('isApiError matches a code or a status, from any copy of the SDK', async () => {
  const error = await listFailure(json(409, { detail: { code: 'scoped_mcp_server_exists', message: 'taken' } }));
  for (const guard of [isApiError, builtSdk.isApiError]) {
    expect([guard(error), guard(error, 409), guard(error, 'scoped_mcp_server_exists')]).toEqual([true, true, true]);
    expect([guard(error, 404), guard(error, 'invalid_name'), guard(new Error()), guard(null)]).not.toContain(true);
  }
});

describe('an empty or foreign body', () => {
  test('a 204 with no length resolves', async () => {
    const { client } = await brainbaseOn([(response) => response.writeHead(204).end()]);
    await expect(client.deleteMcpServer({ orchestration_id, name: 'crm' })).resolves.toBeUndefined();
  });

  test.each([
    [200, '', ''],
    [200, '<html>Sign in</html>', '<html>Sign in</html>'],
    [200, '{"servers": [', '{"servers": ['],
    [502, '<html>Bad gateway</html>', '<html>Bad gateway</html>'],
    [500, '', ''],
    [400, '{"detail": null}', { detail: null }],
    [400, '{"detail": [null, 3]}', { detail: [null, 3] }],
    [400, '[]', []],
  ])('a %i of %j is an ApiError with that body', async (status, sent, body) => {
    const error = await listFailure((response) => response.writeHead(status).end(sent));
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status, body, code: undefined });
  });

  test('an HTML 200 is no proof of a delete', async () => {
    const { client } = await brainbaseOn([(response) => response.end('<html>Sign in</html>')]);
    await expect(client.deleteMcpServer({ orchestration_id, name: 'crm' })).rejects.toMatchObject({ status: 200 });
  });
});

test('a lost connection and a time-out have classes of their own', async () => {
  const lost = await listFailure(drop);
  const late = await listFailure(hang, { timeoutMs: 30 });
  const stalled = await listFailure((response) => response.writeHead(200).write('{'), { timeoutMs: 30 });
  expect(lost).toBeInstanceOf(NetworkError);
  expect(late).toBeInstanceOf(TimeoutError);
  expect([isNetworkError(lost), isTimeoutError(late), isTimeoutError(stalled)]).toEqual([true, true, true]);
  expect([isApiError(lost), isApiError(late), isNetworkError(late)]).not.toContain(true);
});

describe('no error holds a credential or a write-only value', () => {
  const input = { orchestration_id, name: 'x', command: 'x', env: { K: 'canary "one"' }, headers: { H: 'canary-two' } };
  const everything = (error: ApiError) =>
    inspect([error, [...(error.headers ?? [])]], { depth: null, showHidden: true }) + JSON.stringify(error);

  test.each<[string, Step]>([
    [
      'JSON',
      (response, request) =>
        json(
          422,
          { detail: [{ loc: ['body'], msg: `${request.headers.authorization}`, input: JSON.parse(request.body) }] },
          { 'x-echo': request.headers.authorization },
        )(response, request),
    ],
    ['text', (response, { body, headers }) => response.writeHead(502).end(`${headers.authorization} ${body}`)],
  ])('when the server echoes them as %s', async (_, echo) => {
    const { client } = await brainbaseOn([echo]);
    const shown = everything(await failureOf(client.createMcpServer(input)));
    expect(shown).toContain('[redacted]');
    expect(shown).not.toMatch(/canary|very_secret/);
  });

  test('when a custom fetch throws them', async () => {
    const fetch = async (request: Request) => {
      throw Object.assign(new Error(`refused ${token}`), { config: [...request.headers], data: await request.text() });
    };
    const { client } = await brainbaseOn([], { fetch });
    expect(everything(await failureOf(client.createMcpServer(input)))).not.toMatch(/canary|very_secret/);
  });

  test('when the token cannot be a header', async () => {
    const { client, seen } = await brainbaseOn([], { token: 'very_secret\nline' });
    const error = await failureOf(client.createMcpServer(input));
    expect(error.message).toBe('The authorization header holds a character that a header cannot carry');
    expect(seen).toEqual([]);
  });

  test('and masking leaves the code whole', async () => {
    const { client } = await brainbaseOn([
      json(409, { detail: { code: 'scoped_mcp_server_exists', message: 'in 1' } }),
    ]);
    const error = await failureOf(client.createMcpServer({ ...input, env: { MODE: 'server', DEBUG: '1' } }));
    expect(error.body).toEqual({ detail: { code: 'scoped_mcp_server_exists', message: 'in 1' } });
  });
});

describe('an error is bounded', () => {
  test('an endless body is given up after a megabyte', async () => {
    let sent = 0;
    let closed: Promise<unknown> | undefined;
    function* megabytes() {
      for (; sent < 300; sent++) yield Buffer.alloc(2 ** 20, 'x');
    }
    const error = await listFailure((response) => {
      closed = pipeline(megabytes(), response.writeHead(502)).catch(() => {});
    });
    expect(error).toMatchObject({ status: 502, body: '', message: expect.stringContaining('larger than 1 MB') });
    await closed;
    expect(sent).toBeLessThan(50);
  });

  const nested = (open: string, close: string) => `${open.repeat(100_000)}1${close.repeat(100_000)}`;

  test.each([
    ['deep arrays', 400, nested('[', ']')],
    ['deep objects', 400, `{"detail": {"code": "invalid_name", "more": ${nested('{"a":', '}')}}}`],
    ['a deep field name', 422, `{"detail": [{"loc": ${nested('[', ']')}}]}`],
    ['a field name that cannot be made text', 422, '{"detail": [{"loc": [{"toString": 1}]}]}'],
    ['a long message', 400, JSON.stringify({ detail: 'x'.repeat(900_000) })],
    ['a deep success that is no object', 200, nested('[', ']')],
  ])('%s give an ApiError that can be logged', async (_, status, body) => {
    const error = await listFailure((response) => response.writeHead(status).end(body));
    expect(error).toMatchObject({ name: 'ApiError', status });
    expect(error.message.length).toBeLessThan(2100);
    expect(JSON.stringify(error)).toContain('"status"');
  });

  test('an error status whose body is cut off keeps its status', async () => {
    const error = await listFailure((response) => response.writeHead(404).write('{', () => response.destroy()));
    expect(error).toMatchObject({ name: 'ApiError', status: 404 });
  });
});

test('a credential that comes back as the code is masked', async () => {
  const error = await listFailure(json(401, { detail: { code: `bad ${token}`, message: 'm' } }));
  expect(error.message + JSON.stringify(error)).not.toContain(token);
});

test('the guards tell the API and the operation, in any copy of the SDK', async () => {
  const error = await listFailure(json(404, { detail: 'Not Found' }));
  for (const sdk of [{ isOrchestrationError, isBrainfishError }, builtSdk]) {
    expect([sdk.isOrchestrationError(error), sdk.isOrchestrationError(error, 'listMcpServers')]).toEqual([true, true]);
    expect([sdk.isBrainfishError(error), sdk.isOrchestrationError(error, 'createMcpServer')]).toEqual([false, false]);
  }
  expect(isOrchestrationError(await listFailure(drop))).toBe(false);
});

test.each([
  ['reserved_name', undefined],
  ['quota_exceeded', 'quota_exceeded'],
  ['revision_mismatch', 'revision_mismatch'],
])('the code %s on a create has the unknownCode %s', async (code, unknownCode) => {
  const { client } = await brainbaseOn([json(400, { detail: { code, message: 'm' } })]);
  expect(await failureOf(client.createMcpServer({ orchestration_id, name: 'a' }))).toMatchObject({ code, unknownCode });
});
