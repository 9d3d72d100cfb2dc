import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { openConsole, signedIn } from '../test/support/console.ts';
import { sandbox } from '../test/support/sandbox.ts';
import { demoId, orchestration_id, scratchFolder } from '../test/support/servers.ts';

const desk = `orchestrations/${orchestration_id}`;
const [group_id, triage, escalations, writer, legacy] = [1, 201, 202, 204, 205].map(demoId);

async function inEmptyGroup(pageOptions = {}) {
  const seed = join(scratchFolder(), 'seed.json');
  writeFileSync(seed, JSON.stringify({ groups: [{ name: 'Acme', tokens: [{ token: 'bbpat_acme' }] }] }));
  const server = await sandbox({ seed });
  const opened = await openConsole(server.url, pageOptions);
  await opened.visit('');
  await opened.signIn('bbpat_acme');
  return { ...server, ...opened };
}

test('from an empty group to an agent that inherits one server, through the screens alone', async () => {
  const { page, problems, press, field, submit, region, row, brainbase } = await inEmptyGroup();
  await expectPage(region('Orchestrations')).toContainText('There are no orchestrations yet.');
  await submit('New orchestration', { Name: 'Help desk' });
  await submit('New agent', { Name: 'Greeter' });
  await expectPage(row('Agents', 'Greeter')).toContainText('In no orchestration');
  await page.getByRole('link', { name: 'Help desk' }).click();
  await submit('Add MCP server', { Name: 'wiki', URL: 'https://mcp.example.com/wiki' });
  await press('Add member');
  await field('Agent').selectOption('Greeter');
  await press('Save');
  await region('Members').getByRole('link', { name: 'Greeter' }).click();
  await expectPage(row('Inherited from Help desk', 'wiki')).toContainText('inherited');
  await expectPage(region('What the agent receives').locator('li p:first-child')).toHaveText(['wikiorchestration']);

  const [agent] = (await brainbase.listAgents()).items;
  const { servers } = await brainbase.getManifest({ agent_id: agent.id });
  expect([servers, problems]).toMatchObject([[{ name: 'wiki', origin: 'orchestration' }], []]);
});

test('a form that opens just as another closes stays open', async () => {
  const { press, button, dialog, page } = await signedIn('');
  const opener = await button('New agent').elementHandle();
  await press('New orchestration');
  await dialog.evaluate(async (closing, next) => {
    const closed = new Promise((resolve) => closing.addEventListener('close', resolve));
    closing.close();
    next.click();
    await closed;
    await new Promise(requestAnimationFrame);
  }, opener);
  expect(await page.getByRole('dialog', { name: 'New agent' }).count()).toBe(1);
});

test('by keyboard on a phone, a first member is created from its form, and then removed', async () => {
  const { page, button, field, region, dialog, problems } = await inEmptyGroup({
    viewport: { width: 320, height: 600 },
  });
  const name = '<b>Desk</b>'.repeat(12);
  const enter = async (target) => {
    await target.waitFor();
    await expect
      .poll(
        async () => {
          const isFocused = await target.evaluate((element) => element === document.activeElement);
          if (!isFocused) await page.keyboard.press('Tab');
          return isFocused;
        },
        { interval: 1, timeout: 20_000 },
      )
      .toBe(true);
    await page.keyboard.press('Enter');
  };
  const answer = async (text: string) => {
    await expectPage(field('Name')).toBeFocused();
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  };
  await enter(button('New orchestration'));
  await answer(name);
  await expectPage(button('New orchestration')).toBeFocused();
  await enter(page.getByRole('link', { name }));
  await enter(button('Add member'));
  await expectPage(field('Agent')).toHaveAccessibleDescription(/No agent is free/);
  await enter(button('New agent'));
  await answer('Greeter');
  await expectPage(dialog).toHaveCount(1);
  await enter(button('Save'));
  await expectPage(dialog).toHaveCount(0);
  await enter(button('Remove Greeter'));
  await expectPage(region('Members').locator(':focus')).toHaveText('There are no members yet.');
  expect([await page.evaluate('document.documentElement.scrollWidth'), problems]).toEqual([320, []]);
});

test('a name that is blank, too long or just taken makes nothing', async () => {
  const { press, field, fill, submit, brainbase } = await signedIn('');
  const creators = {
    'New orchestration': () => brainbase.createOrchestration({ group_id, name: 'Theirs' }),
    'New agent': () => brainbase.createAgent({ title: 'Theirs' }),
  };
  for (const [opener, createFirst] of Object.entries(creators)) {
    await submit(opener, { Name: '  ' });
    await expectPage(field('Name')).toHaveAccessibleDescription('Enter a name.');
    await createFirst();
    for (const [Name, problem] of [
      ['x'.repeat(256), 'The name must not have more than 255 characters.'],
      ['theirs ', 'theirs already exists. Choose another name.'],
    ]) {
      await fill({ Name });
      await press('Save');
      await expectPage(field('Name')).toHaveAccessibleDescription(problem);
    }
    await press('Cancel');
  }
  const lists = [await brainbase.listOrchestrations(), await brainbase.listAgents()];
  expect(lists.map(({ items }) => items.length)).toEqual([3, 6]);
});

test("adding or removing a member keeps someone else's change to the others", async () => {
  const { press, field, region, row, brainbase, confirmations } = await signedIn(desk);
  const members = region('Members').getByRole('link');
  await expectPage(row('Members', 'Shared researcher')).toContainText('because it is also in Research Desk');
  await expectPage(row('Members', 'Legacy responder')).toContainText('It inherits no servers');
  await press('Add member');
  await press('Save');
  await expectPage(field('Agent')).toHaveAccessibleDescription('Choose an agent.');
  await field('Agent').selectOption('Standalone writer');
  const theirs = { orchestration_id: demoId(102), agent_id: writer };
  await brainbase.addMember(theirs);
  await press('Save');
  await expectPage(field('Agent')).toHaveAccessibleDescription(/Someone has put Standalone writer in another/);
  await expectPage(field('Agent').getByText('Standalone writer (in Research Desk)')).toHaveAttribute('disabled');
  await brainbase.removeMember(theirs);
  await brainbase.removeMember({ orchestration_id, agent_id: legacy });
  await press('Save');
  await expectPage(members).toHaveText(['Triage', 'Escalations', 'Shared researcher', 'Standalone writer']);

  await brainbase.addMember({ orchestration_id, agent_id: legacy });
  await brainbase.updateOrchestration({
    orchestration_id,
    edges: [{ from_agent_id: triage, to_agent_id: escalations }],
  });
  await press('Remove Triage');
  await expectPage(row('Members', 'Triage').getByRole('alert')).toContainText('Someone has changed the edges');
  await press('Remove Triage');
  await expectPage(members).toHaveText(['Escalations', 'Shared researcher', 'Standalone writer', 'Legacy responder']);
  expect(confirmations.asked.at(-1)).toContain('Its edges (1) are deleted.');
});

test('members that share a title are told apart, and only the chosen one is removed', async () => {
  const { press, visit, region, brainbase } = await signedIn('');
  await brainbase.updateAgent({ agent_id: escalations, title: 'Triage' });
  await visit(desk);
  await press('Remove Triage (…000202)');
  await expectPage(region('Members').getByRole('link').first()).toHaveText('Triage (…000201)');
  await expectPage(region('Members').getByRole('link')).toHaveCount(3);
});
