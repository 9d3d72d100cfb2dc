import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { orchestrationApi } from '../../apis/orchestration/index.ts';
import { HttpError } from '../../core/basics/errors.ts';
import { socketless } from '../../test/support/socketless.ts';
import { createApp } from '../app.ts';
import { listen, localUrl } from './listen.ts';
import { serverFor } from './server.ts';

const init = { headers: { authorization: 'Bearer session_demo' } };

async function throughExpress({ core }, path: string) {
  const server = serverFor(createApp({ core, exposure: { host: '127.0.0.1' } }));
  const url = localUrl(await listen(server, { host: '127.0.0.1', port: 0 }));
  onTestFinished(() => void server.close());
  return fetch(url + path, init);
}

describe.each([
  ['through Express', throughExpress],
  ['as a Request', ({ call }, path: string) => call(path, init)],
])('%s', (_, get) => {
  test.each([
    ['a 404 with an object detail', () => Promise.reject(new HttpError(404, 'Agent not found', 'invalid_value'))],
    ['a 400 with a string detail', () => Promise.reject(new HttpError(400, 'Bad'))],
    ['a status that the spec lacks', () => Promise.reject(new HttpError(418, 'Teapot'))],
    ['a success of the wrong shape', async () => ({ status: 200, body: { agents: [{ id: 1 }] } })],
  ])("%s never leaves the server: it becomes the API's 500", async (_, handler) => {
    const listAgents = vi.fn(handler);
    const sandbox = await socketless({ apis: [{ ...orchestrationApi, handlers: { listAgents } }] });
    const response = await get(sandbox, '/v2/agents');
    expect([response.status, await response.json()]).toEqual([500, { detail: 'Internal Server Error' }]);
    expect(listAgents).toHaveBeenCalledOnce();
  });
});
