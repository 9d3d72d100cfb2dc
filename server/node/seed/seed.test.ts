import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { cliPath, startProcess } from '../../../scripts/test/support/cli.ts';
import { sandbox } from '../../test/support/sandbox.ts';
import { inCollection, seedOf } from '../../test/support/seeds.ts';
import { scratchFolder, serveFolder } from '../../test/support/servers.ts';

const yaml = `teams:
  - name: Acme
    tokens: [{ token: bf_api_acme }]
    collections:
      - name: 1.10
        description: 2024-01-02
        icon: 007
        documents:
          - title: true
            text: |
              One
              Two
`;
const collection = { name: '1.10', description: '2024-01-02', icon: '007' };
const documents = [{ title: 'true', text: 'One\nTwo\n' }];
const json = {
  teams: [{ name: 'Acme', tokens: [{ token: 'bf_api_acme' }], collections: [{ ...collection, documents }] }],
};

test.each([
  ['YAML with unquoted text', yaml],
  ['YAML with a BOM and CRLF', `\ufeff${yaml.replaceAll('\n', '\r\n')}`],
  ['YAML 1.1', `%YAML 1.1\n---\n${yaml}`],
  ['JSON with tabs', JSON.stringify(json, null, '\t')],
  ['JSON with a BOM and CRLF', `\ufeff${JSON.stringify(json, null, 2).replaceAll('\n', '\r\n')}`],
])('%s loads as it was typed', async (_, text) => {
  const { brainfish } = await sandbox({ seed: seedOf(text) });
  expect((await brainfish.listCollections()).data).toMatchObject([collection]);
  const [{ id }] = (await brainfish.listDocuments()).data;
  expect((await brainfish.getDocument({ id })).data).toMatchObject(documents[0]);
});

test('a folder gives a document for each Markdown file, titled by front matter, heading or name', async () => {
  const files = {
    'docs/a.md': '\ufeff# From a heading\r\n\r\nText\r\n',
    'docs/deep/b.MD': '---\ntitle: 1.10\n---\n\nText\n',
    'docs/by-name.markdown': 'Text\n',
    'docs/.hidden/c.md': 'No',
    'docs/logo.png': 'No',
  };
  const { brainfish } = await sandbox({ seed: seedOf(inCollection('folder: docs'), files) });
  const { data } = await brainfish.listDocuments({ sort: 'title', direction: 'ASC' });
  expect(data.map(({ title }) => title)).toEqual(['1.10', 'by-name', 'From a heading']);
  for (const { id } of data) expect((await brainfish.getDocument({ id })).data.text).toBe('Text\n');
});

const inOrchestration = (fields: string) =>
  `groups:\n  - name: G\n    orchestrations:\n      - name: O\n        ${fields}\n`;
const id = '00000000-0000-4000-8000-000000000001';

test.each([
  ['', '1:1: the file must be an object'],
  ['// canary\n{}', '1:1: A comment must start with #'],
  ['groups:\n  - nmae: G\n', '2:5: groups[0].nmae: is not a known field'],
  ['groups:\n  - name: G\n    name: H\n', '3:5: Map keys must be unique'],
  ['groups:\n\t- name: G\n', '2:1: Tabs are not allowed'],
  ['groups: [{ name: G, tokens: [{ token: "canary }] }]', 'Missing closing'],
  ['groups: [{ name: G, tokens: [{ token: canary }, { token: canary }] }]', 'groups[0].tokens[1]: is used earlier'],
  [`groups:\n  - { name: G, id: ${id} }\n  - { name: H, id: ${id} }`, '3:16: groups[1].id: is used earlier'],
  [
    inOrchestration('mcp_servers: [{ name: a, url: "http://canary.example.com" }]'),
    '5:23: groups[0].orchestrations[0].mcp_servers[0]: url must use https',
  ],
  [inOrchestration('mcp_servers: [{ name: a, command: a, env: { K: "canary ${NONE}" } }]'), 'env.K refers to a secret'],
  [inOrchestration('secrets: { KEY: }'), 'secrets.KEY: must be a string'],
  [inOrchestration('secrets: { KEY: !canary x }'), 'Unresolved tag'],
  [inOrchestration('secrets: { KEY: *canary }'), 'alias'],
  [inOrchestration(`members: [${id}]`), 'members[0]: Agent not found'],
  ['teams:\n  - name: A\n    collections:\n      - name: C\n        color: #FF5733\n', 'Quote text that starts with #'],
  [inCollection('file: gone.md'), '7:13: teams[0].collections[0].documents[0]: Cannot read'],
  [inCollection('{ file: a.md, text: b }'), 'gives its content twice'],
  [inCollection('{ text: a, nest: false }'), 'nest: can go only with folder'],
  [inCollection('{ text: a, publish: yes }'), 'publish: must be a boolean'],
  ['teams: &loop [*loop]', 'alias'],
  ['teams:\n  - name:\u00a0canary\n    agentKeys: [a]\n', '2:1: This line has a no-break'],
  ['teams:\n  - name:\u00a0canary\n', '2:1: This line has a no-break'],
  ['teams:\u00a0\n  - name: canary\n', '1:1: This line has a no-break'],
  ['teams:\n  - name: A\n\u00a0\u00a0\u00a0\u00a0agentKeys: [canary]\n', '3:1: This line has a no-break'],
  ['{"teams":\u00a0[]}', '1:1: This line has a no-break'],
  ['```yaml\nteams:\n  - name: canary\n```\n', '1:1: A Markdown code fence'],
  ['```json\n{"teams": []}\n```\n', '1:1: A Markdown code fence'],
  ['teams:\n  - name: canary\n```\n', '3:1: A Markdown code fence'],
  [inCollection('folder: "pages\\sub"'), 'Use single quotes, or / in a path'],
  [inCollection('folder: "pages\\new"'), 'starts an escape. Use /'],
  [inCollection('folder: gone'), 'gone: it does not exist'],
  [Buffer.from('teams: []', 'utf16le').swap16().fill(0xff, 0, 1), 'not valid for encoding utf-8'],
])('the seed %j is refused: %s', async (text, reason) => {
  const seed = seedOf(text);
  const { message } = await sandbox({ seed }).catch((error) => error);
  expect(message).toContain(seed);
  expect(message).toContain(reason);
  expect(message).not.toMatch(/canary|\n/);
});

test('a wrong seed loads nothing, and no seed overwrites a store', async () => {
  const folder = scratchFolder();
  await expect(serveFolder(folder, { seedPath: seedOf(inCollection('file: gone.md')) })).rejects.toThrow('Cannot read');
  const first = await serveFolder(folder, { seedPath: seedOf(yaml) });
  expect([first.seeded, await first.accepts('t'), await first.accepts('bf_api_acme')]).toEqual([true, false, true]);
  await first.close();
  const second = await serveFolder(folder, { seedPath: seedOf(inCollection('text: a')) });
  expect([second.seeded, await second.accepts('t'), await second.accepts('bf_api_acme')]).toEqual([false, false, true]);
});

test("the manual's seed loads", async () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync(packagePath('docs', 'seeds.md'), 'utf8'));
  const { brainbase, brainfish } = await sandbox({ seed: seedOf(text, { 'articles/news.md': '# News' }) });
  const { servers } = await brainbase.getManifest({ agent_id: '11111111-1111-4111-8111-111111111111' });
  expect(servers.map(({ name }) => name)).toEqual(['brainbase_github', 'wiki']);
  expect((await brainfish.searchDocuments({ query: 'news' })).data).toHaveLength(2);
});

test.each([
  ['---\n---\n# T\nOne\n\n---\nTwo', { title: 'T', text: 'One\n\n---\nTwo' }],
  ['---\nA rule opens this.\n\n---\nMore', { title: 'a', text: '---\nA rule opens this.\n\n---\nMore' }],
  ['--- \ntitle: T\n--- \nText', { title: 'T', text: 'Text' }],
  ['---\ndraft: true\n---\nText', { publishedAt: null }],
  ['---\npublished: False\n---\nText', { publishedAt: null }],
])('the Markdown %j loads as %j', async (markdown, expected) => {
  const { brainfish } = await sandbox({ seed: seedOf(inCollection('file: a.md'), { 'a.md': markdown }) });
  const [{ id }] = (await brainfish.listDocuments()).data;
  expect((await brainfish.getDocument({ id })).data).toMatchObject(expected);
});

test('broken front matter names its file and line', async () => {
  const seed = seedOf(inCollection('file: a.md'), { 'a.md': '---\ntitle: How to: reset\n---\n' });
  await expect(sandbox({ seed })).rejects.toThrow(/a\.md: line 2 of its front matter/);
});

test('in a store of two documents, an exact match still scores well', async () => {
  const { brainfish } = await sandbox({
    seed: seedOf(inCollection('title: Reset your password\n          - title: Billing')),
  });
  expect((await brainfish.searchDocuments({ query: 'reset password' })).data[0].percent).toBeGreaterThanOrEqual(50);
});

test.each([
  ['a text', 'text: &shared Hello', 'text: *shared', 120],
  ['a number that is meant as text', 'title: &shared 1.10', 'title: *shared', 120],
  ['a mapping', '&shared { text: Hello, publish: false }', '{ <<: *shared, title: Copy }', 500],
])('one anchor on %s can be used many times', async (_, anchor, use, times) => {
  const entries = [anchor, ...Array(times).fill(use)].join('\n          - ');
  const { brainfish } = await sandbox({ seed: seedOf(inCollection(entries)) });
  expect((await brainfish.listDocuments()).pagination.total).toBe(times + 1);
});

const levels = (line: (level: number) => string) => Array.from({ length: 30 }, (_, level) => line(level)).join('\n');

test.each([
  ['lists', `a0: &a0 x\n${levels((n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`)}`],
  ['merges', `a0: &a0 { k: x }\n${levels((n) => `a${n + 1}: &a${n + 1} { <<: [*a${n}, *a${n}] }`)}`],
  ['a long text', `a: &a ${'x'.repeat(100_000)}\nb: [${Array(1000).fill('*a')}]`],
  ['a long list', `a: &a [${Array(5000).fill(1)}]\nb: [${Array(1000).fill('*a')}]`],
])('an expansion bomb of %s is refused at its line', async (_, text) => {
  await expect(sandbox({ seed: seedOf(text) })).rejects.toThrow(/yaml:\d+:\d+: With its aliases written out/);
});

const largeJson = (count: number, length: number) => {
  const files = Array.from({ length: count }, (_, n) => ({ url: `${n}`, title: 'T', content: '.'.repeat(length) }));
  const catalogs = [{ name: 'Large', source: 'cms', files }];
  return JSON.stringify({ teams: [{ name: 'A', tokens: [{ token: 't' }], catalogs }] });
};

test('an 18 MB JSON seed loads under a 512 MB heap', { timeout: 120_000 }, async () => {
  const seed = seedOf(largeJson(180, 100_000));
  const args = ['--max-old-space-size=512', cliPath, 'serve', '--sandbox', '--port=0', `--seed=${seed}`];
  const response = await fetch(`${(await startProcess(args)).url}/v1/catalogs`, {
    headers: { authorization: 'Bearer t' },
  });
  expect((await response.json()).data).toMatchObject([{ contentCount: 180 }]);
});

test.each([
  ['a wrong field', (json) => json.replace('"source"', '"sauce"'), 'catalogs[0].sauce: is not a known field'],
  ['a repeated key', (json) => json.replace('"name":"A"', '"name":"A","name":"canary"'), 'the same key twice'],
  ['a comment', (json) => `# canary\n${json}`, 'characters in double quotes, so it must be JSON'],
  ['deep nesting', () => `${'['.repeat(300_000)}${']'.repeat(300_000)}`, 'nested too deeply'],
  ['many tokens', () => `teams: [${'canary,'.repeat(300_000)}]`, 'more than 500,000 tokens, so it must be JSON'],
])('a large seed with %s is refused', async (_, change, reason) => {
  const { message } = await sandbox({ seed: seedOf(change(largeJson(4, 1_000_000))) }).catch((error) => error);
  expect(message).toContain(reason);
  expect(message).not.toContain('canary');
});

test('a seed with 200,000 errors is refused for its first', async () => {
  const children = Array(200_000).fill({ title: 1 });
  const seed = { teams: [{ name: 'A', collections: [{ name: 'A', documents: [{ children }] }] }] };
  await expect(sandbox({ seed: seedOf(JSON.stringify(seed)) })).rejects.toThrow('children[0].title: must be a string');
});
