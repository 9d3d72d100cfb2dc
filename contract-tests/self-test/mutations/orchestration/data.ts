import { at, listAt } from '../../../engine/http/json.ts';
import {
  answers,
  defaultsTo,
  ignores,
  insteadOf,
  jsonResponse,
  mentions,
  misreads,
  misstates,
  miswrites,
  pretendsToUpdate,
  remembers,
  reshapes,
  stateful,
} from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { type Behaviour, bodyOf } from '../../proxy/proxy.ts';
import { mutation, recodes } from './behaviours.ts';

const create = 'createMcpServer';
const update = 'updateMcpServer';
const writes = `${create}|${update}`;
const inherited = 'listInheritedMcpServers';
const goodUrl = { url: 'https://example.com/' };

const mergesEnv: Behaviour = async (request, forward) => {
  const sent = bodyOf(request);
  const keys = [bodyOf(await forward({ text: '{}' })).env_keys].flat();
  const kept = Object.fromEntries(keys.map((key) => [key, 'kept']));
  return forward(sent.env ? { text: JSON.stringify({ ...sent, env: { ...kept, ...sent.env } }) } : {});
};

const renames: Behaviour = async (request, forward) => {
  await forward({ method: 'DELETE', text: '' });
  const made = await forward({
    method: 'POST',
    url: request.url.replace(/\/[^/]+$/, ''),
    text: JSON.stringify({ ...goodUrl, ...bodyOf(request) }),
  });
  return { ...made, status: 200 };
};

const namesAreGlobal = stateful<true>((names) => async (request, forward) => {
  if (request.method === 'GET') {
    const response = await forward();
    for (const server of listAt(bodyOf(response), 'servers')) names.set(at(server, 'name'), true);
    return response;
  }
  const { name } = bodyOf(request);
  if (names.has(name)) return jsonResponse(409, { detail: { code: 'scoped_mcp_server_exists', message: 'Taken' } });
  names.set(name, true);
  return forward();
});

const poolsServers = stateful((pool) =>
  misstates('', (read) => {
    for (const server of listAt(read, 'servers')) pool.set(at(server, 'name'), server);
    return read.ambiguous === false && { servers: [...pool.values()] };
  }),
);

const showsInheritedAsOwn: Behaviour = async (request, forward) => {
  const { servers } = bodyOf(await forward({ url: `${request.url}/mcp-servers/inherited` }));
  return misstates('', { mcp_servers: servers })(request, forward);
};

const deletesMembers: Behaviour = async (_request, forward) => {
  const { members = [] } = bodyOf(await forward({ method: 'GET' }));
  for (const id of [members].flat()) await forward({ url: `/v2/agents/${id}` });
  return forward();
};

/** Mistakes in what is stored, refused and inherited. */
export const dataMutations: Mutation[] = [
  mutation(
    'orchestration.list.servers',
    'the list hides disabled servers',
    'listMcpServers',
    misstates('', ({ servers }) => ({ servers: [servers].flat().filter((server) => at(server, 'is_enabled')) })),
  ),
  mutation(
    'orchestration.create.stores',
    'a create answers 200',
    create,
    reshapes(201, (made) => [200, made]),
  ),
  mutation('orchestration.create.stores', 'a create ignores is_enabled', create, ignores('is_enabled')),
  mutation(
    'orchestration.create.transport-required',
    'no transport is invalid_value',
    create,
    recodes('transport_required', 400, 'invalid_value'),
  ),
  mutation(
    'orchestration.create.duplicate',
    'a duplicate is 400',
    create,
    recodes('scoped_mcp_server_exists', 400, 'invalid_name'),
  ),
  mutation(
    'orchestration.create.name-per-orchestration',
    'names are unique across orchestrations',
    `${create}|listMcpServers`,
    namesAreGlobal,
  ),
  mutation(
    'orchestration.create.wrong-type',
    'a string is taken for a list of args',
    writes,
    misreads(({ args }) => typeof args === 'string' && { args: [args] }),
  ),
  mutation(
    'orchestration.name.malformed',
    'a reference in a name is reference_not_allowed',
    create,
    mentions(/\$\{/, recodes('invalid_name', 400, 'reference_not_allowed')),
  ),
  mutation(
    'orchestration.name.reserved',
    'only the hyphen prefix is reserved',
    create,
    misreads(({ name }) => ({ name: String(name).replace(/^brainbase_/, 'b_') })),
  ),

  mutation(
    'orchestration.references.misplaced',
    'args are not checked for references',
    writes,
    insteadOf('reference_not_allowed', misreads({ args: [] })),
  ),
  mutation(
    'orchestration.references.icon-unchecked',
    'the icon is checked for references',
    create,
    mentions(/"icon":"\$\{/, answers(400, { detail: { code: 'reference_not_allowed', message: 'icon' } })),
  ),
  mutation(
    'orchestration.references.malformed',
    'a malformed reference is called unknown',
    writes,
    recodes('invalid_secret_reference', 400, 'unknown_secret_reference'),
  ),
  mutation(
    'orchestration.references.unknown',
    'an update does not check headers',
    update,
    insteadOf('unknown_secret_reference', ignores('headers')),
  ),
  mutation(
    'orchestration.references.every-one',
    'only the first reference of a value is checked',
    writes,
    (request, forward) => forward({ text: request.text.replace(/(\$\{\w+\}):\$\{\w*\}/g, '$1') }),
  ),
  mutation('orchestration.references.removed', 'a removed secret is only hidden', 'updateSecrets', ignores('remove')),
  mutation(
    'orchestration.references.named',
    'a reference inside other text is missed',
    create,
    misstates('', { headers_refs: {} }),
  ),
  mutation(
    'orchestration.destination.url-form',
    'a fragment is dropped, not refused',
    writes,
    misreads(({ url }) => typeof url === 'string' && { url: url.replace(/#.*/, '') }),
  ),
  mutation(
    'orchestration.destination.public-only',
    '172.16/12 is taken for public',
    writes,
    mentions(/\/\/172\./, misreads(goodUrl)),
  ),
  mutation(
    'orchestration.destination.public-only',
    'an update does not check the URL',
    update,
    insteadOf('invalid_destination', misreads(goodUrl)),
  ),
  mutation(
    'orchestration.destination.disguises',
    'a decimal address passes',
    writes,
    mentions(/\/\/\d+\//, misreads(goodUrl)),
  ),

  mutation(
    'orchestration.update.partial',
    'an update enables the server again',
    update,
    defaultsTo({ is_enabled: true }),
  ),
  mutation(
    'orchestration.update.name-fixed',
    'a name in the body renames the server',
    update,
    mentions(/"name"/, renames),
  ),
  mutation('orchestration.update.omitted-env-keeps', 'leaving env out clears it', update, defaultsTo({ env: null })),
  mutation(
    'orchestration.update.empty-env-keeps',
    '{} clears headers',
    update,
    mentions(/"headers":\{\}/, misreads({ headers: null })),
  ),
  mutation(
    'orchestration.update.null-env-clears',
    'null keeps env',
    update,
    misreads(({ env }) => ({ env: env ?? undefined })),
  ),
  mutation('orchestration.update.env-replaces', 'env is merged key by key', update, mergesEnv),
  mutation(
    'orchestration.update.null-args-clears',
    'null keeps args',
    update,
    misreads(({ args }) => ({ args: args ?? undefined })),
  ),
  mutation(
    'orchestration.update.null-enabled-refused',
    'is_enabled: null is read as false',
    update,
    mentions(/"is_enabled":null/, misreads({ is_enabled: false })),
  ),
  mutation('orchestration.delete.removes', 'a delete does nothing', 'deleteMcpServer', answers(204)),

  mutation('orchestration.inherited.servers', 'the source is left out', inherited, misstates('', { source: null })),
  mutation(
    'orchestration.inherited.overridden',
    'an override is not noticed',
    inherited,
    miswrites('"overridden"', '"inherited"'),
  ),
  mutation(
    'orchestration.inherited.suppressed',
    'a disabled row counts as an override',
    inherited,
    miswrites('"suppressed"', '"overridden"'),
  ),
  mutation('orchestration.inherited.follows-edits', 'the read is cached', inherited, remembers(200)),
  mutation('orchestration.inherited.members-only', 'every agent gets what any has inherited', inherited, poolsServers),
  mutation('orchestration.inherited.leaving', 'an agent keeps what it had before it left', inherited, remembers(200)),
  mutation(
    'orchestration.inherited.same-as-list',
    'only servers with a URL are inherited',
    inherited,
    misstates('', (read) => ({ servers: listAt(read, 'servers').filter((server) => at(server, 'url')) })),
  ),
  mutation(
    'orchestration.inherited.never-copied',
    "inherited servers show as the agent's own",
    'getAgent',
    showsInheritedAsOwn,
  ),
  mutation(
    'orchestration.inherited.ambiguous',
    'ambiguity is not reported',
    inherited,
    misstates('', { ambiguous: false }),
  ),
  mutation(
    'orchestration.inherited.runtimes',
    'kafka_cloud is taken for kafka',
    'createAgent',
    mentions(/kafka_cloud/, misreads({ runtime_kind: 'kafka' })),
  ),

  mutation(
    'orchestration.secrets.set-and-remove',
    'secrets are set first and removed second',
    'updateSecrets',
    misreads(({ remove }) => Boolean(remove) && { set: undefined }),
  ),
  mutation(
    'orchestration.secrets.keys',
    'a reserved key is accepted',
    'updateSecrets',
    mentions(/IS_SANDBOX/, pretendsToUpdate),
  ),
  mutation(
    'orchestration.orchestrations.lifecycle',
    'a change of description is lost',
    'updateOrchestration',
    ignores('description'),
  ),
  mutation(
    'orchestration.orchestrations.delete',
    'the agents go with their orchestration',
    'deleteOrchestration',
    deletesMembers,
  ),
  mutation(
    'orchestration.orchestrations.one-membership',
    'a second membership is ignored, not refused',
    'updateOrchestration',
    insteadOf(409, pretendsToUpdate),
  ),
  mutation('orchestration.agents.lifecycle', 'runtime_kind is ignored', 'createAgent', ignores('runtime_kind')),
];
