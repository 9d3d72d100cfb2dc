import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { scratchFolder, serve } from '../../test/support/servers.ts';

test("the docs' Claude Desktop entry reaches the tools through mcp-remote", { timeout: 180_000 }, async () => {
  const { url } = await serve();
  const docs = readFileSync(packagePath('docs', 'mcp.md'), 'utf8');
  const [, snippet] = /### Claude Desktop.*?```json\n(.*?)```/s.exec(docs);
  const { command, args, env } = JSON.parse(snippet.replace('http://127.0.0.1:4000', url)).mcpServers.brainfish;
  const cwd = scratchFolder();
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  const environment = { ...process.env, ...env, MCP_REMOTE_CONFIG_DIR: cwd };
  // npx may first have to fetch the package.
  await client.connect(new StdioClientTransport({ command, args, cwd, env: environment, stderr: 'ignore' }), {
    timeout: 150_000,
  });

  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('brainfish_search_documents');
  const answered = await client.callTool({ name: 'brainfish_generate_answer', arguments: { query: 'invoices' } });
  expect(answered.structuredContent.citations[0].title).toBe('Download invoices');
});
