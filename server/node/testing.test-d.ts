import { test } from 'vitest';
import { type Seed, startServer, type TestServer } from './testing.ts';

declare const server: TestServer;

test("a fault's code and status belong to its operation", () => {
  server.fail({ operationId: 'createMcpServer', code: 'reserved_name', times: 1 });
  server.fail({ operationId: 'searchDocuments', status: 429 });
  // @ts-expect-error another operation's code
  server.fail({ operationId: 'deleteMcpServer', code: 'reserved_name' });
  // @ts-expect-error no such operation
  server.requests({ operationId: 'createServer' });
});

test("a fault's match belongs to its operation", () => {
  server.fail({ operationId: 'updateDocument', match: { id: 'a', publish: true }, status: 502 });
  server.fail({ operationId: 'createAgent', match: { mcp_servers: [{ command: 'a' }] }, gateway: 503 });
  // @ts-expect-error no such argument
  server.fail({ operationId: 'getDocument', match: { documentId: 'a' }, status: 500 });
  // @ts-expect-error it has no arguments
  server.fail({ operationId: 'validateToken', match: { id: 'a' }, status: 500 });
  // @ts-expect-error the wrong type
  server.fail({ operationId: 'listDocuments', match: { limit: true }, status: 500 });
});

test('a scripted answer belongs to its operation, unless it is off contract', () => {
  server.fail({ operationId: 'deleteMcpServer', respond: { status: 204 } });
  server.fail({ operationId: 'getAgent', respond: { status: 404, body: { detail: 'Gone' } } });
  server.fail({ operationId: 'generateAnswer', respond: { status: 200, body: [{ type: 'start' }] }, chunkDelayMs: 1 });
  server.fail({ operationId: 'generateAnswer', respond: { status: 200, body: { data: { answer: 'a' } } } });
  server.fail({ operationId: 'getAgent', respond: { status: 418, body: 'a' }, offContract: true });
  // @ts-expect-error no such status
  server.fail({ operationId: 'getAgent', respond: { status: 418, body: { detail: 'Gone' } } });
  // @ts-expect-error another status's body
  server.fail({ operationId: 'getAgent', respond: { status: 200, body: { detail: 'Gone' } } });
  // @ts-expect-error a 204 has no body
  server.fail({ operationId: 'deleteMcpServer', respond: { status: 204, body: {} } });
  // @ts-expect-error no such event
  server.fail({ operationId: 'generateAnswer', respond: { status: 200, body: [{ type: 'text' }] } });
  // @ts-expect-error it has no stream
  server.fail({ operationId: 'getAgent', chunkDelayMs: 1 });
});

test('a seed is typed', () => {
  const collections = [{ generate: 3 }, { name: 'C', documents: [{ generate: 500 }] }];
  const seed: Seed = { teams: [{ name: 'A', collections }] };
  startServer({ seed });
  // @ts-expect-error a collection needs a name
  startServer({ seed: { teams: [{ name: 'A', collections: [{ icon: 'a' }] }] } });
});
