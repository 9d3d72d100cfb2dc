import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Page, expect as pageExpect } from '@playwright/test';
import express from 'express';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { openPage } from '../../scripts/test/support/browser.ts';
import { bundleForBrowser } from '../../scripts/test/support/bundle.ts';
import { startProcess } from '../../scripts/test/support/cli.ts';
import type { UserProject } from '../../scripts/test/support/user-project.ts';
import { listen } from '../node/express/listen.ts';
import outcome from '../test/packed/outcome.json' with { type: 'json' };
import { installSandboxProject } from '../test/packed/project.ts';

let project: UserProject;
const slow = { timeout: 300_000 };
const patienceMs = 60_000;
const eventually = pageExpect.configure({ timeout: patienceMs });
const inProject = (...parts: string[]) => join(project.cwd, ...parts);

beforeAll(() => void (project = installSandboxProject()), 900_000);
afterAll(() => project?.remove());

/** A plain static server. It records each request that reaches it. */
async function serveFiles(folder: string) {
  const requested = new Set<string>();
  const record = (request, _, next) => {
    requested.add(request.path);
    next();
  };
  const server = createServer(express().use(record, express.static(inProject(folder))));
  const { port } = await listen(server, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${port}`, requested };
}

async function visit(url: string) {
  const { page, problems } = await openPage();
  page.setDefaultTimeout(patienceMs);
  const warnings: string[] = [];
  page.on('console', (message) => ['warning', 'error'].includes(message.type()) && warnings.push(message.text()));
  // Unlike the page, its context also sees what a service worker sends.
  const origins = new Set<string>();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(url);
  return { page, problems, warnings, origins };
}

describe('a page with the sandbox alone', slow, () => {
  const bundlers = {
    Vite: () => project.run(project.bin('vite'), ['build', '--outDir=Vite'], { folder: 'page' }),
    async esbuild() {
      const args = ['main.js', '--bundle', '--outdir=esbuild'];
      const output = await project.run(packagePath('node_modules', '.bin', 'esbuild'), args, { folder: 'page' });
      copyFileSync(inProject('page', 'index.html'), inProject('page', 'esbuild', 'index.html'));
      return output;
    },
  };

  test.each(Object.keys(bundlers))('works in under 800 kB, bundled by %s with no configuration', async (name) => {
    expect(await bundlers[name]()).not.toMatch(/\[warning\]|externalized|doesn't exist at build time/i);
    const { url, requested } = await serveFiles(`page/${name}`);
    const { page, problems, warnings } = await visit(`${url}/index.html`);
    await eventually(page.getByRole('status')).toHaveText('Download invoices');
    expect([...problems, ...warnings]).toEqual([]);

    const sizes = [...requested].map((path) => gzipSync(readFileSync(inProject('page', name, path))).length);
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(`The sandbox in a page, by ${name}: ${bytes} bytes, gzipped.`);
    expect(bytes).toBeLessThan(800_000);
  });
});

test("the scenario passes through MSW's service worker, where a page's own handler wins", slow, async () => {
  mkdirSync(inProject('worker'));
  copyFileSync(inProject('page', 'index.html'), inProject('worker', 'index.html'));
  writeFileSync(
    inProject('worker', 'main.js'),
    await bundleForBrowser("import './service-worker-page.js'", project.cwd),
  );
  await project.run(project.bin('msw'), ['init', 'worker', '--no-save']);
  const { url } = await serveFiles('worker');
  const { page } = await visit(url);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.waitForFunction('window.user');

  for (const [step, expected] of Object.entries(outcome)) {
    expect.soft(await page.evaluate(`user.steps.${step}()`), step).toEqual(expected);
  }
  expect(await page.evaluate('user.override()')).toEqual([['Mine'], outcome.list]);
  expect(await page.evaluate('user.underPath()')).toBe('Birds');
  expect(await page.evaluate("fetch('/v1/other').then(({ headers }) => headers.get('x-powered-by'))")).toBe('Express');
  expect(errors).toEqual([]);
});

describe('the React example', slow, () => {
  let building: Promise<string> | undefined;

  async function openSite() {
    await (building ??= project.run('npm', ['run', 'build'], { folder: 'react' }));
    const site = await serveFiles('react/dist');
    return { ...site, ...(await visit(site.url)) };
  }

  async function createAndFindArticle(page: Page) {
    await page.getByRole('link', { name: 'New article' }).click();
    await page.getByLabel('Title').fill('Feeding llamas');
    await page.getByLabel('Text').fill('They eat **hay**.');
    await page.getByRole('button', { name: 'Publish' }).click();
    await eventually(page.getByRole('article').locator('strong')).toHaveText('hay');
    await page.getByRole('link', { name: 'Help centre' }).click();
    await page.getByLabel('Search').fill('hay');
    await eventually(page.getByRole('listitem')).toHaveText([/^Feeding llamas.*They eat hay\.$/s]);
  }

  test('creates an article and finds it, and asks the network only for its own files', async () => {
    const { page, url, requested, origins, problems, warnings } = await openSite();
    await createAndFindArticle(page);
    expect([...origins]).toEqual([url]);
    expect([...requested].filter((path) => !path.startsWith('/assets/'))).toEqual(['/', '/mockServiceWorker.js']);
    expect([...problems, ...warnings]).toEqual([]);
  });

  test('shows each state', async () => {
    const first = await openSite();
    const problems = [first.problems];
    let { page } = first;
    const answer = () => page.getByRole('region', { name: 'Answer' });
    // Each link opens in a new browser. On a reload, MSW races to update the worker that it has just unregistered.
    async function choose(name: string) {
      const link = () => page.getByRole('navigation').getByRole('link', { name });
      const opened = await visit(new URL(await link().getAttribute('href'), first.url).href);
      await page.close();
      page = opened.page;
      problems.push(opened.problems);
      await eventually(link()).toHaveAttribute('aria-current', 'true');
    }

    await choose('Loading');
    await eventually(page.getByRole('status', { name: 'Loading' })).toBeVisible();
    // A later call has been answered, and the list is still held back.
    await page.getByLabel('Search').fill('invoices');
    await eventually(page.getByRole('heading', { name: 'Results' })).toBeVisible();
    await page.getByLabel('Search').clear();
    await eventually(page.getByRole('status', { name: 'Loading' })).toBeVisible();

    await choose('Empty');
    await eventually(page.getByText('No articles yet.')).toBeVisible();

    await choose('Error');
    await eventually(page.getByRole('alert')).toHaveText('Something went wrong on our side.');

    await choose('Long list');
    await page.getByRole('button', { name: 'Show more' }).click();
    await eventually(page.getByText('50 of 500 articles')).toBeVisible();
    await eventually(page.getByRole('listitem')).toHaveCount(50);

    await choose('Slow answer');
    await eventually(answer()).not.toBeEmpty();
    const half = await answer().innerText();
    await eventually(page.getByText('Sources: Reset your password')).toBeVisible();
    const whole = await answer().innerText();
    expect(half.length).toBeLessThan(whole.length);

    await choose('Cut answer');
    await eventually(page.getByRole('alert')).toHaveText('The connection was lost.');
    expect(await answer().innerText()).toSatisfy((cut: string) => cut !== '' && cut.length < whole.length);

    expect([...problems.flat(), ...[...first.requested].filter((path) => path.startsWith('/v1/'))]).toEqual([]);
  });

  test("works on Vite's dev server", async () => {
    await project.run(project.bin('msw'), ['init', 'public', '--no-save'], { folder: 'react' });
    const options = { cwd: inProject('react'), env: { NO_COLOR: '1' } };
    const { output } = await startProcess([project.bin('vite'), '--host=127.0.0.1', '--port=0'], options);
    const url = () => /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout)?.[0] ?? '';
    await expect.poll(url, { timeout: patienceMs }).not.toBe('');
    const { page, problems, warnings } = await visit(url());
    await createAndFindArticle(page);
    expect([...problems, ...warnings, output.stderr].join('')).toBe('');
  });
});
