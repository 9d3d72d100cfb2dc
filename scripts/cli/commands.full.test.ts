import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { rpc, toolCall } from '../../server/test/support/mcp.ts';
import { clientsOf, demoId, scratchFolder, serve, serversPath } from '../../server/test/support/servers.ts';
import { brainkit, runProcess, startBrainkit, startProcess } from '../test/support/cli.ts';

function expectOneLine(result: { code: number; stdout: string; stderr: string }, cause: string) {
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^[^\n]+\n$/) });
  expect(result.stderr).toContain(cause);
}

test('the start script serves the API, the mock and the docs, and its curl line works', async () => {
  const args = [packagePath('dist', 'lib', 'start.js'), '--port=0', '--mock-port=0'];
  const { urls, output, stop } = await startProcess(args, { cwd: scratchFolder() });
  const [api, mock] = urls;
  const curl = await runProcess('sh', ['-c', output.stdout.match(/^curl .*/m)?.[0] ?? 'false']);
  expect(JSON.parse(curl.stdout).servers).toHaveLength(3);
  expect(await (await fetch(`${api}/docs/orchestration-api.html`)).text()).toContain('createMcpServer');
  expect((await (await fetch(`${api}/openapi/orchestration.json`)).json()).openapi).toBe('3.1.0');
  const headers = { authorization: 'Bearer any', prefer: 'code=404', origin: 'http://localhost:5173' };
  const mocked = await fetch(mock + serversPath, { headers });
  expect(await mocked.json()).toEqual({ detail: 'Orchestration not found' });
  expect(mocked.headers.get('access-control-allow-origin')).toBe(headers.origin);
  expect(await stop()).toBe(0);
  await expect(fetch(mock)).rejects.toThrow();
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s stops the server cleanly, with its log written', async (signal) => {
  const { url, output, stop } = await startBrainkit(['serve', '--data', scratchFolder()]);
  await clientsOf(url).brainbase.listAgents();
  expect(await stop(signal)).toBe(0);
  expect(JSON.parse(output.stderr)).toMatchObject({ level: 'info', operationId: 'listAgents', status: 200 });
});

test.each([['serve', '--sandbox'], ['mock']])('%s reports a busy port in one line', async (...command) => {
  const { port } = new URL((await serve()).url);
  expectOneLine(await brainkit([...command, '--port', port]), `Port ${port} on 127.0.0.1 is already in use`);
});

test('an unusable folder, a short key and senseless flags each get one line', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expectOneLine(await brainkit(['serve', '--data', join(file, 'data')]), 'Cannot use the data folder');
  expectOneLine(await brainkit(['serve', '--sandbox'], { env: { BRAINKIT_KEY: 'short' } }), 'BRAINKIT_KEY must be');
  expectOneLine(await brainkit(['serve', '--sandbox', '--data', 'x']), "'--sandbox' cannot be used with");
  expectOneLine(await brainkit(['serve', '--strict']), '--strict needs --sandbox');
  expectOneLine(await brainkit(['serve', '--port', '80a']), 'whole number from 0 to 65535');
});

test('a strict sandbox refuses an unknown parameter, and reports it', async () => {
  const { url, stop } = await startBrainkit(['serve', '--sandbox', '--strict']);
  const response = await fetch(`${url}/v1/collections?limt=1`, { headers: { authorization: 'Bearer bf_api_demo' } });
  expect(response.status).toBe(422);
  expect((await (await fetch(`${url}/sandbox/report`)).json()).findings).toMatchObject([{ field: 'limt' }]);
  expect(await stop()).toBe(0);
});

test('a token works at once, turns the demo ones off for good, and can be revoked', async () => {
  const data = ['--data', scratchFolder()];
  const { url } = await startBrainkit(['serve', ...data]);
  const { brainbase, brainbaseAs } = clientsOf(url);
  const create = async (...args: string[]) => (await brainkit(['token', 'create', ...data, ...args])).stdout.trim();

  const token = await create('--owner', 'Acme');
  const agent = await brainbaseAs(token).createAgent({ title: 'First' });
  await expect(brainbase.listAgents()).rejects.toMatchObject({ status: 401 });
  const reader = brainbaseAs(await create('--owner', 'Acme', '--scopes', 'read'));
  expect((await reader.listAgents()).items).toEqual([agent]);
  await expect(reader.createAgent({ title: 'Second' })).rejects.toMatchObject({ status: 403 });
  const scoped = brainbaseAs(await create('--kind', 'agent-pat', '--owner', demoId(201)));
  expect((await scoped.listAgents()).items.map(({ title }) => title)).toEqual(['Triage']);

  const { stdout: listing } = await brainkit(['token', 'list', ...data]);
  expect(listing).not.toContain(token);
  const ids = listing.match(/^\S+(?= .* live$)/gm) ?? [];
  expect(ids).toHaveLength(3);
  for (const id of ids) await brainkit(['token', 'revoke', id, ...data]);
  await expect(brainbaseAs(token).listAgents()).rejects.toMatchObject({ status: 401 });
  await expect(brainbase.listAgents()).rejects.toMatchObject({ status: 401 });
  expectOneLine(await brainkit(['token', 'revoke', token, ...data]), 'No live token has that id');
  expectOneLine(await brainkit(['token', 'create', ...data, '--owner=a', '--scopes=admin']), 'read and publish');
});

test('docs writes the site, again too, but over no file of yours', async () => {
  const [out, yours] = [scratchFolder(), scratchFolder()];
  for (const _ of [1, 2]) expect((await brainkit(['docs', '--out', out])).code).toBe(0);
  expect(existsSync(join(out, 'orchestration-api.html'))).toBe(true);
  writeFileSync(join(yours, 'index.html'), 'mine');
  expectOneLine(await brainkit(['docs', '--out', yours]), 'is not from brainkit');
  expect(readFileSync(join(yours, 'index.html'), 'utf8')).toBe('mine');
});

test('the gateway reads its variables, and says that a restart signs everyone out', async () => {
  const env = {
    BRAINFISH_API_URL: `${(await serve()).url}/`,
    BRAINFISH_TIMEOUT: '5000',
    BRAINFISH_API_KEY: 'unrelated',
  };
  const { url, output } = await startBrainkit(['gateway'], { env });
  expect(output.stdout).toContain('a restart signs every OAuth client out');
  expect((await (await rpc(url, toolCall('validate_token'))).json()).result.structuredContent.valid).toBe(true);
});

test.each([
  ['BRAINFISH_TIMEOUT', '30s'],
  ['BRAINFISH_RETRY_ATTEMPTS', '-1'],
  ['BRAINFISH_API_URL', '127.0.0.1:4000'],
  ['BRAINFISH_API_ULR', 'http://127.0.0.1:1'],
  ['BRAINFISH_BASE_URL', 'http://127.0.0.1:1'],
  ['BRAINFISH_TIMEOUT_MS', '5'],
])('%s=%s stops the gateway with that name', async (name, value) => {
  const env = { BRAINFISH_API_URL: 'http://127.0.0.1:1', [name]: value };
  expectOneLine(await brainkit(['gateway', '--port=0'], { env }), `${name} is not`);
});

test('a database needs a key, rules out a sandbox, and keeps its password out of an error', async () => {
  const flag = '--database-url=postgres://kit:canary@127.0.0.1:1/kit';
  expectOneLine(await brainkit(['serve', flag]), 'needs BRAINKIT_KEY');
  expectOneLine(await brainkit(['serve', flag, '--sandbox']), 'cannot be used with');
  const unreachable = await brainkit(['serve', flag], { env: { BRAINKIT_KEY: 'a key that is long enough' } });
  expectOneLine(unreachable, 'Cannot use the database: connect ECONNREFUSED');
  expect(unreachable.stderr).not.toContain('canary');
});
