import { at } from '../runner/http.ts';
import {
  answers,
  fault,
  insteadOf,
  jsonResponse,
  misreads,
  misstates,
  miswrites,
  pretendsToUpdate,
  recodes,
  remembers,
  reshapes,
  stateful,
  when,
} from './behaviours.ts';
import { type Behaviour, bodyOf, type Fault } from './proxy.ts';

const create = 'createMcpServer';
const update = 'updateMcpServer';
const writes = `${create}|${update}`;
const inherited = 'listInheritedMcpServers';
const goodUrl = { url: 'https://mcp.example.com/' };

function mentions(pattern: RegExp, behaviour: Behaviour): Behaviour {
  return when(({ text }) => pattern.test(text), behaviour);
}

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
  const { name } = bodyOf(request);
  if (names.has(name)) return jsonResponse(409, { detail: { code: 'scoped_mcp_server_exists', message: 'Taken' } });
  names.set(name, true);
  return forward();
});

const showsInheritedAsOwn: Behaviour = async (request, forward) => {
  const { servers } = bodyOf(await forward({ url: `${request.url}/mcp-servers/inherited` }));
  return misstates('', { mcp_servers: servers })(request, forward);
};

const deletesMembers: Behaviour = async (_request, forward) => {
  const { members = [] } = bodyOf(await forward({ method: 'GET' }));
  for (const id of [members].flat()) await forward({ url: `/v2/agents/${id}` });
  return forward();
};

/** Faults in what is stored, refused and inherited. */
export const orchestrationDataFaults: Fault[] = [
  fault(
    'orchestration.list.servers',
    'the list hides disabled servers',
    'listMcpServers',
    misstates('', ({ servers }) => ({ servers: [servers].flat().filter((server) => at(server, 'is_enabled')) })),
  ),
  fault(
    'orchestration.create.stores',
    'a create answers 200',
    create,
    reshapes(201, (made) => [200, made]),
  ),
  fault('orchestration.create.stores', 'a create ignores is_enabled', create, misreads({ is_enabled: undefined })),
  fault(
    'orchestration.create.transport-required',
    'no transport is invalid_value',
    create,
    recodes('transport_required', 400, 'invalid_value'),
  ),
  fault(
    'orchestration.create.duplicate',
    'a duplicate is 400',
    create,
    recodes('scoped_mcp_server_exists', 400, 'invalid_name'),
  ),
  fault(
    'orchestration.create.name-per-orchestration',
    'names are unique across orchestrations',
    create,
    namesAreGlobal,
  ),
  fault(
    'orchestration.create.wrong-type',
    'a string is taken for a list of args',
    writes,
    misreads(({ args }) => typeof args === 'string' && { args: [args] }),
  ),
  fault(
    'orchestration.name.malformed',
    'a reference in a name is reference_not_allowed',
    create,
    mentions(/\$\{/, recodes('invalid_name', 400, 'reference_not_allowed')),
  ),
  fault(
    'orchestration.name.reserved',
    'only the hyphen prefix is reserved',
    create,
    misreads(({ name }) => ({ name: String(name).replace(/^brainbase_/, 'b_') })),
  ),

  fault(
    'orchestration.references.misplaced',
    'args are not checked for references',
    writes,
    insteadOf('reference_not_allowed', misreads({ args: [] })),
  ),
  fault(
    'orchestration.references.icon-unchecked',
    'the icon is checked for references',
    create,
    mentions(/"icon":"\$\{/, answers(400, { detail: { code: 'reference_not_allowed', message: 'icon' } })),
  ),
  fault(
    'orchestration.references.malformed',
    'a malformed reference is called unknown',
    writes,
    recodes('invalid_secret_reference', 400, 'unknown_secret_reference'),
  ),
  fault(
    'orchestration.references.unknown',
    'an update does not check headers',
    update,
    insteadOf('unknown_secret_reference', misreads({ headers: undefined })),
  ),
  fault(
    'orchestration.references.named',
    'a reference inside other text is missed',
    create,
    misstates('', { headers_refs: {} }),
  ),
  fault(
    'orchestration.destination.url-form',
    'a fragment is dropped, not refused',
    writes,
    misreads(({ url }) => typeof url === 'string' && { url: url.replace(/#.*/, '') }),
  ),
  fault(
    'orchestration.destination.public-only',
    '172.16/12 is taken for public',
    writes,
    mentions(/\/\/172\./, misreads(goodUrl)),
  ),
  fault(
    'orchestration.destination.public-only',
    'an update does not check the URL',
    update,
    insteadOf('invalid_destination', misreads(goodUrl)),
  ),
  fault(
    'orchestration.destination.disguises',
    'a decimal address passes',
    writes,
    mentions(/\/\/\d+\//, misreads(goodUrl)),
  ),

  fault(
    'orchestration.update.partial',
    'an update enables the server again',
    update,
    misreads((sent) => ({ is_enabled: true, ...sent })),
  ),
  fault(
    'orchestration.update.name-fixed',
    'a name in the body renames the server',
    update,
    mentions(/"name"/, renames),
  ),
  fault(
    'orchestration.update.omitted-env-keeps',
    'leaving env out clears it',
    update,
    misreads((sent) => ({ env: null, ...sent })),
  ),
  fault(
    'orchestration.update.empty-env-keeps',
    '{} clears headers',
    update,
    mentions(/"headers":\{\}/, misreads({ headers: null })),
  ),
  fault(
    'orchestration.update.null-env-clears',
    'null keeps env',
    update,
    misreads(({ env }) => ({ env: env ?? undefined })),
  ),
  fault('orchestration.update.env-replaces', 'env is merged key by key', update, mergesEnv),
  fault(
    'orchestration.update.null-args-clears',
    'null keeps args',
    update,
    misreads(({ args }) => ({ args: args ?? undefined })),
  ),
  fault(
    'orchestration.update.null-enabled-refused',
    'is_enabled: null is read as false',
    update,
    mentions(/"is_enabled":null/, misreads({ is_enabled: false })),
  ),
  fault('orchestration.delete.removes', 'a delete does nothing', 'deleteMcpServer', answers(204)),

  fault('orchestration.inherited.servers', 'the source is left out', inherited, misstates('', { source: null })),
  fault(
    'orchestration.inherited.overridden',
    'an override is not noticed',
    inherited,
    miswrites('"overridden"', '"inherited"'),
  ),
  fault(
    'orchestration.inherited.suppressed',
    'a disabled row counts as an override',
    inherited,
    miswrites('"suppressed"', '"overridden"'),
  ),
  fault('orchestration.inherited.follows-edits', 'the read is cached', inherited, remembers(200)),
  fault(
    'orchestration.inherited.members-only',
    'an empty member list is ignored',
    'updateOrchestration',
    mentions(/"members":\[\]/, pretendsToUpdate),
  ),
  fault(
    'orchestration.inherited.never-copied',
    "inherited servers show as the agent's own",
    'getAgent',
    showsInheritedAsOwn,
  ),
  fault(
    'orchestration.inherited.ambiguous',
    'ambiguity is not reported',
    inherited,
    misstates('', { ambiguous: false }),
  ),
  fault(
    'orchestration.inherited.legacy-runtime',
    'kafka_cloud is taken for kafka',
    'createAgent',
    mentions(/kafka_cloud/, misreads({ runtime_kind: 'kafka' })),
  ),

  fault(
    'orchestration.secrets.set-and-remove',
    'secrets are set first and removed second',
    'updateSecrets',
    misreads(({ remove }) => Boolean(remove) && { set: undefined }),
  ),
  fault(
    'orchestration.secrets.keys',
    'a reserved key is accepted',
    'updateSecrets',
    mentions(/IS_SANDBOX/, pretendsToUpdate),
  ),
  fault(
    'orchestration.orchestrations.lifecycle',
    'a change of description is lost',
    'updateOrchestration',
    misreads({ description: undefined }),
  ),
  fault(
    'orchestration.orchestrations.delete',
    'the agents go with their orchestration',
    'deleteOrchestration',
    deletesMembers,
  ),
  fault(
    'orchestration.orchestrations.one-membership',
    'a second membership is ignored, not refused',
    'updateOrchestration',
    insteadOf(409, pretendsToUpdate),
  ),
  fault(
    'orchestration.agents.lifecycle',
    'runtime_kind is ignored',
    'createAgent',
    misreads({ runtime_kind: undefined }),
  ),
];
