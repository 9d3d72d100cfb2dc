import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import {
  codedRefusals,
  type Dialect,
  plainRefusals,
  type ResourceKind,
  type TargetState,
  type Write,
} from '../../engine/checks/dialect.ts';
import { at, listAt, textAt } from '../../engine/http/json.ts';
import { inputs } from './inputs.ts';
import { isGuideEndpoint, promisedShape } from './shapes.ts';

export const refusals = {
  ...codedRefusals(400, 'invalid_value', 'invalid_name', 'reserved_name', 'transport_required'),
  ...codedRefusals(400, 'reference_not_allowed', 'invalid_secret_reference', 'unknown_secret_reference'),
  ...codedRefusals(400, 'invalid_destination'),
  ...plainRefusals(401, 'missing_token', 'invalid_token'),
  ...plainRefusals(403, 'missing_scope'),
  ...codedRefusals(403, 'agent_credential_refused'),
  ...plainRefusals(404, 'orchestration_not_found', 'server_not_found', 'agent_not_found', 'group_not_found'),
  ...plainRefusals(404, 'connection_not_found', 'template_not_found'),
  ...codedRefusals(409, 'scoped_mcp_server_exists', 'agent_already_in_orchestration', 'revision_conflict'),
  ...plainRefusals(409, 'secret_exists', 'oauth_server_omitted'),
  ...codedRefusals(412, 'revision_mismatch'),
  ...plainRefusals(413, 'body_too_large'),
  ...plainRefusals(415, 'unsupported_media_type'),
  ...plainRefusals(422, 'field_errors'),
  ...plainRefusals(500, 'server_error'),
  ...codedRefusals(502, 'mcp_server_unreachable'),
  ...codedRefusals(503, 'orchestration_mcp_servers_disabled', 'orchestration_secrets_unavailable'),
  ...codedRefusals(503, 'mcp_destination_policy_unavailable', 'origin_unavailable'),
  ...plainRefusals(503, 'service_unavailable'),
  ...codedRefusals(504, 'mcp_server_timeout'),
};

export function codeIn(body: unknown): string | undefined {
  return textAt(body, 'detail', 'code');
}

function isSameId(one: unknown, other: unknown): boolean {
  return typeof one === 'string' && one.toLowerCase() === String(other).toLowerCase();
}

function inGroup(noun: string, operationNoun: string, idArgument: string, nameField: string): ResourceKind {
  return {
    noun,
    create: `create${operationNoun}`,
    list: `list${operationNoun}s`,
    remove: `delete${operationNoun}`,
    nameField,
    listArguments: ({ group_id }, { ids }) =>
      ids.group ? { group_id: group_id === undefined && noun === 'agent' ? undefined : ids.group } : undefined,
    itemsIn: (body) => listAt(body, 'items'),
    itemIn: (body) => body,
    removeArguments: (item) => ({ [idArgument]: textAt(item, 'id') }),
  };
}

// In an orchestration that the run made, a server goes with the orchestration.
const scratchServers: ResourceKind = {
  noun: 'server',
  create: 'createMcpServer',
  list: 'listMcpServers',
  remove: 'deleteMcpServer',
  nameField: 'name',
  listArguments: ({ orchestration_id }, { ids }) =>
    isSameId(orchestration_id, ids.scratchOrchestration) ? { orchestration_id } : undefined,
  itemsIn: (body) => listAt(body, 'servers'),
  itemIn: (body) => body,
  removeArguments: (item, list) => ({ orchestration_id: textAt(list, 'orchestration_id'), name: textAt(item, 'name') }),
};

/** Of all that the config names, a write may touch only the run's own servers in the scratch orchestration. */
function endangeredBy({ operation, args, inputs: { ids, given }, isOwn }: Write): string | undefined {
  if (operation['x-passthrough']) return undefined;
  if (isSameId(args.orchestration_id, ids.scratchOrchestration) && isGuideEndpoint(operation.operationId)) {
    return isOwn('server', args.name)
      ? undefined
      : `the server ${JSON.stringify(args.name)} of ids.scratchOrchestration`;
  }
  const { group: _group, ...theirs } = ids;
  const named = [args.orchestration_id, args.agent_id, ...listAt(args, 'members')];
  const facts = Object.entries(given).map(([name, fact]): [string, unknown] => [`given.${name}`, at(fact, 'agent')]);
  const all = [...Object.entries(theirs).map(([name, id]): [string, unknown] => [`ids.${name}`, id]), ...facts];
  return all.find(([, id]) => named.some((value) => isSameId(value, id)))?.[0];
}

function outage(about: string, code: keyof typeof refusals, switchName: string): TargetState {
  return { about, switches: { [switchName]: false }, isShownBy: (_operationId, { json }) => codeIn(json) === code };
}

export const states = {
  'feature-off': {
    about: 'has orchestration MCP servers switched off',
    switches: { mcpServersEnabled: false },
    isShownBy: (operationId, { json }) =>
      codeIn(json) === 'orchestration_mcp_servers_disabled' ||
      (isGuideEndpoint(operationId) && at(json, 'enabled') === false),
  },
  'secrets-unavailable': outage(
    'cannot check secret references',
    'orchestration_secrets_unavailable',
    'secretsAvailable',
  ),
  'destination-policy-unavailable': outage(
    'cannot check destinations',
    'mcp_destination_policy_unavailable',
    'destinationPolicyAvailable',
  ),
} satisfies Record<string, TargetState>;

export const dialect: Dialect = {
  name: 'orchestration',
  title: 'Orchestration',
  loadSpec: () => loadSpec('orchestration'),
  inputs,
  mainToken: 'brainbase',
  outsiderToken: 'brainbaseOutsider',
  refusals,
  codeIn,
  messageIn: (body) => textAt(body, 'detail') ?? textAt(body, 'detail', 'message'),
  promisedShape,
  responseRules: {
    undeclared: 'orchestration.responses.declared',
    unknownField: 'orchestration.responses.known-fields',
    serverError: 'orchestration.fuzz.not_a_server_error',
  },
  // The vendor promises to hide an orchestration's values, and returns an agent's own secrets in plain text.
  leakRule: ({ operationId }) => `orchestration.values.${/Agents?$/.test(operationId) ? 'agent-rows' : 'write-only'}`,
  sensitiveFields: ['secrets'],
  // The manifest gives an agent its own values.
  showsValues: ({ operationId }) => operationId === 'getManifest',
  isOptional: ({ operationId }) => !isGuideEndpoint(operationId),
  existingArguments: ({ ids }) => ({
    orchestration_id: ids.orchestration ?? ids.scratchOrchestration,
    agent_id: ids.agent ?? ids.scratchAgent ?? ids.ambiguousAgent,
    group_id: ids.group,
  }),
  resources: [
    scratchServers,
    inGroup('orchestration', 'Orchestration', 'orchestration_id', 'name'),
    inGroup('agent', 'Agent', 'agent_id', 'title'),
  ],
  endangeredBy,
  states,
};
