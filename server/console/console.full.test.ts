import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { signedIn } from '../test/support/console.ts';
import { demoId, orchestration_id } from '../test/support/servers.ts';

test('add a server, override it, suppress another, and see the manifest change', async () => {
  const { page, problems, press, region, brainbase } = await signedIn('');
  await page.getByRole('link', { name: 'Support Desk' }).click();
  await press('Add MCP server');
  await page.keyboard.type('wiki');
  await page.getByLabel('URL').fill('http://mcp.example.com/wiki');
  await page.keyboard.press('Enter');
  await expectPage(page.getByLabel('URL')).toHaveAccessibleDescription('The URL must use https.');
  await expectPage(page.getByLabel('URL')).toBeFocused();
  await page.getByLabel('URL').fill('https://mcp.example.com/wiki');
  await press('Add header');
  await page.getByLabel('header name').fill('X-Key');
  await page.getByLabel('header value').fill('${MISSING}');
  await press('Save');
  await expectPage(page.getByRole('group', { name: 'Headers' }).getByRole('alert')).toHaveText(
    'There is no secret MISSING.',
  );
  await page.getByLabel('header value').fill('canary');
  await press('Save');
  await expectPage(region('MCP servers')).toContainText('Headers: X-Key');

  await page.getByRole('link', { name: 'Tools' }).click();
  await page.getByRole('link', { name: 'Triage' }).click();
  const received = region('What the agent receives').locator('li p:first-child');
  await expectPage(received).toHaveText([
    'crmorchestration',
    'search-indexorchestration',
    'ticketsorchestration',
    'wikiorchestration',
  ]);
  await press('Override wiki');
  await press('Remove header X-Key');
  await press('Save');
  await press('Suppress crm');
  await expectPage(received).toHaveText(['search-indexorchestration', 'ticketsorchestration', 'wikiagent']);
  expect((await brainbase.getAgent({ agent_id: demoId(201) })).mcp_servers).toMatchObject([
    { name: 'wiki', headers_keys: [] },
    { name: 'crm', is_enabled: false },
  ]);
  await press('Undo override wiki');
  await press('Undo suppression crm');
  await press('Connect GitHub');
  await expectPage(received).toHaveCount(5);
  expect(await page.content()).not.toContain('canary');
  expect(problems).toEqual([]);
});

test('an edit keeps the values that it does not touch, and stored text stays text', async () => {
  const { page, problems, press, region, brainbase, requests } = await signedIn(`orchestrations/${orchestration_id}`);
  const icon = '<img src=x onerror=alert(1)>';
  await press('Edit tickets');
  await page.getByLabel('Icon').fill(icon);
  await page.getByLabel('Colour').fill('red; background: url(//example.com)');
  await press('Save');
  await page.getByLabel('Save it as it is').check();
  await press('Save');
  await expectPage(region('MCP servers')).toContainText(icon);
  expect(Object.keys((await requests({ operationId: 'updateMcpServer' }))[0].body)).toEqual(['icon', 'icon_color']);

  await press('Edit tickets');
  await page.getByLabel('Replace or clear').check();
  await press('Save');
  await expectPage(page.getByRole('group', { name: 'Headers' }).getByRole('alert')).toContainText(
    'Enter Authorization again',
  );
  await press('Remove header Authorization');
  await press('Save');
  await press('Disable tickets');
  await press('Remove crm');
  await expectPage(region('MCP servers').getByRole('listitem')).toHaveCount(2);
  expect((await brainbase.listMcpServers({ orchestration_id })).servers[1]).toMatchObject({
    is_enabled: false,
    headers_keys: [],
  });
  expect(problems).toEqual([]);
});

test('on a phone: secrets, the degraded and ambiguous states, and an error with a retry', async () => {
  const { page, press, visit, region, fail } = await signedIn(`orchestrations/${orchestration_id}`, {
    viewport: { width: 360, height: 700 },
  });
  await press('Add secret');
  await page.getByLabel('Key').fill('lower');
  await page.getByLabel('Value').fill('one');
  await press('Save');
  await expectPage(page.getByLabel('Key')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Key').fill('UPPER');
  await press('Save');
  await press('Remove TICKETS_TOKEN');
  await expectPage(region('Secrets').locator('li code')).toHaveText(['UPPER']);

  await visit(`agents/${demoId(201)}`);
  await expectPage(region('Inherited from Support Desk')).toContainText(/degraded.*no secret TICKETS_TOKEN/);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await fail({ operationId: 'getManifest', status: 500, times: 1 });
  await visit(`agents/${demoId(203)}`);
  await press('Try again');
  await expectPage(region('Inherited servers')).toContainText(/ambiguous.*more than one orchestration/);
});

test('an edit to a server that someone has removed says so', async () => {
  const { page, press, brainbase } = await signedIn(`agents/${demoId(202)}`);
  await press('Edit tickets');
  await brainbase.removeOverride({ agent_id: demoId(202), name: 'tickets' });
  await press('Save');
  await expectPage(page.getByRole('alert')).toContainText('Someone has changed');
  await press('Save');
  await expectPage(page.getByRole('alert')).toContainText('Someone has removed tickets');
});
