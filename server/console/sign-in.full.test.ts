import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { openConsole, signedIn } from '../test/support/console.ts';
import { sandbox } from '../test/support/sandbox.ts';
import { demoId, orchestration_id, scratchFolder, serve } from '../test/support/servers.ts';

test('a token that cannot be used is refused in words that say why', async () => {
  const { press, field, signIn, region, visit } = await signedIn('');
  await press('Sign out');
  for (const [token, problem] of [
    [' ', /^Enter a token/],
    ['bbpat_…', /^A token has no spaces or special characters/],
    ['bbpat_none', /^This token is unknown or revoked. Enter a session token/],
    ['bf_api_demo', /^This is a Brainfish token, for Suggestions. Enter a session token/],
    ['agent_demo', /^This is a Brainfish agent key/],
    ['bbpat_demo_agent_201', /^This token cannot manage a group/],
  ] as const) {
    await signIn(token);
    await expectPage(field('Token')).toHaveAccessibleDescription(problem);
  }
  await signIn(' bbpat_demo_publish ');
  await expectPage(region('Agents')).toBeVisible();

  await visit('suggestions');
  for (const [token, problem] of [
    ['bbpat_demo_publish', /^This is a Brainbase token, for Tools. Enter a Brainfish API token/],
    ['bf_api_none', /^This token is unknown or revoked/],
    ['session_demo', /^This is a Brainbase token/],
  ] as const) {
    await signIn(token);
    await expectPage(field('Token')).toHaveAccessibleDescription(problem);
  }
});

test('a read-only token is told so, and sees no button that writes', async () => {
  const { url, brainfish } = await sandbox();
  await brainfish.suggestDocumentChanges({ documentId: demoId(601), text: 'Shorter' });
  const { page, visit, signIn } = await openConsole(url);
  const main = page.getByRole('main');
  const showsOnly = async (text: string, buttons = []) => {
    await expectPage(main).toContainText(text);
    await expectPage(main).toContainText('This token is read-only');
    await expectPage(main.getByRole('button')).toHaveText(buttons);
  };
  await visit('');
  await signIn('bbpat_demo_read');
  await showsOnly('Research Desk');
  await visit(`orchestrations/${orchestration_id}`);
  await showsOnly('Used by tickets');
  await visit(`agents/${demoId(202)}`);
  await page.reload();
  await showsOnly('X-Queue');
  await visit('suggestions');
  await signIn('bf_api_demo_readonly');
  await showsOnly('Shorter', ['Show the whole text']);
});

test('a revoked token leads to sign-in, and another token leads back to the same page', async () => {
  const { page, press, visit, signIn, button, region, dialog, fail, brainfish } = await signedIn(
    `orchestrations/${orchestration_id}`,
  );
  const notice = page.getByText('Your token has been revoked');
  await press('Edit crm');
  await fail({ operationId: 'updateMcpServer', status: 401, times: 1 });
  await press('Save');
  await expectPage(notice).toBeVisible();
  await expectPage(dialog).toHaveCount(0);
  await signIn('bbpat_demo_publish');
  await expectPage(region('Secrets')).toBeVisible();

  await visit('suggestions');
  await press('Use the demo account');
  await region('Queue').waitFor();
  await brainfish.revokeToken();
  await page.getByRole('link', { name: 'Accepted suggestions' }).click();
  await expectPage(notice).toBeVisible();
  await expectPage(page.locator('form')).toHaveAttribute('aria-busy', 'false');
  await expectPage(button('Use the demo account')).toHaveCount(0);
  expect(await page.evaluate('Object.keys(sessionStorage)')).toEqual(['brainkit.brainbase']);
});

test('the demo button is not there on a server without the demo data, or one that refuses its tokens', async () => {
  const seedPath = join(scratchFolder(), 'seed.json');
  writeFileSync(seedPath, JSON.stringify({ groups: [{ name: 'Acme' }] }));
  const location = { kind: 'folder', path: scratchFolder() } as const;
  const servers = [await serve({ seedPath }), await serve({ location, publicUrl: 'https://kit.example.com' })];
  const { page } = await openConsole(servers[0].url);
  for (const { url } of servers) {
    await page.goto(`${url}/console/`);
    await expectPage(page.locator('form')).toHaveAttribute('aria-busy', 'false');
    await expectPage(page.getByRole('button')).toHaveText(['Sign in']);
    await expectPage(page.getByRole('alert')).toHaveCount(0);
  }
});
