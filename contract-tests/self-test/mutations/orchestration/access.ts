import { at } from '../../../engine/http/json.ts';
import {
  answers,
  bearing,
  hasNoToken,
  insteadOf,
  misreadsUrl,
  misstates,
  reshapes,
  when,
} from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { bodyOf } from '../../proxy/proxy.ts';
import { heldBy, mutation, recodes, trustsManager } from './behaviours.ts';

const five = '.*McpServers?';
const scopeMissing = { detail: 'PAT lacks required scope: publish' };
const featureOff = { detail: { code: 'orchestration_mcp_servers_disabled', message: 'Off' } };

/** Mistakes in the envelopes, in who may do what, and in outages. */
export const accessMutations: Mutation[] = [
  mutation(
    'orchestration.envelope.coded',
    'a 400 has a string detail',
    five,
    reshapes(400, (body) => [400, { detail: at(body, 'detail', 'message') }]),
  ),
  mutation(
    'orchestration.envelope.coded',
    'a 409 has a string detail',
    five,
    reshapes(409, () => [409, { detail: 'Already exists' }]),
  ),
  mutation(
    'orchestration.envelope.plain',
    'a 404 has an object detail',
    five,
    reshapes(404, ({ detail }) => [404, { detail: { code: 'not_found', message: detail } }]),
  ),
  mutation(
    'orchestration.envelope.plain',
    "a 401 is in a framework's own shape",
    five,
    reshapes(401, () => [401, { message: 'Unauthorized' }]),
  ),
  mutation(
    'orchestration.responses.shape',
    'is_enabled is a number',
    'listMcpServers',
    misstates('servers', ({ is_enabled }) => ({ is_enabled: Number(is_enabled) })),
  ),
  mutation(
    'orchestration.responses.shape',
    'the inherited read has no warnings',
    'listInheritedMcpServers',
    misstates('', { warnings: undefined }),
  ),
  mutation(
    'orchestration.values.write-only',
    'a create echoes env',
    'createMcpServer',
    misstates('', (_made, request) => ({ env: bodyOf(request).env })),
  ),
  mutation(
    'orchestration.values.write-only',
    'an error quotes the rejected value',
    'updateMcpServer',
    reshapes('invalid_value', (_body, { text }) => [
      400,
      { detail: { code: 'invalid_value', message: `Bad input: ${text}` } },
    ]),
  ),

  mutation(
    'orchestration.auth.token-required',
    'the list needs no token',
    'listMcpServers',
    when(hasNoToken, trustsManager),
  ),
  mutation(
    'orchestration.auth.token-checked',
    'an unknown token is 403',
    five,
    when(bearing('not_a_real'), answers(403, { detail: 'invalid or expired PAT' })),
  ),
  mutation(
    'orchestration.auth.publish-to-write',
    'a delete skips the scope check',
    'deleteMcpServer',
    insteadOf(403, trustsManager),
  ),
  mutation(
    'orchestration.auth.read-needs-no-publish',
    'the list demands publish',
    'listMcpServers',
    when(heldBy('readOnly'), answers(403, scopeMissing)),
  ),
  mutation(
    'orchestration.auth.manage-to-read',
    'any member can read',
    'listMcpServers',
    when(heldBy('viewer'), trustsManager),
  ),
  mutation(
    'orchestration.inherited.thread-and-task',
    "a task's PAT is taken for its user's",
    'listInheritedMcpServers',
    when(heldBy('task'), trustsManager),
  ),
  mutation(
    'orchestration.auth.session-unscoped',
    'a session is checked for scopes',
    'updateMcpServer',
    when(heldBy('session'), answers(403, scopeMissing)),
  ),
  mutation(
    'orchestration.auth.access-before-scope',
    'the scope is checked first',
    'createMcpServer',
    when(heldBy('readOnly'), answers(403, scopeMissing)),
  ),
  mutation(
    'orchestration.auth.scope-before-switch',
    'the switch is checked first',
    'createMcpServer',
    insteadOf(403, async (request, forward) => {
      const list = await forward({ method: 'GET', text: '' });
      return bodyOf(list).enabled ? forward() : answers(503, featureOff)(request, forward);
    }),
  ),
  mutation(
    'orchestration.inherited.user-only',
    "an agent's PAT can read its inheritance",
    'listInheritedMcpServers',
    when(heldBy('agent'), trustsManager),
  ),

  mutation(
    'orchestration.not-found.unknown',
    'an unknown orchestration has an empty list',
    'listMcpServers',
    when(
      (request) => !heldBy('outsider')(request),
      reshapes(404, () => [200, { enabled: true, servers: [] }]),
    ),
  ),
  mutation(
    'orchestration.not-found.out-of-reach',
    "someone else's orchestration is 403",
    five,
    when(
      heldBy('outsider'),
      reshapes(404, () => [403, { detail: 'Forbidden' }]),
    ),
  ),
  mutation(
    'orchestration.not-found.server',
    'deleting an unknown server is 204',
    'deleteMcpServer',
    reshapes(404, () => [204]),
  ),
  mutation('orchestration.not-found.unrouted', "an unrouted path gets a framework's page", '/v2/.*', async () => ({
    status: 404,
    headers: { 'content-type': 'text/html' },
    text: '<pre>Cannot GET</pre>',
  })),
  mutation(
    'orchestration.not-found.confirms-nothing',
    "the 404 for someone else's id says so",
    'listMcpServers',
    when(
      ({ url }) => url.includes('00000000-'),
      reshapes(404, () => [404, { detail: 'No access to this orchestration' }]),
    ),
  ),
  mutation(
    'orchestration.input.path-values',
    'a name is decoded before routing',
    'deleteMcpServer',
    misreadsUrl(/%3F/g, '?'),
  ),

  mutation(
    'orchestration.switch.list',
    'the list is 503 with the feature off',
    'listMcpServers',
    reshapes(200, (list) => (list.enabled ? [200, list] : [503, featureOff])),
  ),
  mutation(
    'orchestration.switch.writes',
    'a write is 404 with the feature off',
    five,
    reshapes('orchestration_mcp_servers_disabled', () => [404, { detail: 'Not Found' }]),
  ),
  mutation(
    'orchestration.switch.writes',
    'a delete ignores the switch',
    'deleteMcpServer',
    reshapes('orchestration_mcp_servers_disabled', () => [204]),
  ),
  mutation(
    'orchestration.outage.secrets',
    'a secrets outage is blamed on the reference',
    five,
    recodes('orchestration_secrets_unavailable', 400, 'unknown_secret_reference'),
  ),
  mutation(
    'orchestration.outage.destination',
    'a policy outage is a 500',
    five,
    reshapes('mcp_destination_policy_unavailable', () => [500, { detail: 'Internal Server Error' }]),
  ),
];
