import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { listErrors } from '../../openapi/lib/errors.ts';
import { loadSpec, specNames } from '../../openapi/lib/node/specs.ts';
import { listOperations } from '../../openapi/lib/operations.ts';
import { openPage } from '../../scripts/test/support/browser.ts';
import { brainkit } from '../../scripts/test/support/cli.ts';
import { hostStatically, onSite, sitePages } from '../../scripts/test/support/docs-site.ts';
import { scratchFolder } from '../../server/test/support/servers.ts';
import { openSite } from './test/open-site.ts';

const phone = { viewport: { width: 360, height: 740 } };
const slow = { timeout: 180_000 };

async function searchFor(page, query: string) {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox').fill(query);
  await page.getByRole('option').first().waitFor();
}

test(
  'the first result for each operationId, tool and error code is its own page, and for a topic its section or nothing',
  slow,
  async () => {
    const root = await hostStatically();
    const { page, problems } = await openPage();
    await page.goto(`${root}errors/forbidden.html`);
    await searchFor(page, 'ready');
    const specs = specNames.map(loadSpec);
    const operations = specs.flatMap(listOperations);
    const ownPages = (folder: string, names: string[]) => names.map((name) => [name, `${folder}/${name}.html`]);
    const expected = Object.fromEntries([
      ...ownPages(
        'operations',
        operations.map(({ operationId }) => operationId),
      ),
      ...ownPages(
        'tools',
        operations.flatMap((operation) => operation['x-mcp-tool'] ?? []),
      ),
      ...ownPages(
        'errors',
        specs.flatMap(listErrors).map(({ name }) => name),
      ),
      [' `UpdateMcpServer()` ', 'operations/updateMcpServer.html'],
      ['POST /v1/documents/search', 'operations/searchDocuments.html'],
      ['429', 'errors/rate_limit_exceeded.html'],
      ['restor documnt', 'operations/restoreDocument.html'],
      ['expected_revision', 'operations/updateAgent.html#body.expected_revision'],
      ['orchestration.update.partial', 'rules.html#orchestration.update.partial'],
      ['429 error', 'errors/rate_limit_exceeded.html'],
      ['too many requests', 'errors/rate_limit_exceeded.html'],
      ['create article', 'operations/createDocument.html'],
      ['connect cursor', 'mcp.html#cursor'],
      ['contract tests in CI', 'verify.html#in-ci'],
      ['storybook zzyzx', 'frontend.html#storybook'],
      ['--junit', 'commands/verify.html#--junit'],
      ['journal', 'sandbox.html#journal'],
      ...Object.entries({
        'sdk.html#paging': ['pagination', 'paginate', 'paginati', 'pagnation'],
        'sdk.html#options': ['timeout'],
        'sdk.html#retries': ['retry', 'idempotency'],
        'sdk.html#answers': ['streaming', 'how do I stream an answer'],
        'sdk.html#errors': ['error handling'],
        'server.html#tokens': ['auth', 'API key'],
        'brainfish.html#rate-limit': ['rate limit'],
        'mock.html': ['mock'],
        'server.html': ['deploy'],
        'frontend.html#storybook': ['storybook', 'storybok'],
        'index.html': ['getting started'],
      }).flatMap(([path, queries]) => queries.map((query) => [query, path])),
      ...['zzyzx', 'redis'].map((query) => [query, undefined]),
    ]);

    const found = await page.getByRole('combobox').evaluate(async (input, queries) => {
      const firsts = {};
      for (const query of queries) {
        input.value = query;
        input.dispatchEvent(new Event('input'));
        await new Promise((rendered) => setTimeout(rendered));
        firsts[query] = document.querySelector('[role=option]')?.href;
      }
      return firsts;
    }, Object.keys(expected));
    expect(found).toEqual(
      Object.fromEntries(Object.entries(expected).map(([query, path]) => [query, path && root + path])),
    );

    await page.getByRole('combobox').fill('headers_refs');
    await page.keyboard.press('Enter');
    await expectPage(page.locator('.target')).toContainText('headers_refs');
    await expectPage(page.locator('.target')).toBeInViewport();
    await expectPage(page.getByRole('dialog')).toBeHidden();
    expect(problems).toEqual([]);
  },
);

test('what `brainkit docs` writes can be searched and run from disk', slow, async () => {
  const out = scratchFolder();
  await brainkit(['docs', '--out', out]);
  const { page, problems } = await openPage();
  await page.goto(`${pathToFileURL(out)}/index.html`);
  await searchFor(page, 'rate_limit_exceeded');
  await page.getByRole('option').first().click();
  await page.getByRole('button', { name: 'Provoke this error' }).click();
  await expectPage(page.locator('.exchange.main')).toContainText(/^429.*retry-after/, { timeout: 60_000 });
  expect(problems).toEqual([]);
});

test('the not-found page finds the site from any depth', slow, async () => {
  const root = await hostStatically();
  const { page, problems } = await openPage();
  await page.goto(`${root}no/such/page.html`);
  await page.getByRole('heading', { name: 'Page not found' }).waitFor();
  await page.getByRole('button', { name: 'Search' }).waitFor();
  await page.getByRole('link', { name: 'the errors' }).click();
  await expectPage(page).toHaveURL(`${root}errors.html`);
  expect(problems).toEqual([]);
});

test("a link to an example's file shows its code, and one to a section shows the section", slow, async () => {
  const { page, root, problems } = await openSite('frontend.html');
  await page.getByRole('link', { name: 'help-centre.test.ts' }).click();
  await expectPage(page.locator('main pre')).toHaveText(
    readFileSync(onSite('examples/vitest/help-centre.test.ts'), 'utf8'),
  );

  await page.goto(`${root}brainfish.html#search`);
  const heading = page.getByRole('heading', { name: 'Search', exact: true });
  await expect.poll(async () => (await heading.boundingBox()).y).toBeLessThan(150);
  expect(problems).toEqual([]);
});

test('at 360 px, no page or table is cut, and Copy covers no code', { timeout: 600_000 }, async () => {
  const { page, root, problems } = await openSite('', phone);
  const faults = [];
  for (const path of sitePages().filter((file) => file !== '404.html')) {
    await page.goto(root + path);
    const found = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      for (const details of all('main details')) details.open = true;
      const covers = (block) => {
        const [copy, code] = ['.copy', 'pre'].map((part) => block.querySelector(part).getBoundingClientRect());
        return copy.left < code.right && copy.bottom > code.top + 1;
      };
      return [
        document.documentElement.scrollWidth > innerWidth && 'too wide',
        all('.table').some((table) => table.scrollWidth > table.clientWidth) && 'a cut table',
        all('.code').some(covers) && 'Copy covers code',
      ];
    });
    faults.push(...found.filter(Boolean).map((fault) => `${path}: ${fault}`));
  }
  expect([faults, problems]).toEqual([[], []]);
});

test('at 360 px, the menu leads to the other pages, and Tab past its end closes it', slow, async () => {
  const { page, button, problems } = await openSite('', phone);
  const menu = page.getByRole('navigation', { name: 'Pages' });
  await button('Menu').click();
  await menu.getByRole('link', { name: 'MCP tools' }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).toHaveText('MCP tools');

  await button('Menu').click();
  await menu.getByText('Project', { exact: true }).focus();
  await page.keyboard.press('Tab');
  await expectPage(page.locator('main :focus')).toBeInViewport();
  await expectPage(menu).toBeHidden();
  expect(problems).toEqual([]);
});

test("the Redocly references work offline, and show no sample beside another's example", slow, async () => {
  const root = await hostStatically();
  const { page, problems } = await openPage();
  const shows = (text: string | RegExp) =>
    expectPage(page.locator('body')).toContainText(text, { useInnerText: true, timeout: 30_000 });
  await page.goto(root);
  await page.getByText('Redocly references').click();
  await page.getByRole('link', { name: 'Brainfish over MCP, with OAuth 2.1' }).click();
  await shows('No token is stored');
  await page.goto(pathToFileURL(onSite('sandbox-api.html')).href);
  await shows('They take no credential');

  await page.goto(`${root}brainfish-api.html#/documents/getdocument`);
  await page.getByRole('button', { name: 'curl' }).first().click();
  await page.getByRole('menuitem', { name: 'JavaScript' }).click();
  await shows('client.getDocument(');

  await page.goto(`${root}orchestration-api.html#/mcp-servers/updatemcpserver`);
  await shows(/Example: Clear its headers\s+(?:(?!Example:).)*?\/tickets \\.*?'\{"headers": null\}'/s);
  const panel = page.locator('.panel-request-samples', { hasText: 'is_enabled' }).first();
  await panel.getByText('Disable it').click();
  await page.getByText('Clear its headers', { exact: true }).last().click();
  await expectPage(page.locator('.panel-request-samples', { hasText: '"headers": null' })).not.toContainText(
    'is_enabled',
  );
  await page.locator('a[href$="operations/updateMcpServer.html"]').click();
  await expectPage(page).toHaveURL(`${root}operations/updateMcpServer.html`);
  expect(problems).toEqual([]);
});
