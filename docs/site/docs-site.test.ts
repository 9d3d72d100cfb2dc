import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { sampleUrl } from '../../openapi/lib/samples.ts';
import { runProcess, startBrainkit } from '../../scripts/test/support/cli.ts';
import { onSite, sitePages } from '../../scripts/test/support/docs-site.ts';
import { serve } from '../../server/test/support/servers.ts';
import { placedRules } from './pages/rules.ts';

const read = (file: string) => readFileSync(onSite(file), 'utf8');

test('every link of the pages and of llms.txt is relative, and leads somewhere', () => {
  const pages = new Map(sitePages().map((page) => [page, read(page)]));
  const linksOf = (file: string, pattern: RegExp) =>
    [...new Set([...read(file).matchAll(pattern)].map(([, href]) => href))].map((href) => [file, href]);
  const links = [
    ...sitePages().flatMap((page) => linksOf(page, / (?:href|src)="((?!https:|data:)[^"]*)"/g)),
    ...linksOf('llms.txt', /\]\((.*?)\)/g),
  ];
  const broken = links.filter(([page, href]) => {
    const [file, anchor] = href.split('#');
    const target = file ? posix.join(posix.dirname(page), file) : page;
    if (file.startsWith('/') || !(pages.has(target) || existsSync(onSite(target)))) return true;
    return anchor && !pages.get(target)?.includes(`id="${anchor}"`);
  });
  expect(links.length).toBeGreaterThan(1000);
  expect(broken).toEqual([]);
});

test("a rule names operations that exist, and shows on each one's page with its source", () => {
  const rules = placedRules();
  expect(rules.filter(({ operationIds }) => operationIds.length > 0).length).toBeGreaterThan(200);
  for (const { id, operationIds } of rules)
    for (const operationId of operationIds) expect(read(`operations/${operationId}.html`)).toContain(`id="${id}"`);
  expect(read('operations/updateMcpServer.html')).toMatch(
    /id="orchestration.update.partial">.*?Orchestration Tools guide/,
  );
});

test('a server puts its own address in the samples, and has a not-found page', async () => {
  const [own, published] = await Promise.all([
    serve(),
    serve({ publicUrl: 'https://kit.example.com', allowDemoCredentials: true }),
  ]);
  const textOf = async ({ url }, page: string) => (await fetch(`${url}/docs/${page}`)).text();
  for (const page of [
    '',
    'operations/listAgents.html',
    'operations/listAgents.md',
    'errors/forbidden.html',
    'mcp-api.html',
  ]) {
    expect(await textOf(own, page), page).toContain(own.url);
    expect(await textOf(published, page), page).toContain('https://kit.example.com');
  }
  expect(await textOf(own, 'operations/listAgents.html')).not.toContain(sampleUrl);
  expect((await fetch(`${own.url}/docs`, { redirect: 'manual' })).headers.get('location')).toBe('/docs/');

  const missing = await fetch(`${own.url}/docs/operations/none.html`, { headers: { accept: 'text/html' } });
  expect([missing.status, await missing.text()]).toEqual([404, expect.stringContaining('Page not found')]);
});

test("the mock page's commands give what it says", async () => {
  const { url } = await startBrainkit(['mock']);
  const commands = [
    ...readFileSync(packagePath('docs', 'mock.md'), 'utf8').matchAll(/^(curl (?:.*\\\n)*.*)\n# (.*)$/gm),
  ];
  expect(commands.length).toBeGreaterThan(3);
  for (const [, command, printed] of commands) {
    const { stdout } = await runProcess('sh', ['-c', command.replace('http://127.0.0.1:4010', url)]);
    expect(stdout).toContain(printed.replaceAll('…', ''));
  }
});
