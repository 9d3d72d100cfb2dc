import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { signedIn } from '../test/support/console.ts';
import { clientsOf, demoId, orchestration_id } from '../test/support/servers.ts';

const desk = `orchestrations/${orchestration_id}`;
const agent_id = demoId(201);
const tickets = { orchestration_id, name: 'tickets' };

async function receivedByTriage(url: string, name: string) {
  const { servers } = await clientsOf(url).brainbaseAs('bbpat_demo_agent_201').getManifest({ agent_id });
  return servers.find((server) => server.name === name);
}

test('Override asks again for each header and variable, and changes nothing until it is saved', async () => {
  const { page, press, field, fill, row, dialog, writes, brainbase, url } = await signedIn('');
  await brainbase.updateMcpServer({ ...tickets, command: 'unused', env: { REGION: 'canary' } });
  await page.getByRole('link', { name: 'Triage' }).click();
  await press('Override tickets');
  await expectPage(field('URL')).toHaveValue('https://mcp.example.com/tickets');
  await expectPage(field('header name')).toHaveValue('Authorization');
  await expectPage(field('header value')).toHaveAccessibleDescription('It contained ${TICKETS_TOKEN}.');
  await expectPage(field('variable name')).toHaveValue('REGION');
  await press('Save');
  await expectPage(field('header value')).toBeFocused();
  await expectPage(dialog.getByRole('alert')).toHaveText([/^Enter Authorization again/, /^Enter REGION again/]);
  await page.keyboard.press('Escape');
  expect(writes).toEqual([]);

  await press('Override tickets');
  await fill({ 'header value': 'Token ${TICKETS_TOKEN}', 'variable value': 'north' });
  await press('Save');
  await expectPage(row('Own servers', 'tickets')).toContainText('It overrides the inherited server.');
  expect(writes).toHaveLength(1);
  expect(await receivedByTriage(url, 'tickets')).toMatchObject({
    origin: 'agent',
    headers: { Authorization: 'Token ${TICKETS_TOKEN}' },
    env: { REGION: 'north' },
  });
  expect((await brainbase.getAgent({ agent_id })).mcp_servers).toMatchObject([{ command: null }]);
});

test('an override follows what someone else does while its form is open', async () => {
  const { press, field, dialog, writes, brainbase } = await signedIn(`agents/${agent_id}`);
  const crm = { orchestration_id, name: 'crm' };
  const refusedWith = async (...messages: string[]) => {
    for (const message of messages) {
      await press('Save');
      await expectPage(dialog.getByRole('alert')).toContainText(message);
    }
  };
  await press('Override crm');
  await brainbase.updateMcpServer({ ...crm, headers: { 'X-New': 'theirs' } });
  await refusedWith('Someone has changed crm', 'Enter X-New again');
  await field('header value').fill('mine');
  await brainbase.suppressServer({ agent_id, name: 'crm' });
  await refusedWith('Someone has changed crm', 'The agent now has its own crm');
  await press('Cancel');
  await press('Override search-index');
  await field('variable value').fill('mine');
  await brainbase.deleteMcpServer({ orchestration_id, name: 'search-index' });
  await refusedWith('Someone has removed search-index');
  expect(writes).toEqual([]);
});

test('rows say which transport counts, which values are empty, and every secret that a value uses', async () => {
  const { page, press, field, visit, row, brainbase } = await signedIn('');
  await brainbase.updateSecrets({ orchestration_id, set: { USER: 'me' } });
  const env = { BLANK: '', LOGIN: '${USER}:${TICKETS_TOKEN}' };
  await brainbase.updateMcpServer({ ...tickets, command: 'run', args: ['two words'], env });
  await brainbase.updateAgent({
    agent_id,
    secrets: { OWN: 'value' },
    mcp_servers: [
      { name: 'local', command: 'run', env: { ...env, MORE: '${OWN}${GONE}' } },
      { name: 'remote', url: 'https://mcp.example.com/own', headers: { Key: '${USER}' } },
    ],
  });
  const described = 'BLANK (empty), LOGIN (uses USER, TICKETS_TOKEN)';
  await visit(desk);
  await expectPage(row('MCP servers', 'tickets')).toContainText(described);
  await expectPage(row('MCP servers', 'tickets')).toContainText('not used, because it has a URL: run "two words"');
  await press('Edit tickets');
  await expectPage(field('Command')).toHaveAccessibleDescription('It is not used while the server has a URL.');
  await page.keyboard.press('Escape');

  await visit(`agents/${agent_id}`);
  for (const name of ['Inherited from', 'What the agent receives']) {
    await expectPage(row(name, 'tickets')).toContainText(described);
  }
  await expectPage(row('Own servers', 'local')).toContainText(`${described}, MORE (uses OWN, GONE)`);
  await expectPage(row('Own servers', 'local').locator('.problem')).toHaveText('The agent has no secret GONE.');
  await expectPage(row('Own servers', 'remote').locator('.problem')).toContainText('The MCP proxy refuses this server');
});

test("an agent's value that is empty, padded or names no secret is saved only when that is meant", async () => {
  const { page, press, field, fill, dialog, writes, url } = await signedIn(`agents/${agent_id}`);
  await press('Add MCP server');
  await fill({ Name: 'local', Command: 'run' });
  const env = { BLANK: '', PADDED: 'key\n', TYPO: '${TICKET_TOKEN}' };
  for (const [name, value] of Object.entries(env)) {
    await press('Add variable');
    await expectPage(field('variable name').last()).toBeFocused();
    await fill({ 'variable name': name, 'variable value': value });
  }
  await press('Save');
  await expectPage(dialog.getByRole('alert')).toHaveText([
    /^This value is empty/,
    /^This value ends with a line break/,
    'The agent has no secret TICKET_TOKEN.',
  ]);
  expect(writes).toEqual([]);
  await press('Trim it');
  await page.getByLabel('Save it empty').check();
  await page.getByLabel('Save it as it is').check();
  await expectPage(dialog.getByRole('alert')).toHaveCount(0);
  await press('Save');
  await expectPage(dialog).toHaveCount(0);
  expect((await receivedByTriage(url, 'local')).env).toEqual({ ...env, PADDED: 'key' });
});

test('a miswritten reference, a whole command line or a wrong colour stops a save until it is meant', async () => {
  const { page, press, field, fill, dialog, writes, url } = await signedIn(desk);
  const good = {
    Name: 'local',
    URL: '',
    Command: 'npx',
    Arguments: '-y\n--title=two words\n/My Files',
    Colour: '#2563EB',
    'header name': 'Key',
    'header value': 'pa$SWORD ${TICKETS_TOKEN}',
  };
  const advice = 'TICKETS_TOKEN would be sent as plain text. To use a secret, write ${TICKETS_TOKEN}.';
  await press('Add MCP server');
  await press('Add header');
  await fill(good);
  for (const [label, text, warning] of [
    ['header value', 'Bearer $TICKETS_TOKEN', advice],
    ['header value', '$tickets_token', advice],
    ['header value', '{{TICKETS_TOKEN}}', advice],
    ['header value', 'Bearer TICKETS_TOKEN', advice],
    ['header value', 'Bearer $NOT_YET', /write \$\{NOT_YET\}/],
    ['URL', 'https://mcp.example.com/?key=$TICKETS_TOKEN', /^The secret TICKETS_TOKEN is not filled in here/],
    ['Command', 'npx -y foo', /^All of this would be the name of one program/],
    ['Arguments', '-y foo', /^“-y foo” would be one argument/],
    ['Arguments', '-y \nfoo', /^An argument starts or ends with a space/],
    ['Colour', 'notacolour', /only a hex colour/],
    ['Colour', '#12345', /only a hex colour/],
  ] as const) {
    await fill({ [label]: text });
    await press('Save');
    await expectPage(dialog.getByRole('alert')).toHaveText(warning);
    await expectPage(field(label)).toBeFocused();
    await fill({ [label]: good[label] });
  }

  await fill({ Command: 'npx -y foo' });
  await press('Save');
  await page.getByLabel('Save it as it is').check();
  await fill({ Command: '/My Tools/run' });
  await press('Save');
  expect(writes).toEqual([]);
  await page.getByLabel('Save it as it is').check();
  await press('Save');
  await expectPage(dialog).toHaveCount(0);
  expect(await receivedByTriage(url, 'local')).toMatchObject({ command: '/My Tools/run' });

  await press('Edit local');
  await fill({ Icon: 'L' });
  await press('Save');
  await expectPage(dialog).toHaveCount(0);
});

test("a secret's stray line break is caught, and a PEM key's own are kept", async () => {
  const { page, press, field, fill, submit, dialog } = await signedIn(desk);
  const sent: unknown[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.postDataJSON().set));
  await press('Replace TICKETS_TOKEN');
  for (const [Value, problem] of [
    [' \n', /^Enter a value/],
    ['wrap\nped', /^This value has 2 lines, but a header of tickets uses it/],
    [' canary', /^This value starts with a space/],
    ['canary\r\n', /^This value ends with a line break/],
  ] as const) {
    await fill({ Value });
    await press('Save');
    await expectPage(field('Value')).toHaveAccessibleDescription(problem);
  }
  await press('Trim it');
  await press('Save');

  const pem = '-----BEGIN KEY-----\nabc\n-----END KEY-----\n';
  await submit('Add secret', { Key: 'PEM', Value: 'wrap\nped' });
  await expectPage(field('Value')).toHaveAccessibleDescription(/^This value has 2 lines/);
  await page.getByLabel('Save it as it is').check();
  await fill({ Value: pem });
  await expectPage(page.getByLabel('Save it as it is')).not.toBeChecked();
  await page.getByLabel('Save it as it is').check();
  await press('Save');
  await expectPage(dialog).toHaveCount(0);
  expect(sent).toEqual([{ TICKETS_TOKEN: 'canary' }, { PEM: pem }]);
  expect(await page.content()).not.toContain('canary');
});

test('a missing secret can be added without leaving the form that refers to it', async () => {
  const { press, field, fill, submit, dialog, row } = await signedIn(desk);
  await press('Edit crm');
  await press('Add header');
  await fill({ 'header name': 'Key', 'header value': '${TICKETS_TOKEN}.${CRM_KEY}' });
  await press('Save');
  await expectPage(dialog.getByRole('alert')).toHaveText('There is no secret CRM_KEY.');
  await submit('Add the secret CRM_KEY', { Value: 'canary' });
  await expectPage(field('header value')).toHaveAccessibleDescription('Uses TICKETS_TOKEN, CRM_KEY.');
  await expectPage(dialog).toHaveCount(1);
  await press('Save');
  await expectPage(row('MCP servers', 'crm')).toContainText('Key (uses TICKETS_TOKEN, CRM_KEY)');
});
