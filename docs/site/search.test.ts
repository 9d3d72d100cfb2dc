import { readFileSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { expect, test } from 'vitest';
import { onSite } from '../../scripts/test/support/docs-site.ts';
import { searcher } from './browser/search/engine.ts';

const entries = JSON.parse(readFileSync(onSite('assets/search.js'), 'utf8').replace(/^.*?= |;\n$/g, ''));
const find = searcher(entries);
const pagesFor = (query: string) => find(query).map(({ url }) => url.replace(/\.html.*/, ''));

// The ranking was tuned on these, so they guard it and do not measure it.
const queriesByPage = {
  'apis/brainfish': ['brainfish endpoints'],
  'apis/orchestration': ['brainbase api reference'],
  architecture: ['architecture overview'],
  brainfish: ['vector search', 'embeddings openai', 'semantic search'],
  changelog: ['upgrade from 0.1', 'release notes'],
  'commands/docs': ['host the docs'],
  'commands/index': ['list of cli commands', 'cli help'],
  contributing: ['how to contribute'],
  errors: ['error codes list'],
  'errors/body_too_large': ['payload too large'],
  'errors/forbidden': ['forbidden'],
  'errors/invalid_value': ['400 bad request'],
  'errors/mcp_server_unreachable': ['bad gateway'],
  'errors/rate_limit_exceeded': ['429 error', 'too many requests'],
  'errors/scoped_mcp_server_exists': ['duplicate server name'],
  frontend: ['run in docker', 'cors error in browser', 'playwright e2e tests', 'storybook mock'],
  'function-calling': ['openai function calling', 'vercel ai sdk tools', 'langchain tools'],
  'in-process': ['msw handlers'],
  index: ['getting started with brainkit', 'what is brainkit', 'quickstart guide', 'npm install'],
  mcp: ['connect cursor', 'claude desktop config', 'use with vscode', 'add brainfish to claude code'],
  mock: ['return a specific status code from the mock', 'make the mock return empty list', 'prefer header', 'prism'],
  'operations/acceptSuggestion': ['approve a suggested edit'],
  'operations/addMember': ['add agent to orchestration'],
  'operations/createAgent': ['create a new agent'],
  'operations/createCollection': ['make a new folder', 'create category'],
  'operations/createDocument': [
    'create article',
    'write a new help doc',
    'add a page to the knowledge base',
    'new article',
  ],
  'operations/createMcpServer': ['add mcp server to orchestration', 'register a tool server'],
  'operations/createOrchestration': ['create workflow'],
  'operations/deleteAgent': ['delete an agent'],
  'operations/deleteCollection': ['remove a category'],
  'operations/deleteDocument': ['delete a help article', 'trash an article'],
  'operations/deleteMcpServer': ['remove mcp server'],
  'operations/generateFollowUps': ['follow up questions'],
  'operations/getDocument': ['fetch single article by id'],
  'operations/getSession': ['get conversation transcript'],
  'operations/listCollections': ['list categories'],
  'operations/listDocuments': ['get all articles'],
  'operations/listMcpServers': ['list mcp servers'],
  'operations/moveDocument': ['move article to another category'],
  'operations/rejectSuggestion': ['reject suggestion'],
  'operations/restoreDocument': ['undelete document'],
  'operations/searchDocuments': ['full text search api', 'find articles by keyword'],
  'operations/suggestDocumentChanges': ['propose a change to an article'],
  'operations/updateCollection': ['rename collection'],
  'operations/updateDocument': ['edit an existing article', 'update article title', 'modify doc content'],
  'operations/updateMcpServer': ['disable an mcp server', 'edit mcp server url'],
  performance: ['how fast is it', 'benchmarks'],
  sandbox: ['force an error response in tests', 'fake a rate limit', 'drop the connection'],
  sdk: ['loop through all pages of results', 'retry failed requests', 'set request timeout', 'handle exceptions'],
  seeds: ['load my own test data', 'default login credentials', 'import markdown files', 'seed database with fixtures'],
  server: ['use postgres instead of sqlite', 'back up the database', 'health check endpoint', 'self host'],
  specs: ['download openapi spec', 'swagger file', 'openapi json'],
  tools: ['which mcp tools are available'],
  'tools-pages': ['admin dashboard', 'review queue ui', 'web ui to manage agents', 'sign in to console'],
  verify: ['contract tests in CI', 'github actions', 'check my server matches the spec', 'fuzz testing'],
};

test("a newcomer's words find the right page among the first three, 19 times in 20", () => {
  const asked = Object.entries(queriesByPage).flatMap(([page, queries]) => queries.map((query) => ({ page, query })));
  const missed = asked.filter(({ page, query }) => !pagesFor(query).slice(0, 3).includes(page));
  expect(missed.length, JSON.stringify(missed)).toBeLessThanOrEqual(asked.length / 20);
});

test('a word that matches nothing changes no result', () => {
  expect(find('zzyzx retry failed requests')).toEqual(find('retry failed requests'));
  expect(find('zzyzx')).toEqual([]);
});

test('a phrase is read as one thing, and two swapped letters as one slip', () => {
  expect(pagesFor('update help article')[0]).toBe('operations/updateDocument');
  expect([pagesFor('log in')[0], pagesFor('logs')[0]]).toEqual([
    'tools-pages',
    expect.stringMatching(/^(sdk|server)$/),
  ]);
  expect(pagesFor('pagiantion')[0]).toBe('sdk');
});

test('each status finds its errors first, by its number or its phrase', () => {
  const statuses = new Set(entries.flatMap(({ kind, names }) => (kind === 'error' ? names[0] : [])));
  expect(statuses.size).toBeGreaterThan(10);
  for (const status of statuses)
    for (const query of [status, `${status} error`, `why am I getting HTTP ${status}`, STATUS_CODES[status]])
      expect(find(query)[0], query).toMatchObject({ kind: 'error', context: expect.stringContaining(status) });
});

test("the changelog and the contributors' pages come after the manual, unless they were asked for", () => {
  for (const query of ['contract tests', 'sandbox reset', 'errors', 'seed drafts']) {
    const kinds = find(query).map(({ kind }) => kind);
    expect(kinds.slice(0, 3), query).not.toContain('project');
  }
  expect(['changelog', 'add a mutation'].map((query) => pagesFor(query)[0])).toEqual(['changelog', 'contributing']);
});
