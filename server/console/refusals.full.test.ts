import { EventEmitter, once } from 'node:events';
import { expect as expectPage } from '@playwright/test';
import { test } from 'vitest';
import { openConsole, signedIn } from '../test/support/console.ts';
import { relay } from '../test/support/relay.ts';
import { sandbox } from '../test/support/sandbox.ts';
import { demoId, orchestration_id, scratchFolder, serveFolder } from '../test/support/servers.ts';

const desk = `orchestrations/${orchestration_id}`;
const triage = `agents/${demoId(201)}`;
const phone = { viewport: { width: 360, height: 600 } };
const tooLong = 'x'.repeat(32_769);

test.each([desk, triage])('on %s, a refusal is beside its field, in view and in plain words', async (route) => {
  const { press, field, fill, dialog } = await signedIn(route, phone);
  const good = { Name: 'wiki', URL: '', Command: 'run', Arguments: '', 'header name': 'Second', 'header value': 'two' };
  await press('Add MCP server');
  await press('Add header');
  await fill({ 'header name': 'First', 'header value': 'one' });
  await press('Add header');
  await fill(good);
  for (const [label, text, problem, beside = label] of [
    ['Name', '', 'Enter a name.'],
    ['Name', 'my wiki', 'The name must be 1 to 64 letters'],
    ['Command', ' ', 'Enter a URL or a command.', 'URL'],
    ['URL', 'https://mcp.example.com/#top', 'The URL must not have a fragment.'],
    ['Arguments', '${KEY}', 'The arguments must not hold a secret reference. Put it in a header or a variable.'],
    ['header name', 'Key: canary', 'Use letters, digits and hyphens'],
    ['header name', 'first', 'An earlier row has this name.'],
    ['header value', 'a\nb', 'A header cannot hold a line break.'],
    ['header value', '${lower}', 'Write a secret as ${NAME}'],
    ['header value', tooLong, 'This value must not have more than 32768 characters.'],
  ]) {
    await fill({ [label]: text });
    await press('Save');
    await expectPage(dialog.getByRole('alert')).toContainText(problem);
    await expectPage(dialog.getByRole('alert')).toBeInViewport();
    await expectPage(field(beside).last()).toBeFocused();
    await fill({ [label]: good[label] });
  }
  await expectPage(dialog.getByRole('alert')).toHaveCount(0);
});

test("a secret's refusal is beside its key or its value, whichever is wrong", async () => {
  const { press, field, fill, submit } = await signedIn(desk);
  await submit('Add secret', { Key: 'IS_SANDBOX', Value: 'canary' });
  await expectPage(field('Key')).toHaveAccessibleDescription('The platform reserves IS_SANDBOX. Choose another key.');
  await fill({ Key: 'LARGE', Value: tooLong });
  await press('Save');
  await expectPage(field('Value')).toHaveAccessibleDescription('The value must not have more than 32768 characters.');
  await expectPage(field('Key')).toHaveAttribute('aria-invalid', 'false');
});

test("a button's refusal is in its row, or in view if the row has gone", async () => {
  const { page, press, visit, row, brainbase } = await signedIn('', phone);
  for (let index = 0; index < 8; index++) {
    await brainbase.createMcpServer({ orchestration_id, name: `z${index}`, command: 'run' });
  }
  await visit(desk);
  await row('MCP servers', 'z7').waitFor();
  await brainbase.updateMcpServer({ orchestration_id, name: 'z7', command: 'walk' });
  await press('Disable z7');
  await expectPage(row('MCP servers', 'z7').getByRole('alert')).toBeInViewport();
  await brainbase.deleteMcpServer({ orchestration_id, name: 'z7' });
  await press('Disable z7');
  await expectPage(page.getByRole('alert')).toContainText('Someone has removed z7');
  await expectPage(page.getByRole('alert')).toBeInViewport();
});

test('a save that succeeded says so, though the refresh after it fails', async () => {
  const { page, press, submit, visit, idle, dialog, region, fail } = await signedIn(desk, phone);
  const status = page.getByRole('status');
  const savesDespite = async (operationId, write: () => Promise<unknown>, done: string) => {
    await region('servers').first().waitFor();
    await fail({ operationId, status: 500, times: 1 });
    await write();
    await expectPage(status.getByText(`${done} The page could not be refreshed`)).toBeInViewport();
    await idle();
    await expectPage(page.getByRole('alert').or(dialog)).toHaveCount(0);
    await press('Refresh');
    await expectPage(status.getByText('could not be refreshed')).toHaveCount(0);
  };
  await savesDespite('listAgents', () => submit('Add MCP server', { Name: 'wiki', Command: 'run' }), 'Added wiki.');
  await savesDespite('listAgents', () => press('Disable wiki'), 'Disabled wiki.');
  await savesDespite('listAgents', () => submit('Add secret', { Key: 'KEY', Value: 'one' }), 'Added KEY.');
  await visit(triage);
  await region('Own servers').waitFor();
  await savesDespite('getManifest', () => submit('Override crm', {}), 'Overrode crm.');
  await expectPage(region('Own servers')).toContainText('crm');
});

test('a save whose answer is lost is not called a failure, and its form stays open until then', async () => {
  const { page, submit, dialog, region, fail } = await signedIn(triage);
  await fail({ operationId: 'connectBuiltin', drop: 'after' });
  await page.getByRole('button', { name: 'Connect GitHub' }).click();
  await expectPage(page.getByRole('alert')).toContainText('it may have been saved');
  await expectPage(region('Built-in servers')).toContainText('GitHubconnected');

  await fail({ operationId: 'replaceAgentServers', status: 500, delayMs: 1000 });
  await submit('Add MCP server', { Name: 'wiki', Command: 'run' });
  await page.keyboard.press('Escape');
  await expectPage(dialog.getByRole('alert')).toContainText('it may have been saved');
});

test('a write that the browser sends again after a dropped connection is not called a failure', async () => {
  const { page, press, submit, visit, region, fail } = await signedIn(desk);
  const server = { Name: 'wiki', Command: 'run' };
  const landsOnce = async (operationId, write: () => Promise<unknown>) => {
    await fail({ operationId, drop: 'after', times: 1 });
    await write();
    await expectPage(page.getByRole('alert').last()).toContainText('it may have been saved');
    await page.keyboard.press('Escape');
  };
  await landsOnce('createMcpServer', () => submit('Add MCP server', server));
  await landsOnce('addSecrets', () => submit('Add secret', { Key: 'KEY', Value: 'one' }));
  await landsOnce('deleteMcpServer', () => press('Remove wiki'));
  await visit(triage);
  await region('Own servers').waitFor();
  await landsOnce('replaceAgentServers', () => submit('Add MCP server', server));
  await expectPage(region('Own servers')).toContainText('wiki');
});

test("a refusal of another of the agent's servers names that server, and marks no field of this one", async () => {
  const folder = scratchFolder();
  const lenient = await serveFolder(folder, { egress: { allowList: ['wiki.internal'] } });
  const mcp_servers = [{ name: 'old', url: 'https://wiki.internal/mcp' }];
  await lenient.brainbase.updateAgent({ agent_id: demoId(201), mcp_servers });
  await lenient.close();
  const { visit, press, submit, field, dialog } = await openConsole((await serveFolder(folder)).url);
  await visit(triage);
  await press('Use the demo account');
  await submit('Add MCP server', { Name: 'new', URL: 'https://mcp.example.com/new' });
  await expectPage(dialog.getByRole('alert')).toContainText("Correct the agent's server old first: its url must not");
  await expectPage(field('URL')).toHaveAttribute('aria-invalid', 'false');
});

test('an outage is called one, and not a save that may have happened', async () => {
  const { submit, field, settings } = await signedIn(desk);
  await settings({ destinationPolicyAvailable: false });
  await submit('Add MCP server', { Name: 'wiki', URL: 'https://mcp.example.com/wiki' });
  await expectPage(field('URL')).toHaveAccessibleDescription('The destination cannot be checked right now.');
});

test('a slow save shows progress, and its refusal appears even if its form or its page has gone', async () => {
  const server = await sandbox();
  const writes = new EventEmitter();
  let released = once(writes, 'release');
  const url = await relay(async ({ method }) => {
    if (method !== 'GET') await released;
    return server;
  });
  const { page, visit, press, submit, dialog } = await openConsole(url);
  await visit(desk);
  await press('Use the demo account');

  await submit('Add MCP server', { Name: 'wiki', URL: 'https://mcp.example.com/#top' });
  await expectPage(dialog.getByText('Saving…')).toBeVisible();
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Escape');
  await expectPage(dialog).toBeHidden();
  await expectPage(page.getByText('Add MCP server: waiting for the server…')).toHaveCSS('opacity', '1');
  writes.emit('release');
  await expectPage(page.getByRole('alert')).toContainText(/Add MCP server: this was not done.*fragment/);
  await expectPage(page.getByRole('alert')).toBeInViewport();
  await press('Dismiss');

  released = once(writes, 'release');
  await server.fail({ operationId: 'updateMcpServer', status: 403 });
  await press('Disable crm');
  await page.getByText('Disable crm: waiting for the server…').waitFor();
  await visit(triage);
  await page.getByRole('heading', { name: 'Triage' }).waitFor();
  writes.emit('release');
  await expectPage(page.getByRole('alert')).toContainText('Disable crm: this was not done.');
  await expectPage(page.getByText('waiting for the server')).toHaveCount(0);
});
