import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/package-path.ts';
import { sandbox } from './support/sandbox.ts';
import { scratchFolder, serveFolder } from './support/servers.ts';

function seedOf(seed: string | Buffer, files: Record<string, string> = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries({ 'seed.yaml': seed, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return join(folder, 'seed.yaml');
}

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

const inCollection = (entry: string) =>
  `teams:\n  - name: A\n    tokens: [{ token: t }]\n    collections:\n      - name: C\n        documents:\n          - ${entry}\n`;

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
  [inCollection('{ text: a, publish: yes }'), 'publish: must be a boolean'],
  ['teams: &loop [*loop]', 'alias'],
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
