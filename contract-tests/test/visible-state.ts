import { suite } from '../index.ts';
import type { useProxiedSandbox } from './support.ts';

export const demoOrchestration = `/v2/orchestrations/${suite.demoInputs.ids.orchestration}`;

/** All that the demo's users can see, less the suite's own catalogs. */
export async function visibleState(target: ReturnType<typeof useProxiedSandbox>) {
  const reads = [
    ...['/v2/orchestrations', '/v2/agents', `${demoOrchestration}/mcp-servers`, `${demoOrchestration}/secrets`].map(
      (path) => [path, 'session_demo'],
    ),
    ...['/v1/collections', '/v1/documents?limit=100', '/v1/catalogs', '/v1/kit/suggestions'].map((path) => [
      path,
      'bf_api_demo',
    ]),
    ['/v2/orchestrations', 'bbpat_demo_outsider'],
    ['/v1/collections', 'bf_api_demo_outsider'],
    ['/sandbox/settings'],
    ['/sandbox/clock'],
  ];
  const bodies = await Promise.all(reads.map(([path, token]) => target.control('GET', path, undefined, token)));
  return bodies.map((body) => body.data?.filter(({ name }) => !/^brainkit-verify(-cms-x+)?$/.test(name)) ?? body);
}
