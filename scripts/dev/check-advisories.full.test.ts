import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { expect, test } from 'vitest';
import { serve } from '../../contract-tests/test/support.ts';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import lock from '../../package-lock.json' with { type: 'json' };
import { scratchFolder } from '../../server/test/support/servers.ts';
import { runProcess } from '../test/support/cli.ts';

const named = 'https://github.com/advisories/GHSA-w5hq-g745-h8pq';
const unnamed = 'https://github.com/advisories/GHSA-2222-3333-4444';
const versionOf = (name: string): string => lock.packages[`node_modules/${name}`].version;

/** Runs the check with the real npm, on a registry where only Prism has a dependency. It has these advisories, or no audit at all. */
async function checkWith(advisories?: Record<string, string>) {
  const registry = await serve(async (request, response) => {
    if (request.method === 'POST') {
      if (!advisories) return void response.writeHead(405).end();
      const asked = JSON.parse(await text(request.pipe(createGunzip())));
      const found = Object.entries(advisories)
        .filter(([name]) => name in asked)
        .map(([name, url], id) => [name, [{ id, url, title: 'A flaw', severity: 'low', vulnerable_versions: '*' }]]);
      return void response.end(JSON.stringify(Object.fromEntries(found)));
    }
    const name = decodeURIComponent(request.url.slice(1));
    const version = versionOf(name);
    const dependencies = name === '@stoplight/prism-cli' ? { uuid: '*' } : {};
    response.end(JSON.stringify({ name, versions: { [version]: { name, version, dependencies, dist: {} } } }));
  });
  const env = { npm_config_registry: registry.url, npm_config_cache: scratchFolder(), npm_config_noproxy: '127.0.0.1' };
  return runProcess('npm', ['run', '--silent', '--no-update-notifier', 'check:advisories'], {
    cwd: packagePath(),
    env,
  });
}

const refusedIn = (stderr: string) => stderr.match(/(?<=^ {2}).*(?= \(low\))/gm)?.sort();

test("an advisory of Prism's that the docs name passes", async () => {
  expect(await checkWith({ uuid: named })).toMatchObject({ code: 0, stderr: '' });
});

test('any other fails, however mild, and so does a named one that is not only in Prism', async () => {
  const { code, stderr } = await checkWith({ uuid: unnamed, express: named, 'openapi-fetch': named, fflate: named });
  expect(code).toBe(1);
  expect(refusedIn(stderr)).toEqual([
    'brainkit without Prism: express',
    'brainkit without Prism: openapi-fetch',
    'brainkit-sandbox: fflate',
    'brainkit-sandbox: openapi-fetch',
    'brainkit-sdk: openapi-fetch',
    'brainkit: uuid',
  ]);
  expect(stderr).toContain(unnamed);
});

test('a registry that gives no report fails the check', async () => {
  expect(await checkWith()).toMatchObject({ code: 1, stderr: expect.stringContaining('gave no report: 405') });
});
