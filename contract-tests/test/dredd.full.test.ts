import { expect, test } from 'vitest';
import { contractHooks } from '../dredd/hooks.ts';
import { runDredd } from '../dredd/run.ts';
import { misstates } from '../faults/behaviours.ts';
import { startFaultProxy } from '../faults/proxy.ts';
import { startSandboxWithRemote } from './support.ts';

test('the hooks fail a body of the wrong type, which Dredd alone would pass', async () => {
  await using sandbox = await startSandboxWithRemote();
  await using proxy = await startFaultProxy(sandbox.options.url);
  proxy.apply({ on: 'listMcpServers', behaviour: misstates('', { enabled: 'yes' }) });
  const { failed } = await runDredd(proxy.url, { addHooks: contractHooks({ ...sandbox.options, url: proxy.url }) });
  expect(failed).toEqual([expect.stringContaining('listMcpServers 200: field enabled')]);
});
