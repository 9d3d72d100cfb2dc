import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { signedIn } from '../test/support/console.ts';
import { demoId, orchestration_id } from '../test/support/servers.ts';

const desk = `orchestrations/${orchestration_id}`;
const [triage, escalations] = [201, 202].map(demoId);

test('with the cache on, a page that is reloaded or revisited shows what is there now', async () => {
  const { page, visit, region, brainbase, url } = await signedIn(`agents/${triage}`);
  const inherited = region('Inherited from Support Desk');
  await expectPage(inherited).toContainText('tickets');
  const returns = {
    reload: () => page.reload(),
    link: () => visit('').then(() => visit(`agents/${triage}`)),
    back: () => page.goto(`${url}/docs/`).then(() => page.goBack()),
  };
  for (const [name, comeBack] of Object.entries(returns)) {
    await brainbase.createMcpServer({ orchestration_id, name: `by-${name}`, command: 'run' });
    await comeBack();
    await expectPage(inherited).toContainText(`by-${name}`);
    await expectPage(region('What the agent receives')).toContainText(`by-${name}`);
  }
  await visit(desk);
  await expectPage(region('Secrets')).toContainText('TICKETS_TOKEN');
  await brainbase.updateSecrets({ orchestration_id, set: { LATER: 'value' } });
  await brainbase.connectBuiltin({ agent_id: triage, connection: 'github' });
  await brainbase.addMember({ orchestration_id, agent_id: demoId(204) });
  await page.reload();
  await expectPage(region('Secrets')).toContainText('LATER');
  await expectPage(region('Members')).toContainText('Standalone writer');
  await page.goBack();
  await expectPage(region('Built-in servers')).toContainText('GitHubconnected');
});

test.each(['quick', 'slow'] as const)('a %s double click on each button that writes makes one write', async (pace) => {
  const { page, problems, press, visit, doubleClick, confirmations } = await signedIn(desk);
  const once = async (...names: string[]) => {
    for (const name of names) expect(await doubleClick(name, pace), name).toBe(1);
  };
  const save = async (opener: string, fields: Record<string, string>) => {
    await press(opener);
    for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
    await once('Save');
    await expectPage(page.getByRole('dialog')).toHaveCount(0);
  };
  const useServerButtons = async () => {
    await save('Add MCP server', { Name: 'alpha', Command: 'run' });
    await save('Edit alpha', { Command: 'walk' });
    await once('Disable alpha', 'Enable alpha', 'Remove alpha');
  };
  await useServerButtons();
  await save('Add secret', { Key: 'ALPHA', Value: 'one' });
  await save('Replace ALPHA', { Value: 'two' });
  await once('Remove ALPHA', 'Remove Legacy responder');
  await press('Add member');
  await page.getByLabel('Agent', { exact: true }).selectOption('Legacy responder');
  await once('Save');
  await visit('');
  await save('New orchestration', { Name: 'Alpha desk' });
  await save('New agent', { Name: 'Alpha' });
  await visit(`agents/${triage}`);
  await expectPage(page.getByRole('heading', { name: 'Triage' })).toBeVisible();
  await useServerButtons();
  await save('Override crm', {});
  await once('Undo override crm', 'Suppress crm', 'Undo suppression crm');
  await once('Connect Linear', 'Disconnect Linear');
  await expectPage(page.getByRole('alert')).toHaveCount(0);
  expect([confirmations.asked.length, problems]).toEqual([5, []]);
});

test('a held Enter key toggles once', async () => {
  const { page, button, idle, writes } = await signedIn(desk);
  await button('Disable crm').focus();
  await page.keyboard.down('Enter');
  await expectPage(button('Enable crm')).toBeEnabled();
  await page.keyboard.down('Enter');
  await idle();
  await expectPage(button('Enable crm')).toBeEnabled();
  expect(writes).toHaveLength(1);
});

test('a secret that someone else has just made, replaced or removed is not overwritten', async () => {
  const { page, press, brainbase, requests } = await signedIn(desk);
  await press('Add secret');
  await page.getByLabel('Value').fill('mine');
  await press('Save');
  await expectPage(page.getByLabel('Key')).toHaveAccessibleDescription('Enter a key.');
  await page.getByLabel('Key').fill('SHARED');
  await brainbase.updateSecrets({ orchestration_id, set: { SHARED: 'theirs' } });
  await press('Save');
  await expectPage(page.getByLabel('Key')).toHaveAccessibleDescription(/SHARED already exists/);
  await press('Cancel');

  await press('Replace SHARED');
  await page.getByLabel('Value').fill('mine');
  await brainbase.updateSecrets({ orchestration_id, set: { SHARED: 'newer' } });
  await press('Save');
  await expectPage(page.getByRole('alert')).toContainText('Someone has changed the secrets');
  await brainbase.updateSecrets({ orchestration_id, remove: ['SHARED'] });
  await press('Save');
  await expectPage(page.getByRole('alert')).toContainText('Someone has removed SHARED');
  expect(await requests({ operationId: 'updateSecrets' })).toHaveLength(3);
});

test('removing a secret names the servers that use it, and their rows then say so', async () => {
  const { page, press, visit, region, brainbase, confirmations } = await signedIn(desk);
  await expectPage(region('Secrets')).toContainText('Used by tickets');
  await brainbase.updateSecrets({ orchestration_id, set: { USER: 'me' } });
  await brainbase.updateMcpServer({ orchestration_id, name: 'crm', env: { LOGIN: '${USER}:${TICKETS_TOKEN}' } });
  await press('Remove TICKETS_TOKEN');
  await expectPage(page.getByRole('alert')).toContainText('Someone has changed');
  await press('Remove TICKETS_TOKEN');
  const broken = (name: string, text: string) =>
    region(name).getByRole('listitem').filter({ hasText: text }).locator('strong');
  await expectPage(broken('MCP servers', 'Members no longer get this server')).toHaveText(['crm', 'tickets']);
  expect(confirmations.asked.at(-1)).toContain('Members will no longer get: crm, tickets.');
  await visit(`agents/${triage}`);
  await expectPage(broken('Inherited from', 'not received')).toHaveText(['crm', 'tickets']);
  await expectPage(region('Inherited from').getByText('inherited', { exact: true })).toHaveCount(1);
});

test('a server that someone has replaced under the same name is not removed, disabled or added again', async () => {
  const { page, press, idle, brainbase } = await signedIn(desk);
  const crm = { orchestration_id, name: 'crm' };
  for (const label of ['Remove crm', 'Disable crm']) {
    await expectPage(page.getByRole('button', { name: label })).toBeEnabled();
    await brainbase.deleteMcpServer(crm);
    await brainbase.createMcpServer({ ...crm, command: 'theirs' });
    await press(label);
    await idle();
    await expectPage(page.getByRole('alert')).toContainText('Someone has changed crm');
  }
  await press('Add MCP server');
  await page.getByLabel('Name').fill('crm');
  await page.getByLabel('Command').fill('mine');
  await press('Save');
  await expectPage(page.getByLabel('Name')).toHaveAccessibleDescription(/already used/);
  expect((await brainbase.listMcpServers({ orchestration_id })).servers[0]).toMatchObject({
    command: 'theirs',
    is_enabled: true,
  });
});

const theirs = { name: 'tickets', env: { THEIRS: 'value' } };

test.each([
  [desk, (api) => api.updateMcpServer({ orchestration_id, ...theirs })],
  [
    `agents/${escalations}`,
    (api) => api.updateAgent({ agent_id: escalations, mcp_servers: [{ ...theirs, command: 'run' }] }),
  ],
])('on %s, a form does not drop a value that was added while it was open', async (route, addTheirs) => {
  const { page, press, brainbase } = await signedIn(route);
  const problem = page.getByRole('alert');
  await press('Edit tickets');
  await press('Add variable');
  await page.getByLabel('variable value').fill('mine');
  await press('Save');
  await expectPage(problem).toHaveText('Give this value a name.');
  await page.getByLabel('variable name').fill('MINE');
  await addTheirs(brainbase);
  await press('Save');
  await expectPage(problem).toContainText('changed');
  await press('Save');
  await expectPage(problem).toContainText('Enter THEIRS again');
  await page.getByLabel('variable value').last().fill('again');
  await press('Save');
  await expectPage(page.getByText('Environment: MINE, THEIRS').first()).toBeVisible();
});

test("an agent's row that someone has changed is not undone or suppressed", async () => {
  const { page, press, button, idle, brainbase } = await signedIn(`agents/${escalations}`);
  const at = { agent_id: escalations };
  const races = {
    'Undo override tickets': () => brainbase.updateAgent({ ...at, mcp_servers: [{ ...theirs, command: 'run' }] }),
    'Suppress search-index': () => brainbase.overrideServer({ ...at, name: 'search-index' }),
  };
  for (const [label, writeFirst] of Object.entries(races)) {
    await expectPage(button(label)).toBeEnabled();
    await writeFirst();
    await press(label);
    await idle();
    await expectPage(page.getByRole('alert')).toContainText('Someone has changed');
  }
  expect((await brainbase.getAgent(at)).mcp_servers).toMatchObject([
    { name: 'tickets', env_keys: ['THEIRS'] },
    { name: 'search-index', is_enabled: true },
  ]);
});

test('when the check cannot be made, nothing is written', async () => {
  const { page, press, button, fail, writes } = await signedIn(desk);
  await expectPage(button('Remove crm')).toBeEnabled();
  await fail({ operationId: 'listMcpServers', status: 500, times: 2 });
  await press('Remove crm');
  await expectPage(page.getByRole('alert')).toHaveText('The server failed. Try again.');
  await expectPage(page.getByText('may be out of date')).toBeVisible();
  expect(writes).toEqual([]);
});
