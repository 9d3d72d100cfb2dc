import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { harEntry, harText } from '../contract-tests/test/har.ts';
import { packagePath } from '../openapi/lib/node/package-path.ts';
import manifest from '../package.json' with { type: 'json' };
import { sandbox } from '../server/test/support/sandbox.ts';
import { bundleForBrowser } from './test/support/bundle.ts';
import { runProcess, startProcess } from './test/support/cli.ts';
import { nodeOfLine } from './test/support/node-lines.ts';

const root = mkdtempSync(join(tmpdir(), 'brainkit-packages-'));
const tarball = (name: string) => join(root, `${name}-${manifest.version}.tgz`);
const tool = (name: string) => packagePath('node_modules', '.bin', name);
const slow = { timeout: 900_000 };

// The npm_* variables of `npm test` would point these installs back at the checkout.
const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix|lifecycle)/.test(name)),
);
const npm = (node: string, cwd: string, ...args: string[]) => {
  const env = { ...cleanEnv, PATH: dirname(node) + delimiter + process.env.PATH };
  return execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, stdio: 'pipe', encoding: 'utf8' });
};

/** On Node 24, because npm takes the newest versions that the installing Node can run. */
function installInEmptyFolder(name: string, ...sources: string[]) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  const flags = ['--prefer-offline', '--no-audit', '--no-fund', '--foreground-scripts'];
  writeFileSync(join(folder, 'install.log'), npm(nodeOfLine(24), folder, 'install', ...flags, ...sources));
  return folder;
}

/** Every package of an installed tree, by its path. */
function installedIn(folder: string): [string, { version: string; hasInstallScript?: boolean }][] {
  return Object.entries(JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages);
}

beforeAll(
  () => void npm(process.execPath, packagePath(), 'run', 'pack', '--', `--pack-destination=${root}`),
  slow.timeout,
);
afterAll(() => rmSync(root, { recursive: true }));

test.each(['brainkit', 'brainkit-sdk'])('%s is clean under publint and arethetypeswrong', slow, async (name) => {
  expect(await runProcess(tool('publint'), [tarball(name), '--strict'])).toMatchObject({ code: 0 });
  expect(await runProcess(tool('attw'), [tarball(name), '--no-definitely-typed'])).toMatchObject({ code: 0 });
});

async function expectToCompile(cwd: string, source: string) {
  for (const name of ['use.mts', 'use.cts']) writeFileSync(join(cwd, name), source);
  const compile = (...flags: string[]) =>
    runProcess(tool('tsc'), ['--strict', '--noEmit', '--target', 'es2022', ...flags], { cwd });
  expect(await compile('--module', 'node16', 'use.mts', 'use.cts')).toMatchObject({ code: 0, stdout: '' });
  // brainkit/verify's types name fast-check's, which do not resolve under node10.
  const lenient = source.includes('brainkit/verify') ? ['--skipLibCheck'] : [];
  expect(await compile('--module', 'commonjs', '--moduleResolution', 'node10', ...lenient, 'use.cts')).toMatchObject({
    code: 0,
    stdout: '',
  });
  expect(await compile('--module', 'esnext', '--moduleResolution', 'bundler', 'use.mts')).toMatchObject({
    code: 0,
    stdout: '',
  });
}

/** CommonJS has no top-level await. */
const inFunction = (script: string) => `${script.replace(/^(\s*import .*\n)+/, '$&async function main() {\n')}\n}`;

describe('brainkit-sdk, installed alone', () => {
  let cwd = '';
  beforeAll(() => void (cwd = installInEmptyFolder('sdk', tarball('brainkit-sdk'))), slow.timeout);

  test('brings nothing of the server', () => {
    const installed = readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'));
    expect(installed).toEqual(['brainkit-sdk', 'eventsource-parser', 'openapi-fetch', 'openapi-typescript-helpers']);
  });

  test.each([
    ['module', "import * as sdk from 'brainkit-sdk'", 20],
    ['module', "import * as sdk from 'brainkit-sdk'", 24],
    ['commonjs', "const sdk = require('brainkit-sdk')", 20],
    ['commonjs', "const sdk = require('brainkit-sdk')", 24],
  ])('works as %s (%s) on Node %i', slow, async (type, load, line) => {
    const script = `${load};
      const client = sdk.createBrainfishClient({ baseUrl: '${(await sandbox()).url}', token: 'bf_api_demo', agentKey: 'agent_demo' });
      sdk.collectAnswer(client.generateAnswer({ query: 'invoices' })).then(({ citations }) => console.log(citations[0].title));`;
    const result = await runProcess(nodeOfLine(line), [`--input-type=${type}`, '--eval', script], { cwd });
    expect(result).toEqual({ code: 0, stdout: 'Download invoices\n', stderr: '' });
  });

  test.each([
    ['module', "import * as sdk from 'brainkit-sdk'; import { brainfishTools } from 'brainkit-sdk/tools'"],
    ['commonjs', "const sdk = require('brainkit-sdk'), { brainfishTools } = require('brainkit-sdk/tools')"],
  ])('has its tools as %s', async (type, load) => {
    const script = `${load};
      const client = sdk.createBrainfishClient({ baseUrl: '${(await sandbox()).url}', token: 'bf_api_demo' });
      brainfishTools(client)[0].execute({ query: 'invoices' }).then(({ data }) => console.log(data[0].title));`;
    const result = await runProcess(process.execPath, [`--input-type=${type}`, '--eval', script], { cwd });
    expect(result).toEqual({ code: 0, stdout: 'Download invoices\n', stderr: '' });
  });

  test('compiles under node16, node10 and bundler', slow, () =>
    expectToCompile(
      cwd,
      `import { createBrainfishClient } from 'brainkit-sdk';
      import { queryOptionsFor } from 'brainkit-sdk/query';
      import { brainfishTools } from 'brainkit-sdk/tools';
      import { checkResponses } from 'brainkit-sdk/validate';
      const client = createBrainfishClient({ token: 't', validate: checkResponses() });
      export const { queryKey } = queryOptionsFor(client).listDocuments.infinite();
      export const titles: Promise<string[]> = client.searchDocuments({ query: 'q' }).then(({ data }) => data.map((hit) => hit.title));
      export const tools = brainfishTools(client, { include: ['brainfish_create_document'] });
      // @ts-expect-error there is no such tool
      brainfishTools(client, { only: ['brainfish_search'] });
      // @ts-expect-error query is required
      client.searchDocuments({});`,
    ),
  );

  test('both clients have not grown past 20 kB, and one leaves the other out', async () => {
    const bundle = (names: string) => bundleForBrowser(`export { ${names} } from 'brainkit-sdk';`, cwd);
    const bytes = gzipSync(await bundle('createOrchestrationClient, createBrainfishClient, isApiError'), {
      level: 9,
    }).length;
    console.log(`Both clients: ${bytes} bytes, minified and gzipped.`);
    expect(bytes).toBeLessThanOrEqual(20_000);
    expect(await bundle('createOrchestrationClient')).not.toMatch(/\/v1\/|brainfi\.sh|answer-text-chunk/);
    expect(await bundle('createBrainfishClient')).not.toMatch(/\/v2\/|brainbaselabs|instancePath|queryKey|inputSchema/);
  });
});

describe.each([
  ['a tarball', () => tarball('brainkit')],
  ['a git URL', () => `git+file://${packagePath()}`],
])('brainkit, installed from %s', (how, source) => {
  let cwd = '';
  beforeAll(
    () => void (cwd = installInEmptyFolder(how.replaceAll(' ', '-'), source(), tarball('brainkit-sdk'))),
    slow.timeout,
  );

  test('brings no install script, and the Prism that the checkout has', () => {
    expect(installedIn(cwd).filter(([, { hasInstallScript }]) => hasInstallScript)).toEqual([]);
    const prismIn = (folder: string) =>
      installedIn(folder).flatMap(([path, { version }]) => (/\/prism-[\w-]+$/.test(path) ? `${path} ${version}` : []));
    expect(prismIn(cwd)).toEqual(prismIn(packagePath()));
  });

  // From git there is nothing built yet, so `prepare` must run.
  test.runIf(how === 'a tarball')('ran no script as it was installed', () => {
    expect(readFileSync(join(cwd, 'install.log'), 'utf8').trim()).toMatch(/^added \d+ packages in \w+$/);
  });

  test.each([20, 24])('serves, mocks, verifies, checks and writes docs on Node %i', slow, async (line) => {
    const node = nodeOfLine(line);
    const options = { cwd, env: { PATH: dirname(node) + delimiter + process.env.PATH, GITHUB_STEP_SUMMARY: '' } };
    const npx = (...args: string[]) => runProcess('npx', ['--no', '--', 'brainkit', ...args], options);
    const start = (...args: string[]) =>
      startProcess([join(cwd, 'node_modules', '.bin', 'brainkit'), ...args, '--port=0'], options, node);

    const [server, mock] = [await start('serve', '--sandbox'), await start('mock')];
    expect(await npx('verify', `--url=${server.url}`, '--demo', '--write')).toMatchObject({ code: 0 });
    expect((await fetch(`${mock.url}/v1/collections`, { headers: { authorization: 'Bearer any' } })).status).toBe(200);
    expect((await fetch(`${server.url}/console/main.js`)).status).toBe(200);
    const refused = { method: 'POST', url: '/v1/collections', status: 401, body: { error: 'authentication_required' } };
    writeFileSync(join(cwd, 'app.har'), harText([harEntry({ ...refused, sent: { name: 'Help' } })]));
    expect(await npx('check', 'app.har')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('message is missing'),
    });
    expect((await npx('docs', `--out=site-${line}`)).code).toBe(0);
    expect(existsSync(join(cwd, `site-${line}`, 'errors.html'))).toBe(true);
  });

  test.each([20, 24])('can be required from CommonJS on Node %i', slow, async (line) => {
    const script = `for (const entry of ['sdk', 'sdk/query', 'sdk/tools', 'sdk/validate', 'verify']) require('brainkit/' + entry);
      require('brainkit/testing').startServer().then(async (server) => {
        console.log((await server.brainfish.validateToken()).valid);
        await server.close();
      });`;
    const result = await runProcess(nodeOfLine(line), ['--input-type=commonjs', '--eval', script], { cwd });
    expect(result).toMatchObject({ code: 0, stdout: 'true\n' });
  });

  test('brainkit/verify runs and compiles, and prints nothing', slow, async () => {
    const script = `import { startServer } from 'brainkit/testing';
      import { verify } from 'brainkit/verify';
      const server = await startServer();
      const report = await verify({
        url: server.url,
        demo: true,
        only: ['acme', 'orchestration.envelope.plain'],
        rules: [{ id: 'acme.named', api: 'brainfish', statement: 'The team has a name.' }],
        cases: [{ rule: 'acme.named', title: 'the demo', run: async (t) => t.has('the user', (await t.ok('validateToken', {})).user, { teamName: 'Demo team' }) }],
      });
      console.log(report.rules.map(({ verdict }) => verdict).join());
      await server.close();`;
    const result = await runProcess(process.execPath, ['--input-type=module', '--eval', script], { cwd });
    expect(result).toEqual({ code: 0, stdout: 'passed,passed\n', stderr: '' });
    await expectToCompile(cwd, inFunction(script));
  });

  test("has no dev tool, its types compile, and the SDK knows its clients' errors", slow, async () => {
    expect(
      ['typescript', 'vitest', 'dredd', '@redocly'].filter((name) => existsSync(join(cwd, 'node_modules', name))),
    ).toEqual([]);
    const script = `import { startServer } from 'brainkit/testing';
      import { isApiError } from 'brainkit-sdk';
      const server = await startServer();
      await server.fail({ operationId: 'listCatalogs', code: 'internal_error' });
      console.log(await server.brainfish.listCatalogs().catch((error) => isApiError(error, 'internal_error')));
      await server.close();`;
    expect((await runProcess(process.execPath, ['--input-type=module', '--eval', script], { cwd })).stdout).toBe(
      'true\n',
    );
    await expectToCompile(cwd, inFunction(script));
  });
});
