import { expect, test } from 'vitest';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { openPage } from '../../../scripts/test/support/browser.ts';
import { runProcess } from '../../../scripts/test/support/cli.ts';
import { nodeOfLine } from '../../../scripts/test/support/node-lines.ts';
import { stub } from '../../../sdk/test/support/stub.ts';
import { beginOAuth, demoHeaders, rpc, toolCall } from '../../test/support/mcp.ts';
import { relay } from '../../test/support/relay.ts';
import { scratchFolder, serve } from '../../test/support/servers.ts';

test('a user completes the consent page in Chromium, after one wrong token', async () => {
  const { url } = await serve();
  const app = await stub((response, { url: path }) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(path === '/frame' ? `<iframe src="${consentUrl}"></iframe>` : 'Back'),
  );
  const client_name = '<img src=x onerror=alert(1)> & Co';
  const flow = await beginOAuth(url, { client_name });
  const redirect_uri = `${app.baseUrl}/callback`;
  const consentUrl = `${url}/authorize?${new URLSearchParams({ ...flow.parameters, redirect_uri })}`;
  const { page, problems } = await openPage();

  await page.goto(`${app.baseUrl}/frame`);
  expect(await page.frames()[1].locator('form').count()).toBe(0);
  await page.goto(consentUrl);
  expect(await page.locator('h1').innerText()).toBe(`Connect ${client_name} to Brainfish`);
  expect(await page.locator('main').innerText()).toContain(redirect_uri);
  await page.getByLabel('Agent key').fill('agent_demo');
  await page.getByLabel('API token').fill('bf_api_wrong');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('did not accept');
  await page.getByLabel('API token').fill('bf_api_demo');
  await page.getByRole('button', { name: 'Authorize' }).click();
  await page.waitForURL(`${redirect_uri}?*`);

  const { access_token } = await flow.redeem(new URL(page.url()).searchParams.get('code'), { redirect_uri });
  const answered = await rpc(url, toolCall('generate_answer', { query: 'invoices' }), {
    authorization: `Bearer ${access_token}`,
  });
  expect((await answered.json()).result.structuredContent.citations[0].title).toBe('Download invoices');
  expect(problems).toEqual([]);
});

// The other scenarios need a session, or tools, prompts or resources that only the suite's fixture server has.
const scenarios = [
  'server-initialize',
  'ping',
  'logging-set-level',
  'completion-complete',
  'tools-list',
  'resources-list',
  'prompts-list',
  'dns-rebinding-protection',
];

test.each(scenarios)('the MCP conformance scenario %s passes', { timeout: 180_000 }, async (scenario) => {
  const { url } = await serve();
  // The suite sends no credentials.
  const proxy = await relay(() => ({ url, headers: demoHeaders }));
  const suite = packagePath('node_modules', '@modelcontextprotocol', 'conformance', 'dist', 'index.js');
  const args = [suite, 'server', `--url=${proxy}/mcp`, `--scenario=${scenario}`];
  const { code, stdout } = await runProcess(nodeOfLine(24), args, { cwd: scratchFolder() });
  expect(stdout).toMatch(/Passed: [1-9]\d*\/\d+, 0 failed/);
  expect(code).toBe(0);
});
