import { readFileSync } from 'node:fs';
import { expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { listErrors } from '../../openapi/lib/errors.ts';
import { apiNames, loadSpec } from '../../openapi/lib/node/specs.ts';
import { listOperations } from '../../openapi/lib/operations.ts';
import { successNames } from '../../scripts/dev/build/named-examples.ts';
import { onSite, sitePages } from '../../scripts/test/support/docs-site.ts';
import { openSite } from './test/open-site.ts';

/** Runs in the page. It works the page's own controls, which is many times quicker from inside than through the driver. */
async function runEverySample() {
  const pause = () => new Promise((resume) => setTimeout(resume));
  const until = async (isDone) => {
    while (!isDone()) await pause();
  };
  const runs = [];
  for (const sample of document.querySelectorAll('.sample[data-status]')) {
    document.querySelector(`.choices a[href="#${sample.closest('.example')?.id}"]`)?.click();
    for (const language of sample.querySelectorAll('.language')) {
      language.click();
      document.querySelector('.reset').click();
      await until(() => document.querySelector('.reset.fresh') && !sample.querySelector('.outcome > *'));
      sample.querySelector('.run').click();
      await until(() => sample.querySelector('.outcome > *'));
      const [stated, got, failure] = ['.stated .status', '.exchange.main .status', '.failed'].map(
        (selector) => sample.querySelector(selector)?.textContent,
      );
      const name = [sample.closest('.example')?.id, language.textContent].filter(Boolean).join(' ');
      runs.push({ name, stated, got, failure, isShown: sample.checkVisibility() });
    }
  }
  return runs;
}

test('every sample and every error button gives, after a reset, the status that its page states', {
  timeout: 900_000,
}, async () => {
  const { page, problems, root, requested, button, answer } = await openSite('operations/listAgents.html');
  await button('Run').click();
  await answer.waitFor({ timeout: 60_000 });
  const runs = [];
  for (const path of sitePages().filter((file) => readFileSync(onSite(file), 'utf8').includes(' data-status="'))) {
    await page.goto(root + path);
    runs.push(...(await page.evaluate(runEverySample)).map((run) => ({ path, ...run })));
  }

  expect(runs.filter(({ stated, got, failure, isShown }) => got !== stated || failure || !isShown)).toEqual([]);
  const specs = apiNames.map(loadSpec);
  const served = specs.flatMap(listOperations).filter(({ path }) => !path.includes('/proxy/'));
  expect(runs.map(({ path, name }) => `${path} ${name}`)).toEqual(
    expect.arrayContaining([
      ...served.flatMap((operation) =>
        successNames(operation).flatMap((name) =>
          ['curl', 'SDK'].map((language) => `operations/${operation.operationId}.html example-${name} ${language}`),
        ),
      ),
      ...listOperations(loadSpec('sandbox')).map(({ operationId }) => expect.stringContaining(`/${operationId}.html`)),
      'sandbox.html curl',
    ]),
  );
  const buttons = runs.map(({ path, got }) => `${path} ${got}`);
  for (const { name, status, causes } of specs.flatMap(listErrors))
    expect(
      buttons.filter((run) => run === `errors/${name}.html ${status}`),
      name,
    ).toHaveLength(causes.length);
  expect(requested.filter((path) => !/^(assets\/|data:)|\.html$/.test(path))).toEqual([]);
  expect(problems).toEqual([]);
});

test('a reader edits a request and runs it, its effect shows on another page, and a reset undoes it', {
  timeout: 120_000,
}, async () => {
  const { page, problems, requested, button, answer } = await openSite('operations/createCollection.html');
  const editor = page.getByRole('textbox', { name: 'Request' });
  const markup = '<img src=x onerror=alert(1)>';
  await editor.fill((await editor.inputValue()).replace(/"name": "[^"]*"/, `"name": "${markup}"`));
  expect(requested).toEqual(expect.not.arrayContaining(['assets/runner.js', 'assets/search.js']));
  await button('Run').click();
  await expectPage(answer).toContainText(`"name": "${markup}"`, { timeout: 60_000 });
  await expectPage(answer).toContainText('x-request-id');
  const created = Date.parse(/"createdAt": "(.*?)"/.exec(await answer.innerText())[1]);
  expect(Math.abs(Date.now() - created)).toBeLessThan(600_000);
  expect(await page.locator('main img').count()).toBe(0);

  await editor.fill("curl 'http://x");
  await button('Run').click();
  await expectPage(page.locator('.failed')).toContainText('quote is never closed');

  await page.getByRole('link', { name: 'List collections' }).click();
  await page.getByRole('heading', { name: 'List collections' }).waitFor();
  await button('SDK').click();
  await button('Run').click();
  await expectPage(answer).toContainText(markup, { timeout: 60_000 });
  await button('Reset sandbox').click();
  await answer.waitFor({ state: 'detached' });
  await button('Run').click();
  await expectPage(answer).toContainText('Help Center');
  await expectPage(answer).not.toContainText(markup);
  expect(problems).toEqual([]);
});

test('a sample that fails shows why, and no example response, even if it does not await the call', {
  timeout: 120_000,
}, async () => {
  const { page, problems, button, answer } = await openSite('operations/getDocument.html');
  const example = page.locator('.example:visible');
  const [failure, printed] = [example.locator('.failed'), example.locator('.printed')];
  await expectPage(example.locator('.stated')).toContainText(
    /sandbox in this page, whatever the URL's host.*lasts in this tab/,
  );
  await button('SDK').click();
  const run = async (code: string) => {
    await page.getByRole('textbox', { name: 'Request' }).fill(`import { createBrainfishClient } from 'brainkit-sdk';
      const client = createBrainfishClient({ baseUrl: 'http://127.0.0.1:4000', token: 'bf_api_demo' });
      ${code}`);
    await button('Run').click();
    await expectPage(button('Run')).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
  };
  await expectPage(example.locator('.example-response')).toBeVisible();
  await run("'one' 'two'");
  await expectPage(failure).toContainText('SyntaxError');
  await expectPage(example.locator('.example-response')).toBeHidden();

  await run("console.log(client.getDocument({ id: 'none' }));");
  await expectPage(failure).toContainText('getDocument answered 404');
  await expectPage(answer).toContainText('GET /v1/documents/none');
  await expectPage(printed).toContainText('[Promise: await it to get its value]');

  await run('client.getDocument({});');
  await expectPage(failure).toContainText('TypeError');

  await run("client.getDocument({ id: 'none' }).withResponse().catch(({ status }) => console.log('caught', status));");
  await expectPage(printed).toContainText('caught 404');
  await expectPage(failure).toHaveCount(0);

  await run(
    '(async () => { for await (const _ of client.listCollections.all({ limit: 1 })); console.log(new Map()); })();',
  );
  await expectPage(printed).toContainText('[Map]');
  expect(problems).toEqual([]);
});

test('the chosen example is the one that is copied, and a sample that earlier runs spoiled offers a reset', {
  timeout: 120_000,
}, async () => {
  const { page, root, button, answer } = await openSite('operations/updateMcpServer.html', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByRole('link', { name: 'Clear its headers' }).click();
  await page.locator('.bar').getByRole('button', { name: 'Copy' }).click();
  await button('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/tickets \\\n.*'\{"headers": null\}'$/s);

  await page.goto(`${root}operations/createMcpServer.html#example-created_local_server`);
  for (const status of ['201', '409']) {
    await button('Run').click();
    await expectPage(answer.locator('.status')).toHaveText(status, { timeout: 60_000 });
  }
  await button('Reset and run again').click();
  await expectPage(answer).toContainText('"name": "files"');
});

test('an apostrophe in a curl sample is named as the cause, and the way out works', { timeout: 120_000 }, async () => {
  const { page, button, answer } = await openSite('operations/createCollection.html');
  const editor = page.getByRole('textbox', { name: 'Request' });
  const sample = await editor.inputValue();
  const runWith = async (name: string) => {
    await editor.fill(sample.replace(/"name": "[^"]*"/, `"name": "${name}"`));
    await button('Run').click();
  };
  for (const [name, word, written] of [
    ["Don't panic", "Don't", "Don'\\''t"],
    ["Rock'n'roll", "Rock'n", "Rock'\\''n"],
    ["Our users' guide", "users'", "users'\\''"],
  ]) {
    await runWith(name);
    await expectPage(page.locator('.failed')).toContainText(
      `The apostrophe in ${word} ends the shell's single quotes. Write ${written} to send it.`,
      { timeout: 60_000 },
    );
  }
  await runWith("Don'\\''t panic");
  await expectPage(answer).toContainText(`"name": "Don't panic"`);
});
