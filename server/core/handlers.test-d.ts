import { expectTypeOf, test } from 'vitest';
import type { operations } from '../../sdk/generated/orchestration/schema.ts';
import type { Handlers } from './handlers.ts';

type All = Handlers<operations, unknown>;

test('a missing handler does not compile', () => {
  expectTypeOf<Omit<All, 'deleteMcpServer'>>().not.toExtend<All>();
});

test('a wrong status or body does not compile', () => {
  expectTypeOf(async () => ({ status: 204 as const })).toExtend<All['deleteMcpServer']>();
  expectTypeOf(async () => ({ status: 200 as const })).not.toExtend<All['deleteMcpServer']>();
  expectTypeOf(async () => ({ status: 200 as const, body: { enabled: true } })).not.toExtend<All['listMcpServers']>();
});
