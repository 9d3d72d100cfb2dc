import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { openConsole, signedIn } from '../test/support/console.ts';
import { relay } from '../test/support/relay.ts';
import { sandbox } from '../test/support/sandbox.ts';
import { clientsOf, demoId, orchestration_id } from '../test/support/servers.ts';

const desk = `orchestrations/${orchestration_id}`;
const agent_id = demoId(201);
const triage = `agents/${agent_id}`;

/** Opens a form on the server `local`, as the orchestration's, as the agent's own, or as an override. */
async function formOn(kind: string, fields: object) {
  const opened = await signedIn('');
  const { brainbase, visit, press, dialog, url } = opened;
  const server = { name: 'local', command: 'sh', ...fields };
  if (kind === 'own') await brainbase.updateAgent({ agent_id, mcp_servers: [server] });
  else await brainbase.createMcpServer({ orchestration_id, ...server });
  await visit(kind === 'orchestration' ? desk : triage);
  await press(kind === 'override' ? 'Override local' : 'Edit local');
  async function saved() {
    await press('Save');
    await expectPage(dialog).toHaveCount(0);
    const { servers } = await clientsOf(url).brainbaseAs('bbpat_demo_agent_201').getManifest({ agent_id });
    return servers.find(({ name }) => name === 'local');
  }
  return { ...opened, saved };
}

test.each(['orchestration', 'own', 'override'])('%s: editing one argument changes only that one', async (kind) => {
  const awkward = ['a\r\nb\r', ' padded ', '"quoted"', '"', 'C:\\new', '\t', '-y foo', '{"a": "b"}'];
  const kept = ['-c', 'cd /srv\nexec ./run', '--prefix', '', ...awkward];
  const { field, saved } = await formOn(kind, { args: [...kept, '80'] });
  await field('Arguments').press('Control+End');
  await field('Arguments').pressSequentially('80');
  expect((await saved()).args).toEqual([...kept, '8080']);
});

test('a quoted line is read as JSON, and one that may be a slip stops the save', async () => {
  const { field, press, saved } = await formOn('orchestration', {});
  for (const [text, problem] of [
    ['"C:\\Program Files"', /is not a JSON string/],
    ['"C:\\new"', /would hold a line break/],
  ] as const) {
    await field('Arguments').fill(text);
    await press('Save');
    await expectPage(field('Arguments')).toHaveAccessibleDescription(problem);
  }
  await field('Arguments').fill('--prefix\n""\n\n"a -b"\n');
  expect((await saved()).args).toEqual(['--prefix', '', 'a -b']);
});

test('a field that is typed in and put back, and a stored name, are saved as they were', async () => {
  const stored = { command: ' two\nlines ', args: ['', 'a\nb'] };
  const { page, field, saved } = await formOn('orchestration', { ...stored, env: { ' PADDED': 'old' } });
  for (const label of ['Command', 'Arguments']) {
    await field(label).press('x');
    await field(label).press('Backspace');
  }
  await page.getByLabel('Replace or clear').check();
  await field('variable value').fill('new');
  expect(await saved()).toMatchObject({ ...stored, env_keys: [' PADDED'] });
});

test.each([
  ['New agent', 'createAgent', 'listAgents'],
  ['New orchestration', 'createOrchestration', 'listOrchestrations'],
] as const)('%s makes one, though the browser sends the request again', async (opener, operationId, list) => {
  const { url, brainbase, fail, requests } = await sandbox();
  let posts = 0;
  const relayed = await relay(({ method }) => ({ url, drops: method === 'POST' && ++posts === 1 }));
  const { visit, press, submit, dialog } = await openConsole(relayed);
  await visit('');
  await press('Use the demo account');
  const earlier = (await brainbase[list]()).items.length;
  await submit(opener, { Name: 'Once' });
  await expectPage(dialog).toHaveCount(0);
  expect(await requests({ operationId })).toHaveLength(2);
  await fail({ operationId, drop: 'after' });
  await submit(opener, { Name: 'Never answered' });
  await expectPage(dialog).toHaveCount(0);
  const { items } = await brainbase[list]();
  const names = items.map((item) => item.title ?? item.name);
  expect(names).toEqual(expect.arrayContaining(['Once', 'Never answered']));
  expect(names).toHaveLength(earlier + 2);
});

test("a click that comes as a refusal changes a row's buttons does nothing", async () => {
  const { page, press, button, idle, writes, brainbase } = await signedIn(desk);
  await button('Disable crm').waitFor();
  await brainbase.updateMcpServer({ orchestration_id, name: 'crm', is_enabled: false });
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[role=alert]')) return;
      observer.disconnect();
      document.querySelector<HTMLElement>('[aria-label="Enable crm"]').click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await press('Disable crm');
  await expectPage(page.getByRole('alert')).toContainText('Someone has changed crm');
  await idle();
  expect(writes).toEqual([]);
});
