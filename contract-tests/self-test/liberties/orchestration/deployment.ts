import { randomUUID } from 'node:crypto';
import { answers, insteadOf, jsonResponse, misstates } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { type Behaviour, bodyOf } from '../../proxy/proxy.ts';
import { atPaths, behindCdn, pathOf, together } from '../../proxy/rewrites.ts';

const unrouted = answers(404, { detail: 'Not Found' });

const featureOff: Behaviour = async (request, forward) => {
  if (request.method === 'GET') {
    const nothingInherited = { source: null, ambiguous: false, warnings: [] };
    const off = misstates('', (body) => ({ enabled: false, servers: [], ...('source' in body && nothingInherited) }));
    return off(request, forward);
  }
  // Deleting a name that nobody has runs the checks of access and scope, and changes nothing.
  const url = pathOf(request).replace(/(?<=\/mcp-servers).*/, `/${randomUUID()}`);
  const probe = await forward({ method: 'DELETE', url, text: '' });
  if (bodyOf(probe).detail !== 'MCP server not found') return probe;
  return jsonResponse(503, { detail: { code: 'orchestration_mcp_servers_disabled', message: 'The feature is off' } });
};

export const deploymentLiberties: Liberty[] = [
  liberty(
    "only the guide's five endpoints are served",
    'The orchestration guide lists five endpoints, and a server written from it needs no others.',
    '.*',
    atPaths(/^\/v2\/(?!orchestrations\/[^/]+\/mcp-servers(\/|$)|agents\/[^/]+\/mcp-servers\/inherited$)/, unrouted),
  ),
  liberty(
    'orchestrations and their secrets are served, but not agents',
    "The routes of agents are in the vendor's API reference and not in the orchestration guide.",
    '.*',
    atPaths(/^\/v2\/(kit\/|agents(?!\/[^/]+\/mcp-servers\/inherited$))/, unrouted),
  ),
  liberty(
    'agents and orchestrations are served, but not secrets',
    'The orchestration guide speaks of secrets, and names no route for them.',
    '.*',
    atPaths(/^\/v2\/(kit\/|(orchestrations|agents)\/[^/]+\/secrets)/, unrouted),
  ),
  liberty(
    'nothing is served under /v2/kit',
    'No text of the vendor has these routes.',
    '.*',
    atPaths(/^\/v2\/kit\//, unrouted),
  ),
  {
    ...liberty(
      'the feature is off',
      'The orchestration guide describes such a deployment: reads say enabled: false, and writes answer 503.',
      '.*',
      together(
        atPaths(/^\/v2\/kit\//, unrouted),
        atPaths(/^\/v2\/(orchestrations\/[^/]+\/mcp-servers|agents\/[^/]+\/mcp-servers\/inherited$)/, featureOff),
      ),
    ),
    state: 'feature-off',
  },
  liberty(
    'a gateway changes the headers, and answers 404 to a method that a path lacks',
    'The orchestration guide names no response header, and says nothing of other methods.',
    '.*',
    atPaths(/^\/v2\/(?!kit\/)/, together(behindCdn, insteadOf(405, unrouted))),
  ),
];
