import { expect, test } from 'vitest';
import { suite } from '../../index.ts';
import { misstates, misstatesHeaders } from '../../self-test/proxy/behaviours.ts';
import { startProxy } from '../../self-test/proxy/proxy.ts';
import { expectDreddToSeeEveryResponse } from '../../test/dredd-sweep.ts';
import { startSandboxWithRemote } from '../../test/support.ts';
import { startMock } from '../prism.ts';
import { byPreference, contractHooks, forReal } from './hooks.ts';
import { runDredd } from './run.ts';

test('Dredd sees every response of the specs on the server', { timeout: 240_000 }, async () => {
  await using target = await startSandboxWithRemote();
  await expectDreddToSeeEveryResponse(target, forReal);
});

test('Dredd sees every response of the specs on the Prism mock', { timeout: 240_000 }, async () => {
  await using target = await startMock();
  await expectDreddToSeeEveryResponse(target, byPreference);
});

test("Dredd's own checks and the hooks' each find what the other lets pass", { timeout: 180_000 }, async () => {
  await using sandbox = await startSandboxWithRemote();
  await using proxy = await startProxy(sandbox.options.url, suite.contract);
  proxy.apply(
    { on: 'listMcpServers', behaviour: misstates('', { enabled: 'yes' }) },
    // The spec makes both of these optional, and its example and its list of headers have them.
    { on: 'getCatalog', behaviour: misstates('data', { teamId: undefined }) },
    { on: 'validateToken', behaviour: misstatesHeaders({ 'x-ratelimit-limit': undefined }) },
  );
  const { failed } = await runDredd(proxy.url, contractHooks({ ...sandbox.options, url: proxy.url }, forReal));
  expect(failed.toSorted()).toEqual([
    expect.stringMatching(/^GET \(200\) \/v1\/catalogs\/.*teamId/s),
    expect.stringContaining('listMcpServers 200: field enabled'),
    ...[200, 401, 429, 500].map((status) =>
      expect.stringMatching(new RegExp(`^POST \\(${status}\\) /v1/auth/validate.*x-ratelimit-limit`, 's')),
    ),
  ]);
});
