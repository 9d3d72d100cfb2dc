import { expectTypeOf, test } from 'vitest';
import { createOrchestrationClient, isApiError, type OrchestrationSchemas } from '../index.ts';

const client = createOrchestrationClient({ token: 't', baseUrl: 'http://127.0.0.1:1' });
const orchestration_id = 'id';

test('arguments and results come from the spec', async () => {
  const server = await client.createMcpServer({ orchestration_id, name: 'wiki' });
  expectTypeOf(server).toEqualTypeOf<OrchestrationSchemas['McpServer']>();
  expectTypeOf(server).not.toHaveProperty('env');
  expectTypeOf(client.deleteMcpServer).returns.resolves.toBeUndefined();
  client.listAgents();
  // @ts-expect-error name is required
  client.createMcpServer({ orchestration_id });
  // @ts-expect-error the path parameter is required
  client.listMcpServers({});
  // @ts-expect-error is_enabled cannot be null
  client.updateMcpServer({ orchestration_id, name: 'wiki', is_enabled: null });
  // @ts-expect-error no such field
  client.createMcpServer({ orchestration_id, name: 'wiki', enviroment: {} });
});

test('isApiError narrows, and knows the codes', () => {
  const error: unknown = undefined;
  if (isApiError(error, 'invalid_name')) expectTypeOf(error.code).toEqualTypeOf<'invalid_name'>();
  if (isApiError(error, 404)) expectTypeOf(error.status).toEqualTypeOf<404>();
  // @ts-expect-error a misspelt code
  isApiError(error, 'invalid_nam');
});

test('one code ruled out leaves the others', () => {
  const error: unknown = undefined;
  if (isApiError(error) && !isApiError(error, 404)) expectTypeOf(error.status).toEqualTypeOf<number>();
});
