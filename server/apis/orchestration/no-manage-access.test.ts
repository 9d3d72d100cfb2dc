import { expect, test } from 'vitest';
import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { listOperations } from '../../../openapi/lib/operations.ts';
import { sampleRequest } from '../../../openapi/lib/samples.ts';
import { startServer } from '../../node/testing.ts';

test.for(['session_demo_viewer', 'bbpat_demo_thread', 'bbpat_demo_task'])(
  '%s gets 404 on every route',
  async (token) => {
    await using server = await startServer();
    const spec = loadSpec('orchestration');
    for (const operation of listOperations(spec)) {
      const { path, headers, body } = sampleRequest(spec, operation);
      const response = await fetch(server.url + path, {
        method: operation.method.toUpperCase(),
        headers: { ...headers, authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      expect(response.status, operation.operationId).toBe(404);
    }
  },
);
