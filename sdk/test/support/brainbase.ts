import { type ClientOptions, createOrchestrationClient } from '../../index.ts';
import { type Step, stub } from './stub.ts';

export const orchestration_id = '00000000-0000-4000-8000-000000000101';
export const token = 'bbpat_very_secret';

export async function brainbaseOn(steps: Step[], options: Partial<ClientOptions> = {}) {
  const server = await stub(...steps);
  const client = createOrchestrationClient({ token, baseUrl: server.baseUrl, retry: { baseDelayMs: 1 }, ...options });
  return { ...server, client };
}
