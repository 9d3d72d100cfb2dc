import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

for (const name of ['Guides', 'Recipes', 'Policies']) {
  test(`adds ${name}, and sees no other test's data`, async ({ page }) => {
    await page.goto('/');
    await page.getByLabel('Name').fill(name);
    await page.getByRole('button', { name: 'Add' }).click();
    await expect(page.getByRole('listitem')).toHaveText([name, 'Billing', 'Developers', 'Help Center']);
  });
}

test('shows a failure', async ({ page, sandbox }) => {
  await sandbox.fail({ operationId: 'listCollections', status: 500 });
  await page.goto('/');
  await expect(page.getByRole('alert')).toHaveText('Internal Server Error');
});
