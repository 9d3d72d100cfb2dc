import { expect, type Page } from '@playwright/test';
import { test } from './fixtures.ts';

const isCached = process.env.CACHE === 'force-cache';
const collectionId = '00000000-0000-4000-8000-000000000501';
const article = (page: Page, name: string | RegExp) => page.getByRole('listitem').getByRole('link', { name });
const answer = (page: Page) => page.getByRole('region', { name: 'Answer' });

async function ask(page: Page) {
  await page.goto('/');
  await page.getByLabel('Question').fill('How do I reset my password?');
  await page.getByRole('button', { name: 'Ask' }).click();
}

for (const animal of ['llamas', 'herons', 'otters']) {
  test(`lists and shows the article on ${animal}, and no other test's`, async ({ page, sandbox }) => {
    const title = `Feeding ${animal}`;
    await sandbox.brainfish.createDocument({ collectionId, title, text: `Feed **${animal}** daily.`, publish: true });
    await page.goto('/');
    await expect(article(page, /^Feeding/)).toHaveText([title]);
    await article(page, title).click();
    await expect(page.getByRole('article').locator('strong')).toHaveText(animal);
  });
}

test('shows neither a draft nor a missing article', async ({ page, sandbox }) => {
  const { data } = await sandbox.brainfish.createDocument({ collectionId, title: 'Unfinished' });
  await page.goto('/');
  await expect(article(page, /Unfinished|Reset your password/)).toHaveText(['Reset your password']);
  for (const id of [data.id, 'missing']) {
    await page.goto(`/articles/${id}`);
    await expect(page.getByText('This page could not be found')).toBeVisible();
  }
});

test('shows a new article at once, or after a refresh if the list is cached', async ({ page, sandbox, app }) => {
  await page.goto('/');
  await sandbox.brainfish.createDocument({ collectionId, title: 'Fresh', publish: true });
  await page.reload();
  await expect(article(page, /Fresh|Reset your password/)).toHaveCount(isCached ? 1 : 2);
  await app.refresh();
  await page.reload();
  await expect(article(page, 'Fresh')).toBeVisible();
});

test('does not wait for a rate window that only an old response calls spent', async ({ page, sandbox, app }) => {
  // The window has a whole minute left for as long as the clock stands, so a page that waited would time out.
  await sandbox.clock({ freezeAt: '2030-01-01T00:00:00Z' });
  await sandbox.settings({ rateLimit: 1 });
  await page.goto('/');
  await expect(article(page, 'Reset your password')).toBeVisible();
  await expect(sandbox.brainfish.listCollections()).rejects.toMatchObject({ status: 429 });

  // That response lives on in the cache, or else in what the server's client remembers after a reset.
  if (!isCached) await sandbox.reset();
  const views = await Promise.all([1, 2, 3].map(async () => (await fetch(app.url)).text()));
  for (const html of views) expect(html).toContain('Reset your password');
  await page.reload();
  await expect(article(page, 'Reset your password')).toBeVisible();
  expect(await sandbox.requests({ operationId: 'listDocuments' })).toHaveLength(isCached ? 1 : 4);
});

// Next.js gives a repeated GET of one render the first one's outcome, unless the SDK opts out.
for (const fault of [{ status: 500 }, { drop: 'before' }] as const) {
  test(`retries a list after ${JSON.stringify(fault)}`, async ({ page, sandbox }) => {
    await sandbox.fail({ operationId: 'listDocuments', ...fault, times: 1 });
    await page.goto('/');
    await expect(article(page, 'Reset your password')).toBeVisible();
    expect(await sandbox.requests({ operationId: 'listDocuments' })).toHaveLength(2);
  });
}

test('shows a list that failed', async ({ page, sandbox }) => {
  await sandbox.fail({ operationId: 'listDocuments', status: 401 });
  await page.goto('/');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('The articles could not be loaded.');
});

test('answers each question afresh, and no credential reaches the page', async ({ page, sandbox, app }) => {
  const loaded = new Set<string>();
  page.on('request', (request) => request.method() === 'GET' && loaded.add(request.url()));
  await ask(page);
  await expect(answer(page)).toContainText('Sources: Reset your password');
  const relayed = await fetch(`${app.url}/api/ask`, { method: 'POST', body: 'How do I reset my password?' });
  const files = [...loaded].filter((url) => !url.includes('_rsc='));
  for (const response of [relayed, ...(await Promise.all(files.map((url) => fetch(url))))]) {
    expect(new URL(response.url).origin).toBe(app.url);
    expect(await response.text()).not.toMatch(/bf_api_demo|agent_demo/);
  }
  expect(await sandbox.requests({ operationId: 'generateAnswer' })).toHaveLength(2);
});

test('shows a piece of an answer before the rest, and a closed page ends the call', async ({ page, sandbox }) => {
  await sandbox.fail({
    operationId: 'generateAnswer',
    respond: { status: 200, body: [{ type: 'content', content: 'First' }, { type: 'end' }] },
    chunkDelayMs: 600_000,
  });
  await ask(page);
  await expect(answer(page)).toHaveText('First');
  // The journal records a request when it ends.
  const ended = () => sandbox.requests({ operationId: 'generateAnswer' });
  expect(await ended()).toHaveLength(0);
  await page.close();
  await expect.poll(ended).toHaveLength(1);
});

for (const fault of [{ status: 401 }, { drop: 'after' }] as const) {
  test(`shows an answer that failed with ${JSON.stringify(fault)}`, async ({ page, sandbox }) => {
    await sandbox.fail({ operationId: 'generateAnswer', ...fault });
    await ask(page);
    await expect(answer(page).getByRole('alert')).toHaveText('The answer could not be finished.');
  });
}
