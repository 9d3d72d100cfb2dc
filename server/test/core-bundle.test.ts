import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../openapi/package-path.ts';
import { collectAnswer, createBrainfishClient, createOrchestrationClient } from '../../sdk/index.ts';
import { sha256 } from '../crypto/sha256.ts';
import { Vault } from '../crypto/vault.ts';
import { LocalConnection } from '../store/sqlite/connections.ts';
import { seedSchema, specs } from './support/socketless.ts';

/** All that a host in a browser has to write, apart from what it hands in. */
const host = `
  import { apis } from './apis/index.ts';
  import { fetchHandler } from './core/fetch/index.ts';
  import { silentLog } from './core/log.ts';
  import { defaultSettings } from './core/runtime.ts';
  import { seedFromObject } from './core/seed-source.ts';
  import { openSandbox } from './sandbox/sandbox.ts';
  import { migrate } from './store/migrate.ts';
  import { memoryStore } from './store/sqlite/memory.ts';

  globalThis.open = async ({ connect, vault, sha256, specs, seed, seedSchema }) => {
    const store = memoryStore(connect);
    await store.write('setup', migrate);
    const runtime = {
      store, vault, sha256, log: silentLog, settings: defaultSettings, demoPolicy: 'always',
      allowedDestinations: [], withinTimeLimit: async (job) => job(), nextTurn: async () => {},
    };
    const { core } = await openSandbox({ runtime, apis, specs, seed: seedFromObject(seed, seedSchema) });
    return { fetch: fetchHandler(core), close: () => (core.stop(), store.close()) };
  };`;

const webGlobals = `AbortController AbortSignal Headers ReadableStream Response TextDecoder TextEncoder URL
  clearInterval clearTimeout performance setInterval setTimeout structuredClone`.split(/\s+/);

const group_id = '00000000-0000-4000-8000-000000000001';
const seed = {
  groups: [{ id: group_id, name: 'a', tokens: [{ token: 'bbpat_demo' }] }],
  teams: [
    {
      name: 'a',
      tokens: [{ token: 'bf_api_demo' }],
      agentKeys: ['agent_demo'],
      collections: [{ name: 'Birds', documents: [{ title: 'Herons', text: 'Herons wade in rivers.' }] }],
    },
  ],
};

test("the core bundles for a browser, and runs with none of Node's globals", async () => {
  // For this platform, esbuild fails on any import of a Node built-in.
  const { outputFiles, metafile } = await build({
    stdin: { contents: host, resolveDir: packagePath('server') },
    bundle: true,
    platform: 'browser',
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => /\bexpress\b|libsql|\(disabled\)/.test(path))).toEqual([]);

  const page = Object.fromEntries(webGlobals.map((name) => [name, globalThis[name]]));
  runInNewContext(outputFiles[0].text, page);
  const connect = () => new LocalConnection({ path: ':memory:', access: 'write' });
  const { fetch, close } = await page.open({ connect, vault: new Vault('a key'), sha256, specs, seed, seedSchema });
  onTestFinished(close);

  const options = { baseUrl: 'http://localhost', fetch, retry: false };
  const brainfish = createBrainfishClient({ ...options, token: 'bf_api_demo', agentKey: 'agent_demo' });
  const { citations } = await collectAnswer(brainfish.generateAnswer({ query: 'Where do herons wade?' }));
  expect(citations).toMatchObject([{ title: 'Herons' }]);
  const { task_id } = (await brainfish.generateArticleSuggestion({ content: '# Herons\n\nHerons eat fish.' })).data;
  await expect.poll(async () => (await brainfish.getTask({ task_id })).data.status).toBe('completed');

  const brainbase = createOrchestrationClient({ ...options, token: 'bbpat_demo' });
  const { id: orchestration_id } = await brainbase.createOrchestration({ group_id, name: 'a' });
  const server = await brainbase.createMcpServer({ orchestration_id, name: 'wiki', command: 'wiki', env: { K: 'v' } });
  expect(server.env_keys).toEqual(['K']);
});
