import { type BrainfishClientOptions, createBrainfishClient } from '../../index.ts';
import { type Step, stub } from './stub.ts';

export async function brainfishOn(steps: Step[], options: Partial<BrainfishClientOptions> = {}) {
  const server = await stub(...steps);
  const client = createBrainfishClient({ token: 'bf_api_x', agentKey: 'agent_x', baseUrl: server.baseUrl, ...options });
  return { ...server, client };
}
