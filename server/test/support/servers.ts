import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createBrainfishClient, createOrchestrationClient } from '../../../sdk/index.ts';
import { type ServerOptions, startReferenceServer } from '../../node/start.ts';

export const demoId = (number: number) => `00000000-0000-4000-8000-000000000${String(number).padStart(3, '0')}`;
export const orchestration_id = demoId(101);
export const serversPath = `/v2/orchestrations/${orchestration_id}/mcp-servers`;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'brainkit-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function clientsOf(baseUrl: string) {
  return {
    brainbase: createOrchestrationClient({ baseUrl, token: 'bbpat_demo_publish', retry: false }),
    brainfish: createBrainfishClient({
      baseUrl,
      token: 'bf_api_demo',
      agentKey: 'agent_demo',
      retry: false,
      pacing: false,
    }),
    brainbaseAs: (token: string) => createOrchestrationClient({ baseUrl, token, retry: false }),
  };
}

/** A sandbox, unless the options say otherwise. It stops when the test ends. */
export async function serve(options: Partial<ServerOptions> = {}) {
  const server = await startReferenceServer({ location: { kind: 'memory' }, ...options });
  onTestFinished(() => server.close());
  return { ...server, ...clientsOf(server.url) };
}

export function serveFolder(path: string, options: Partial<ServerOptions> = {}) {
  return serve({ location: { kind: 'folder', path }, ...options });
}
