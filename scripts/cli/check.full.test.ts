import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { harEntry, harText, scratchFiles } from '../../contract-tests/test/har.ts';
import { serve } from '../../contract-tests/test/support.ts';
import { createBrainfishClient, createOrchestrationClient } from '../../sdk/index.ts';
import { recordThroughProxy } from '../dev/bench/har-proxy.ts';
import { launchOptions } from '../test/support/browser.ts';
import { brainkit, cliPath, runProcess, startBrainkit } from '../test/support/cli.ts';

const orchestration_id = '00000000-0000-4000-8000-000000000101';

async function checked(har: string, url: string) {
  const { code, stdout, stderr } = await brainkit(['check', har, '--url', url, '--json', `${har}.json`]);
  const json = readFileSync(`${har}.json`, 'utf8');
  expect(stdout + stderr + json).not.toMatch(/bf_api_demo|agent_demo|bbpat_demo|PRIVATE/);
  const report = JSON.parse(json);
  return { ...report, code, found: report.findings.map(({ kind, operationId, field }) => [kind, operationId, field]) };
}

/** A page on one origin, and a sandbox on another. */
async function startApp() {
  const site = await serve((_request, response) => response.setHeader('content-type', 'text/html').end('<p>App'));
  const { url } = await startBrainkit(['serve', '--sandbox', `--cors-origin=${site.url}`]);
  const fail = (fault) =>
    fetch(`${url}/sandbox/faults`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(fault),
    });
  for (const fault of [
    { operationId: 'listCollections', gateway: 502, times: 1 },
    { operationId: 'listCatalogs', drop: 'before', times: 5 },
    { operationId: 'generateUserAnswer', drop: 'after' },
    { operationId: 'validateToken', respond: { status: 200, body: { valid: true } }, offContract: true },
  ])
    expect((await fail(fault)).status).toBe(201);
  return { site: site.url, url };
}

/** Runs in the page. It has one mistake, and meets one of the server's among failures that are nobody's. */
async function app(url: string) {
  const call = (path, body?) =>
    fetch(`${url}/v1/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        authorization: 'Bearer bf_api_demo',
        'agent-key': 'agent_demo',
        ...(body && { 'content-type': 'application/json' }),
      },
      body,
    })
      .then((response) => response.text())
      .catch(() => '');
  const question = JSON.stringify({ query: 'PRIVATE: how do I reset my password?' });
  for (const path of ['documents', 'documents', 'collections', 'catalogs', 'documents/PRIVATE']) await call(path);
  await call('agents/answer', question);
  await call('users/answer', question);
  await call('documents/search', new Blob([question]));
  await call('documents/search', JSON.stringify({ query: 'PRIVATE', limt: 3 }));
  await call('auth/validate', '{}');
}

const appFindings = [
  ['unknown-field', 'searchDocuments', 'limt'],
  ['drift', 'validateToken', 'user'],
  ['drift', 'validateToken', 'timestamp'],
];

test.for([
  [{ content: 'embed' }, appFindings],
  [{ content: 'attach' }, appFindings],
  [{ mode: 'minimal' }, appFindings],
  [{ content: 'omit' }, []],
] as const)("Playwright's recording with %j", async ([options, findings]) => {
  const [{ site, url }, path] = [await startApp(), scratchFiles()('app.har')];
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const context = await browser.newContext({ recordHar: { path, ...options } });
  const page = await context.newPage();
  await page.goto(site);
  await page.evaluate(app, url);
  await context.close();

  const report = await checked(path, url);
  expect(report).toMatchObject({ found: findings, code: Math.min(findings.length, 1), exchanges: 10 });
  expect(report.passedOver.otherHosts).toBeGreaterThan(0);
});

test("the export of Chromium's DevTools, which has no Authorization header", async () => {
  const [{ site, url }, file] = [await startApp(), scratchFiles()];
  const args = [...launchOptions.args, '--remote-debugging-port=0', '--remote-allow-origins=*'];
  const context = await chromium.launchPersistentContext(file('profile'), { ...launchOptions, args });
  const [page, devTools] = [await context.newPage(), await context.newPage()];
  try {
    await page.goto(site);
    const host = `127.0.0.1:${readFileSync(file('profile/DevToolsActivePort'), 'utf8').split('\n')[0]}`;
    const { targetInfo } = await (await context.newCDPSession(page)).send('Target.getTargetInfo');
    await devTools.goto(
      `http://${host}/devtools/devtools_app.html?ws=${host}/devtools/page/${targetInfo.targetId}&panel=network`,
    );
    // The panel may show before it records, so the app waits until a request of the site's own is listed.
    const probesListed = async () => {
      await page.evaluate(() => fetch('/recording-probe').then((response) => response.text()));
      return devTools.getByText('recording-probe').count();
    };
    await expect.poll(probesListed, { timeout: 30_000, interval: 200 }).toBeGreaterThan(0);
    await page.evaluate(app, url);
    await page.evaluate(
      (url) => fetch(`${url}/v1/sessions/a`, { headers: { authorization: 'Bearer old' } }).then((r) => r.text()),
      url,
    );
    await devTools.getByText(/^401/).waitFor();
    const download = devTools.waitForEvent('download');
    await devTools
      .getByLabel(/Export HAR/)
      .first()
      .click();
    await (await download).saveAs(file('app.har'));
  } finally {
    await context.close();
  }
  expect(readFileSync(file('app.har'), 'utf8')).not.toContain('bf_api_demo');
  const report = await checked(file('app.har'), url);
  expect(report).toMatchObject({ found: appFindings, code: 1, exchanges: 11 });
  expect(report.passedOver.preflights).toBeGreaterThan(0);
});

test("`redocly proxy`'s recording of the SDK has no finding", async () => {
  const [{ url }, har] = [await startApp(), scratchFiles()('app.har')];
  await recordThroughProxy(url, har, async (baseUrl) => {
    const brainfish = createBrainfishClient({ baseUrl, token: 'bf_api_demo', agentKey: 'agent_demo' });
    const orchestration = createOrchestrationClient({ baseUrl, token: 'bbpat_demo_publish' });
    await brainfish.listCollections();
    for await (const _event of brainfish.generateAnswer({ query: 'PRIVATE: how do I reset my password?' }));
    await orchestration.createMcpServer({
      orchestration_id,
      name: 'a',
      command: 'npx',
      env: { KEY: 'PRIVATE0123456789' },
    });
    await orchestration.listMcpServers({ orchestration_id });
    await orchestration.deleteMcpServer({ orchestration_id, name: 'a' });
  });
  const report = await checked(har, url);
  expect(report).toMatchObject({ found: [], code: 0, exchanges: 6, incomplete: 0 });
  expect(report.operations[0]).toMatchObject({ operationId: 'listCollections', calls: 2, seen: ['200', '502'] });
});

test('it sends nothing to the host that it checks', async () => {
  let connections = 0;
  const host = (await serve((_request, response) => response.end())).on('connection', () => connections++);
  const har = scratchFiles()('app.har', harText([harEntry({ url: `${host.url}/v1/documents` })]));
  expect([(await checked(har, host.url)).exchanges, connections]).toEqual([1, 0]);
});

test('no verdict is exit 2, with one line that says why', async () => {
  const file = scratchFiles();
  const local = file('local.har', harText([harEntry({ url: 'http://localhost:4000/v1/documents' })]));
  for (const [args, line] of [
    [[local], /local\.har has no API call .* --url/],
    [[file('cut.har', '{"log": {"entries": [{"PRIVATE')], /cut\.har ends in the middle/],
    [[local, '--url', 'localhost'], /must be an http or https URL/],
    [[], /missing required argument/],
  ] as const) {
    const { code, stderr } = await brainkit(['check', ...args]);
    expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringMatching(line)]]);
  }
});

test('a file is checked in a heap that is smaller than it, though each reply has a key of its own', async () => {
  const url = `https://api.brainbaselabs.com/v2/orchestrations/${orchestration_id}/mcp-servers`;
  const entries = Array.from({ length: 25_000 }, (_, index) =>
    harEntry({ url, status: 404, body: { detail: `request${1e9 + index} ’`.padEnd(4000) } }),
  );
  const har = scratchFiles()('large.har', harText(entries));
  const { code, stdout } = await runProcess(process.execPath, ['--max-old-space-size=80', cliPath, 'check', har]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('no finding in 25000 exchanges')]);
});
