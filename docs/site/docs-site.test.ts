import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { sampleUrl } from '../../openapi/lib/samples.ts';
import { brainkit, runProcess, startBrainkit } from '../../scripts/test/support/cli.ts';
import { onSite, sitePages } from '../../scripts/test/support/docs-site.ts';
import { serve } from '../../server/test/support/servers.ts';
import { listNames } from './known.ts';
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

test('no page has an id twice, which would send a link to the wrong place', () => {
  const repeated = sitePages().flatMap((page) => {
    const ids = [...read(page).matchAll(/ id="([^"]*)"/g)].map(([, id]) => id);
    return ids.filter((id, place) => ids.indexOf(id) !== place).map((id) => `${page}#${id}`);
  });
  expect(repeated).toEqual([]);
});

test('the generated lists have every command and flag that --help prints, and the limits of the specs', async () => {
  const help = async (...words: string[]) => (await brainkit([...words, '--help'])).stdout;
  const names = (await help()).split('Commands:')[1].match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(names).toContain('verify');
  for (const name of names) expect(read('commands/index.md')).toContain(`commands/${name}.html`);
  for (const words of [['verify'], ['mcp', 'apply']])
    for (const flag of (await help(...words)).match(/(?<=^ {2})--[a-z-]+/gm))
      expect(read(`commands/${words[0]}.md`)).toMatch(RegExp(`</span>\`${flag}[ \`]`));
  expect(read('commands/verify.md')).toContain('Exit codes: 0');
  expect(read('reference/limits.md')).toContain('2 MB. `syncCatalogContent` takes 50 MB.');
  expect(read('reference/limits.md')).toContain('| `limit` | 1 to 25 | `searchDocuments` |');
  expect(read('reference/sandbox-options.md')).toContain('| `delayMs` | integer · 0 to 600,000');
  expect(read('reference/seed-fields.md')).toContain('| `teams` | object[] · [Team](#team)');
});

test('what a guide writes for a reader on GitHub is a link to the generated list on the site', () => {
  const program = new Command('brainkit');
  program.command('verify');
  program.command('mcp').command('apply');
  const { commands } = program;
  for (const [written, address] of [
    ['brainkit verify --help', 'commands/verify.html'],
    ['brainkit mcp apply --help', 'commands/mcp.html#brainkit-mcp-apply'],
    ['/docs/reference/limits.html', 'reference/limits.html'],
  ])
    expect(new Map(listNames(commands)).get(written)).toBe(address);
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
