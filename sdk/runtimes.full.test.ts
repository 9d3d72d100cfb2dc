import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage } from '../scripts/test/support/browser.ts';
import { bundleForBrowser } from '../scripts/test/support/bundle.ts';
import { nodeOfLine } from '../scripts/test/support/node-lines.ts';
import { installProject, type UserProject } from '../scripts/test/support/user-project.ts';
import { sandbox } from '../server/test/support/sandbox.ts';
import { stub } from './test/support/stub.ts';

let project: UserProject;
const slow = { timeout: 180_000 };

beforeAll(async () => {
  project = installProject(['sdk'], 'sdk/test/runtimes');
  const { cwd } = project;
  const { code } = await transform(readFileSync(join(cwd, 'scenario.js'), 'utf8'), { format: 'cjs' });
  writeFileSync(join(cwd, 'scenario.cjs'), code);
  writeFileSync(join(cwd, 'worker.bundle.js'), await bundleForBrowser("export { default } from './worker.js'", cwd));
}, 900_000);
afterAll(() => project?.remove());

async function target() {
  const server = await sandbox();
  await server.fail({ operationId: 'getCatalog', delayMs: 20_000 });
  await server.fail({ operationId: 'listCatalogs', drop: 'before', times: 100 });
  const closed = await stub();
  await closed.close();
  return JSON.stringify({ baseUrl: server.url, closedUrl: closed.baseUrl });
}

// Only a runtime that says that it never connected lets a create be sent again.
const retried = ['NetworkError', 3, false];
const inDoubt = ['NetworkError', 1, true];

function expectOutcome(output: string, refused: unknown[]) {
  expect(JSON.parse(/OUTCOME (\{.*\})/.exec(output)?.[1] ?? 'null')).toEqual({
    page: [2, 'string', true],
    stream: true,
    error: [true, 'not_found'],
    timeout: 'TimeoutError',
    abort: 'AbortError',
    refused,
    reads: ['NetworkError', true, true],
  });
}

const jest = (line: number, environment: string) => [
  line,
  '../node_modules/jest/bin/jest.js',
  `--env=${environment}`,
  '--testRegex=jest.spec',
  '--transform={}',
];
const vitest = (environment: string) => ['vitest', 'run', `--environment=${environment}`, 'vitest.spec'];

test.each<[string, (string | number)[], unknown[]]>([
  ['Node 20, with no eval', [20, '--disallow-code-generation-from-strings', 'plain.js'], retried],
  ['Node 24', [24, 'plain.js'], retried],
  ["Node, with undici's fetch and a dispatcher", [20, 'undici.js'], retried],
  ['Bun', ['bun', '--no-install', 'plain.js'], retried],
  ['Deno', ['deno', 'run', '--allow-net=127.0.0.1', '--allow-env=TARGET', 'plain.js'], retried],
  ['workerd', ['workerd', 'test', 'workerd.capnp'], inDoubt],
  ['Jest, node', jest(20, 'node'), retried],
  ['Jest, jsdom with whatwg-fetch', jest(20, 'jsdom'), inDoubt],
  ["Jest, jsdom with Node 24's fetch", jest(24, './jsdom-with-fetch.cjs'), retried],
  ['vitest, jsdom', vitest('jsdom'), retried],
  ['vitest, happy-dom', vitest('happy-dom'), inDoubt],
  ['React Native, simulated', [20, 'react-native.js'], inDoubt],
])('the scenario runs in %s', slow, async (_, [tool, ...args], refused) => {
  const file = typeof tool === 'number' ? nodeOfLine(tool) : project.bin(tool);
  expectOutcome(await project.run(file, args, { env: { TARGET: await target() } }), refused);
});

test('the scenario runs in Chromium', slow, async () => {
  const app = await stub((response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<title>App</title>'),
  );
  const { page } = await openPage();
  await page.goto(app.baseUrl);
  const entry = "import { runScenario } from './scenario.js'; window.runScenario = runScenario;";
  await page.addScriptTag({ type: 'module', content: await bundleForBrowser(entry, project.cwd) });
  await page.waitForFunction('window.runScenario');
  expectOutcome(await page.evaluate((json) => window.runScenario(json), await target()), inDoubt);
});

test('a strict consumer compiles', slow, async () => {
  const strict = ['--strict', '--exactOptionalPropertyTypes', '--skipLibCheck', '--noEmit', '--types', 'node'];
  const flags = [...strict, '--target', 'es2022', '--module', 'nodenext'];
  expect(await project.run(project.bin('tsc'), [...flags, 'consumer.ts'])).toBe('');
});
