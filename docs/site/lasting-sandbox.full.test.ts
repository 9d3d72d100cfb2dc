import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { openSite } from './test/open-site.ts';

const slow = { timeout: 180_000 };
const loaded = { timeout: 60_000 };

async function openSamples(path: string) {
  const opened = await openSite(path);
  const { page, button } = opened;
  const editor = page.getByRole('textbox', { name: 'Request' });
  async function run(edit = (sample: string) => sample) {
    await editor.fill(edit(await editor.inputValue()));
    await button('Run').click();
    await expectPage(button('Run')).toHaveAttribute('aria-busy', 'false', loaded);
  }
  const withField = (name: string, value: string) => (sample: string) =>
    sample.replace(RegExp(`"${name}": "[^"]*"`), `"${name}": "${value}"`);
  return { ...opened, run, withField, notices: page.locator('.outcome .changed') };
}

test("a document lasts through Redocly's pages and a reload, with its id and its time", slow, async () => {
  const { page, root, run, withField, answer, notices, problems } = await openSamples('operations/createDocument.html');
  await run(withField('title', 'Zebra crossings'));
  const { data } = JSON.parse(await answer.locator('pre').innerText());

  await page.getByText('Redocly references').click();
  await page.getByRole('link', { name: 'Brainfish API', exact: true }).click();
  await page.getByRole('link', { name: 'Back to the brainkit docs' }).click();
  await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'Brainfish', exact: true }).click();
  await page.getByRole('main').getByRole('link', { name: 'Search the knowledge base' }).click();
  await run(withField('query', 'zebra'));
  await expectPage(answer).toContainText(data.id);

  await page.goto(`${root}operations/getDocument.html`);
  await page.reload();
  await run((sample) => sample.replace(/documents\/[\w-]+/, `documents/${data.id}`));
  expect(JSON.parse(await answer.locator('pre').innerText()).data).toMatchObject(data);
  await expectPage(notices).toHaveCount(0);
  expect(problems).toEqual([]);
});

test('a fault lasts too, with the uses that it has left, and its delay is not waited for again', slow, async () => {
  const { page, run, answer, button } = await openSamples('operations/listCollections.html');
  const list = await page.getByRole('textbox', { name: 'Request' }).inputValue();
  const fault = '{"operationId": "listCollections", "status": 500, "times": 2, "delayMs": 600000}';
  await page.clock.install();
  const first = run(() => `curl http://127.0.0.1:4000/sandbox/faults --json '${fault}'\n${list}`);
  await expect.poll(() => page.clock.fastForward(600_000).then(() => answer.count()), loaded).toBe(1);
  await first;
  await expectPage(answer.locator('.status')).toHaveText('500');

  await page.reload();
  await run(() => 'curl http://127.0.0.1:4000/sandbox/faults');
  await expectPage(answer).toContainText('"times": 1');
  await button('Reset sandbox').click();
  await answer.waitFor({ state: 'detached' });
  await page.reload();
  await run();
  await expectPage(answer).not.toContainText('listCollections');
});

test(
  'the page says so when the tab is too full to keep the data, and the next page says that it is gone',
  slow,
  async () => {
    const { page, root, run, withField, answer, notices } = await openSamples('operations/createCollection.html');
    await page.evaluate(() => {
      for (let size = 2 ** 22; size > 128; size /= 2) {
        try {
          sessionStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {}
      }
    });
    await run(withField('name', 'Zebra'));
    await expectPage(notices).toContainText('lasts only until you leave this page');
    await page.goto(`${root}operations/listCollections.html`);
    await run();
    await expectPage(notices.first()).toContainText('started again from the demo data');
    await expectPage(answer).not.toContainText('Zebra');
  },
);

test('where the browser denies storage, samples share a sandbox within the page, which says so', slow, async () => {
  const { page, run, withField, answer, notices, problems } = await openSamples('operations/createCollection.html');
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await run(withField('name', 'Zebra'));
  await run(() => "curl http://127.0.0.1:4000/v1/collections -H 'Authorization: Bearer bf_api_demo'");
  await expectPage(answer).toContainText('Zebra');
  await expectPage(notices).toContainText('lasts only until you leave this page');
  expect(problems).toEqual([]);
});
