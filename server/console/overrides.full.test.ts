import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { signedIn } from '../test/support/console.ts';
import { demoId, orchestration_id } from '../test/support/servers.ts';

const desk = `orchestrations/${orchestration_id}`;
const [triage, escalations] = [201, 202].map(demoId);
const override = {
  name: 'tickets',
  url: 'https://mcp.example.com/tickets',
  headers: { Authorization: 'Bearer ${TICKETS_TOKEN}' },
};

/** Triage's override uses a secret. That of Escalations, in the demo data, uses none. */
async function withOverride(route: string) {
  const opened = await signedIn('');
  await opened.brainbase.updateAgent({ agent_id: triage, mcp_servers: [override] });
  await opened.visit(route);
  return opened;
}

test("whatever would break a member's override names it first, and the agent's page then marks it", async () => {
  const { page, press, fill, submit, visit, row, dialog, idle, writes, confirmations } = await withOverride(desk);
  const warnsOf = async (change: () => Promise<unknown>) => {
    await change();
    await expect.poll(() => confirmations.asked.length, { timeout: 15_000 }).toBe(1);
    expect(confirmations.asked.pop()).toContain("This breaks Triage's override of tickets: the MCP proxy");
    await idle();
  };
  confirmations.agree = false;
  for (const name of ['Remove tickets', 'Disable tickets', 'Remove Triage']) await warnsOf(() => press(name));
  await warnsOf(() => submit('Edit tickets', { URL: 'https://mcp.example.com/moved' }));
  await expectPage(dialog.getByRole('alert')).toContainText('Nothing was saved.');
  await fill({ URL: override.url });
  await dialog.getByLabel('Replace or clear').check();
  await fill({ 'header value': 'Bearer literal' });
  await warnsOf(() => press('Save'));
  await press('Cancel');
  expect(writes).toEqual([]);

  await submit('Edit tickets', { Icon: 'T' });
  await page.getByText('Saved tickets.').waitFor();
  await press('Disable crm');
  await page.getByText('Disabled crm.').waitFor();
  expect(confirmations.asked).toEqual([]);

  const received = row('What the agent receives', 'tickets');
  await visit(`agents/${triage}`);
  await expectPage(received).not.toContainText('broken');
  await visit(desk);
  confirmations.agree = true;
  await warnsOf(() => press('Remove tickets'));
  await visit(`agents/${triage}`);
  await expectPage(received).toContainText(/broken.*does not override an enabled inherited one/);
});

test('an override that sends a secret asks before it takes another URL, and is then marked', async () => {
  const { press, submit, row, dialog, writes, confirmations } = await withOverride(`agents/${triage}`);
  confirmations.agree = false;
  await submit('Edit tickets', { URL: 'https://mcp.example.com/mine' });
  await expectPage(dialog.getByRole('alert')).toContainText('Nothing was saved.');
  expect([writes, confirmations.asked]).toEqual([[], [expect.stringContaining('sends TICKETS_TOKEN only to')]]);
  confirmations.agree = true;
  await press('Save');
  await expectPage(row('What the agent receives', 'tickets')).toContainText(/broken.*URL is not the inherited one/);

  await submit('Edit tickets', { URL: override.url });
  await expectPage(row('What the agent receives', 'tickets')).not.toContainText('broken');
  expect(confirmations.asked).toHaveLength(2);
});

test('an override asks before it uses a secret that the inherited server does not', async () => {
  const { press, fill, dialog, writes, confirmations, brainbase, page } = await withOverride(`agents/${triage}`);
  await brainbase.updateSecrets({ orchestration_id, set: { OTHER: 'other-secret' } });
  await page.reload();
  confirmations.agree = false;
  await press('Edit tickets');
  await dialog.getByLabel('Replace or clear').check();
  await fill({ 'header value': 'Bearer ${OTHER}' });
  await press('Save');
  await expectPage(dialog.getByRole('alert')).toContainText('Nothing was saved.');
  expect([writes, confirmations.asked]).toEqual([[], [expect.stringContaining('does not send OTHER')]]);
});

test('a suppression whose server is gone says what it is, and can be removed', async () => {
  const { page, press, row, brainbase } = await signedIn(`agents/${escalations}`);
  await expectPage(row('Own servers', 'crm')).toContainText('It suppresses the inherited server.');
  await brainbase.deleteMcpServer({ orchestration_id, name: 'crm' });
  await page.reload();
  await expectPage(row('Own servers', 'crm')).toContainText(/unused suppression.*no longer inherits/);
  await press('Remove crm');
  await page.getByText('crm is no longer suppressed.').waitFor();
  expect((await brainbase.getAgentTools({ agent_id: escalations })).mcp_servers).toMatchObject([{ name: 'tickets' }]);
});
