import { test } from 'vitest';
import type { TestServer } from '../../server/testing.ts';

declare const server: TestServer;

test("a fault's code and status belong to its operation", () => {
  server.fail({ operationId: 'createMcpServer', code: 'reserved_name', times: 1 });
  server.fail({ operationId: 'searchDocuments', status: 429 });
  // @ts-expect-error another operation's code
  server.fail({ operationId: 'deleteMcpServer', code: 'reserved_name' });
  // @ts-expect-error no such operation
  server.requests({ operationId: 'createServer' });
});
