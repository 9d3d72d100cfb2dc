import { expect, test } from 'vitest';
import { rawRequest } from '../test/support/raw-http.ts';
import { scratchFolder, serve, serveFolder } from '../test/support/servers.ts';

const publicUrl = 'https://kit.example.com';

test('a published server refuses the demo credentials, unless told otherwise', async () => {
  const closed = await serveFolder(scratchFolder(), { publicUrl });
  const open = await serveFolder(scratchFolder(), { publicUrl, allowDemoCredentials: true });
  await expect(closed.brainbase.listAgents()).rejects.toMatchObject({ status: 401 });
  expect((await open.brainbase.listAgents()).items).toHaveLength(5);
});

test.each([{ host: '0.0.0.0' }, { publicUrl }])('a sandbox with %j refuses to start', async (options) => {
  await expect(serve(options)).rejects.toThrow('--allow-demo-credentials');
});

test('a stored server has no control API', async () => {
  const { url } = await serveFolder(scratchFolder());
  expect((await rawRequest(url, { method: 'POST', path: '/sandbox/reset' })).status).toBe(404);
});

test.each([
  [{ host: 'localhost:1234' }, 200],
  [{ host: '[::1]' }, 200],
  [{ host: 'kit.example.com' }, 200],
  [{ host: 'rebound.example.com' }, 403],
  [{ host: '127.0.0.1.example.com' }, 403],
  [{ origin: 'http://localhost:5173' }, 200],
  [{ origin: 'https://app.example.com' }, 200],
  [{ origin: 'https://app.example.com:8443' }, 403],
  [{ origin: 'http://localhost.example.com' }, 403],
  [{ origin: 'null' }, 403],
])('the headers %j get %i', async (headers, status) => {
  const { url } = await serve({ publicUrl, allowDemoCredentials: true, corsOrigins: ['https://app.example.com'] });
  const response = await rawRequest(url, { path: '/health', headers });
  expect(response.status).toBe(status);
  expect(response.headers['access-control-allow-origin']).toBe(status === 200 ? headers.origin : undefined);
});
