import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { brainkit, startBrainkit } from '../../scripts/test/support/cli.ts';
import { startSandbox } from './reference.ts';

const env = { GITHUB_STEP_SUMMARY: '' };

test('the built command passes twice in a row on a stored server, and reuses its catalogs', {
  timeout: 180_000,
}, async () => {
  const data = mkdtempSync(join(tmpdir(), 'brainkit-verify-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const { url } = await startBrainkit(['serve', '--data', data, '--rate-limit', 'off']);
  const catalogs = [];
  for (const _run of [1, 2]) {
    const { code, stdout } = await brainkit(['verify', '--url', url, '--demo', '--write'], { env });
    expect([code, stdout]).toEqual([0, expect.stringContaining('(reference server), with writes')]);
    catalogs.push(stdout.match(/^ {2}catalog .*/gm));
  }
  expect(catalogs[0]).toHaveLength(2);
  expect(catalogs[1].sort()).toEqual(catalogs[0].sort());
});

test('the MCP rules hold on the gateway, which has no REST routes', async () => {
  await using sandbox = await startSandbox();
  const { url } = await startBrainkit(['gateway'], {
    env: { BRAINFISH_API_URL: sandbox.options.url },
  });
  const { code, stdout } = await brainkit(['verify', '--url', url, '--demo', '--write', '--api', 'mcp'], {
    env,
  });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/The contract holds: \d+ passed, 0 failed\. /)]);
});
