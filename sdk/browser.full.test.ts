import { expect, test } from 'vitest';
import { packagePath } from '../openapi/lib/node/package-path.ts';
import { launchOptions, openPage } from '../scripts/test/support/browser.ts';
import { bundleForBrowser } from '../scripts/test/support/bundle.ts';
import { runProcess } from '../scripts/test/support/cli.ts';
import { sandbox } from '../server/test/support/sandbox.ts';
import { scratchFolder } from '../server/test/support/servers.ts';
import { stub } from './test/support/stub.ts';

async function pageWithSdk(url: string) {
  const opened = await openPage();
  await opened.page.goto(url);
  await opened.page.addScriptTag({
    type: 'module',
    content: await bundleForBrowser("import * as sdk from 'brainkit-sdk'; window.sdk = sdk;"),
  });
  await opened.page.waitForFunction('window.sdk');
  return opened;
}

const otherPort = async () =>
  (
    await stub((response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<title>App</title>'))
  ).baseUrl.replace('127.0.0.1', 'localhost');

test.each(['same-origin', 'include'])('a page on another port uses the SDK (credentials: %s)', async (credentials) => {
  const { url } = await sandbox({ rateLimit: 3 });
  const { page, problems } = await pageWithSdk(await otherPort());
  const seen = await page.evaluate(
    async ([baseUrl, credentials]) => {
      const { createBrainfishClient, collectAnswer, isApiError } = window.sdk;
      const options = {
        baseUrl,
        agentKey: 'agent_demo',
        retry: false,
        pacing: false,
        fetch: (request) => fetch(request, { credentials }),
      };
      const client = createBrainfishClient({ ...options, token: 'bf_api_demo' });
      const describe = (error) => [
        isApiError(error),
        error.code,
        ...['x-ratelimit-remaining', 'retry-after', 'x-request-id', 'date'].map((name) => error.headers.has(name)),
      ];
      await client.createCollection({ name: 'From a page' });
      return {
        newest: (await client.listCollections()).data[0].name,
        answer: (await collectAnswer(client.generateAnswer({ query: 'reset my password' }))).answer,
        unauthenticated: await createBrainfishClient({ ...options, token: 'bad' })
          .validateToken()
          .catch(describe),
        limited: await client.validateToken().catch(describe),
      };
    },
    [url, credentials],
  );
  expect(seen).toEqual({
    newest: 'From a page',
    answer: expect.stringContaining('Forgot password'),
    unauthenticated: [true, 'authentication_required', true, false, true, true],
    limited: [true, 'rate_limit_exceeded', true, true, true, true],
  });
  expect(problems).toEqual([]);
});

test('a relative base URL works, and a dropped create reaches the page and is not sent twice', async () => {
  const { url, fail, requests } = await sandbox();
  await fail({ operationId: 'createAgent', drop: 'after', times: 1 });
  const { page } = await pageWithSdk(`${url}/docs/`);
  const outcome = await page.evaluate(async () => {
    const client = window.sdk.createOrchestrationClient({ baseUrl: '', token: 'session_demo' });
    const error = await client.createAgent({ title: 'Once' }).catch((thrown) => thrown);
    return [error.name, error.outcomeUnknown, (await client.listAgents()).items.length];
  });
  expect(outcome).toEqual(['NetworkError', true, 6]);
  expect(await requests({ operationId: 'createAgent' })).toHaveLength(1);
});

test('the Playwright example passes on two workers', { timeout: 120_000 }, async () => {
  const env = { CHROMIUM_PATH: launchOptions.executablePath };
  const args = ['playwright', 'test', '--config=docs/examples/playwright', `--output=${scratchFolder()}`];
  const { code, stdout, stderr } = await runProcess('npx', args, { cwd: packagePath(), env });
  expect(stdout + stderr).toMatch(/using 2 workers.*4 passed/s);
  expect(code).toBe(0);
});
