import { test as base } from '@playwright/test';
import { startServer, type TestServer } from 'brainkit/testing';

export const test = base.extend<object, { sandbox: TestServer }>({
  // Each worker has a sandbox of its own.
  sandbox: [
    async ({ browserName: _ }, use) => {
      const sandbox = await startServer();
      await use(sandbox);
      await sandbox.close();
    },
    { scope: 'worker' },
  ],
  // Each test starts from the seed, and the app's API calls go to its worker's sandbox.
  page: async ({ page, sandbox }, use) => {
    await sandbox.reset();
    await page.route(/\/v[12]\//, (route) => {
      const { pathname, search } = new URL(route.request().url());
      return route.continue({ url: sandbox.url + pathname + search });
    });
    await use(page);
  },
});
