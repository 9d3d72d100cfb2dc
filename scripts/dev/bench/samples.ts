import type { HttpMethod } from '../../../openapi/lib/document.ts';
import { apiNames, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { listOperations, type Operation } from '../../../openapi/lib/operations.ts';
import { sampleHeaders, sampleRequest } from '../../../openapi/lib/samples.ts';

/** What replaces a part of an operation's sample. */
export interface Changes {
  parameters?: Record<string, string>;
  body?: object | undefined;
  token?: string;
}

export interface Sample {
  operation: Operation;
  parameters: Record<string, string>;
  method: Uppercase<HttpMethod>;
  path: string;
  headers: Record<string, string>;
  body: string | undefined;
}

const known = apiNames.map(loadSpec).flatMap((spec) => listOperations(spec).map((operation) => ({ spec, operation })));

/** Those of both APIs, but for the MCP proxy's, whose time is another server's. */
export const operations = known.map(({ operation }) => operation).filter((operation) => !operation['x-passthrough']);

/** The docs' sample of an operation, which works on the demo data. */
export function sample(operationId: string, changes: Changes = {}): Sample {
  const found = known.find(({ operation }) => operation.operationId === operationId);
  if (!found) throw new Error(`No spec has the operation ${operationId}`);
  const { spec, operation } = found;
  const { parameters, path, headers, body } = sampleRequest(spec, operation, changes.parameters);
  return {
    operation,
    parameters,
    method: operation.method.toUpperCase() as Uppercase<HttpMethod>,
    path,
    headers: {
      ...sampleHeaders(spec, operation, changes.token),
      ...headers,
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(changes.body ?? body),
  };
}

const articleText = 'Open Settings, choose Security, and follow the link that we send you. '.repeat(14);

/** Bodies that differ with a count. The sample's own would change nothing the second time, or be refused. */
export const changingBodies: Record<string, (count: number) => object> = {
  createMcpServer: (count) => ({ name: `wiki-${count}`, url: 'https://mcp.example.com/wiki' }),
  updateMcpServer: (count) => ({ args: [`--revision=${count}`] }),
  updateDocument: (count) => ({ text: `${articleText}Revision ${count}.` }),
  suggestDocumentChanges: (count) => ({ text: `${articleText}Suggestion ${count}.` }),
  generateArticleSuggestion: (count) => ({ content: `The password reset link lasts ${count} minutes.` }),
  syncCatalogContent: (count) => ({ files: [{ url: 'news', title: 'News', content: `${articleText}${count}` }] }),
};
