import { expect, test } from 'vitest';
import { openPage } from '../../../scripts/test/support/browser.ts';
import { bundleForBrowser } from '../../../scripts/test/support/bundle.ts';

const script = `
  import { sweepFaults } from 'brainkit-sandbox';
  window.sweeping = sweepFaults(async ({ brainfish }) => {
    const create = () => brainfish.createCollection({ name: 'News' });
    await create().catch(async (error) => {
      if (error.status < 500) throw error;
      await new Promise((resolve) => setTimeout(resolve, 20));
      await create().catch(() => {});
    });
  });`;

test('a sweep works in a page, where a job has no context of its own', async () => {
  const { page, problems } = await openPage();
  await page.addScriptTag({ type: 'module', content: await bundleForBrowser(script) });
  const { findings } = await (await page.waitForFunction('window.sweeping')).jsonValue();
  expect(findings.map(({ kind }) => kind).sort()).toEqual(['duplicate-write', 'lost-write']);
  expect(problems).toEqual([]);
});
