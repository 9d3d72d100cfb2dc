import { fuzzRules } from '../../engine/suite/fuzzing.ts';
import { about, assumed, citing, documented, essential } from '../../engine/suite/rule.ts';

const guide = citing("Brainbase's Orchestration Tools guide");
const reference = citing("Brainbase's Orchestrations API reference");
const api = guide('API');
const urls = guide('URLs and secret references');
const composition = guide('How composition works', 'API');
const tokenErrors = citing("Brainbase's control-plane API reference")('Errors');
const agents = citing("Brainbase's Universal Harness API reference")('Agents, pins, versions and inheritance');
const sharing = citing("Brainbase's Shared resources across an orchestration");
const schedules = citing("Brainbase's Triggers and schedules");
const inheritedReads = reference('Inherited reads on agents');

const serverWrites = ['createMcpServer', 'updateMcpServer'];
const serverChanges = [...serverWrites, 'deleteMcpServer'];
const serverCalls = ['listMcpServers', ...serverChanges];
const fiveEndpoints = [...serverCalls, 'listInheritedMcpServers'];

export const rules = {
  ...about(fiveEndpoints, {
    'orchestration.envelope.coded': documented(
      api,
      'On the five MCP server endpoints, a 400, 409 or 503 is `{detail: {code, message}}`.',
    ),
    'orchestration.envelope.plain': documented(`${api}; ${tokenErrors}`, 'A 401, 403 or 404 has a string `detail`.'),
    'orchestration.responses.shape': documented(
      api,
      'A success of the five MCP server endpoints has every field that the guide names.',
    ),
  }),
  'orchestration.responses.declared': assumed(
    'Every status, content type, header, code and body is one that the spec declares, such as a UUID for an `id`.',
  ),
  'orchestration.responses.known-fields': assumed('A response has no field that the spec does not know.'),
  'orchestration.values.write-only': documented(
    guide('URLs and secret references', 'API'),
    "No response holds the value of an orchestration's secret, `env` variable or header.",
  ).about('listMcpServers', 'createMcpServer', 'updateMcpServer', 'listInheritedMcpServers', 'listSecrets'),
  ...about(['listAgents', 'createAgent', 'updateAgent', 'getAgent'], {
    'orchestration.values.agent-rows': assumed(
      "An agent is returned without its own servers' `env` and header values.",
    ),
    'orchestration.values.agent-secrets': assumed('An agent is returned with `secret_keys`, and without `secrets`.'),
  }),
  'orchestration.auth.token-required': documented(tokenErrors, 'A request with no token answers 401.'),
  'orchestration.auth.token-checked': documented(tokenErrors, 'A request with an unknown token answers 401.'),
  'orchestration.auth.publish-to-write': documented(
    `${api}; ${tokenErrors}`,
    'A PAT without the `publish` scope gets 403 on a write.',
  ),
  'orchestration.auth.read-needs-no-publish': documented(api, 'A PAT without the `publish` scope can read.').about(
    'listMcpServers',
    'listInheritedMcpServers',
  ),
  'orchestration.auth.manage-to-read': documented(api, 'A member without manage access gets 404 on the list.').about(
    'listMcpServers',
  ),
  'orchestration.auth.session-unscoped': documented(api, 'A session reads and writes with no scope.').about(
    ...serverCalls,
  ),
  ...about(serverChanges, {
    'orchestration.auth.access-before-scope': documented(
      `${api}; ${reference('Secrets')}`,
      'Access is checked before the scope: 404 comes before 403.',
    ),
    'orchestration.auth.scope-before-switch': documented(
      `${api}; ${reference('Secrets')}`,
      'The scope is checked before the feature switch: 403 comes before 503.',
    ),
  }),
  ...about(serverCalls, {
    'orchestration.auth.order': assumed('401 comes before 404, and 403 and 503 before 400, which comes before 409.'),
    'orchestration.auth.agent-pat-confined': assumed('A PAT scoped to an agent gets 404 on every orchestration route.'),
    'orchestration.auth.outsiders.reads': essential(
      "Nobody without access reads a group's orchestrations, agents, servers or secrets.",
    ),
    'orchestration.auth.outsiders.writes': essential(
      'Nobody without the right to write changes them, adds to them or takes one of their agents.',
    ),
  }),
  ...about(serverWrites, {
    'orchestration.data.kept': essential(
      'A write changes no field and no server that it did not name. A refused one changes nothing.',
    ),
    'orchestration.data.intact': essential("A server's arguments are not trimmed, split, merged or garbled."),
  }),
  ...about(fiveEndpoints, {
    'orchestration.not-found.unknown': documented(api, 'An orchestration or agent that does not exist answers 404.'),
    'orchestration.not-found.out-of-reach': documented(
      api,
      'An orchestration or agent that the caller cannot reach answers 404, never 403.',
    ),
  }),
  'orchestration.not-found.server': documented(
    api,
    'PUT and DELETE answer 404 for a name that matches no server.',
  ).about('updateMcpServer', 'deleteMcpServer'),
  'orchestration.not-found.unrouted': documented(tokenErrors, 'An unrouted path answers 404 with a string `detail`.'),
  'orchestration.not-found.confirms-nothing': assumed(
    "A malformed id, an unknown id and someone else's id get the same 404, byte for byte.",
  ).about(...fiveEndpoints),
  'orchestration.not-found.other-routes': assumed(
    'The other routes answer 404 for an unknown orchestration, agent, member or group.',
  ),
  'orchestration.list.servers': documented(
    api,
    "The list is `enabled`, and holds the orchestration's servers, disabled ones too.",
  ).about('listMcpServers'),
  ...about(['createMcpServer'], {
    'orchestration.create.stores': documented(api, 'A create answers 201, and stores the server as it was sent.'),
    'orchestration.create.defaults': assumed(
      'A new server is enabled, its lists are empty, and other fields are null.',
    ),
    'orchestration.create.transport-required': documented(
      api,
      'A server with neither `url` nor `command` is 400 `transport_required`.',
    ),
    'orchestration.create.duplicate': documented(
      api,
      'A name that the orchestration already has is 409 `scoped_mcp_server_exists`.',
    ),
    'orchestration.create.name-per-orchestration': documented(
      api,
      'Two orchestrations can each have a server of one name.',
    ),
    'orchestration.create.parallel': assumed('Twenty parallel creates of one name give one 201 and nineteen 409s.'),
    'orchestration.create.wrong-type': documented(api, 'A field of the wrong type is 400 `invalid_value`.'),
    'orchestration.name.malformed': documented(api, 'A name with `${` is 400 `invalid_name`.'),
    'orchestration.name.reserved': documented(
      urls,
      'A name that starts with `brainbase-` or `brainbase_` is 400 `reserved_name`.',
    ),
    'orchestration.name.pattern': assumed(
      'A name is 1 to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.',
    ),
    'orchestration.name.reserved-any-case': assumed(
      "The reserved prefixes are refused in any letter case, and only on an orchestration's servers.",
    ),
  }),
  ...about(serverWrites, {
    'orchestration.references.misplaced': documented(
      api,
      '`${` in `url`, `command` or `args` is 400 `reference_not_allowed`.',
    ),
    'orchestration.references.icon-unchecked': documented(api, '`icon` and `icon_color` may hold `${`.'),
    'orchestration.references.malformed': documented(api, 'A malformed reference is 400 `invalid_secret_reference`.'),
    'orchestration.references.unknown': documented(
      api,
      'A reference to a secret that the orchestration does not have is 400 `unknown_secret_reference`.',
    ),
    'orchestration.references.removed': documented(
      urls,
      'A reference to a secret that has been removed is 400 `unknown_secret_reference`.',
    ),
    'orchestration.references.named': documented(
      `${api}; ${reference('MCP servers')}`,
      '`*_keys` list the variables, and `*_refs` name the secret that a value refers to, even inside other text.',
    ),
    'orchestration.references.every-one': documented(
      urls,
      'Every reference in a value is checked, and not only the first.',
    ),
    'orchestration.references.syntax': assumed(
      '`*_refs` names the first reference of a value, `${lower}` is malformed, and `$NAME` is plain text.',
    ),
  }),
  'orchestration.references.only-written': assumed('An update checks only the references that it writes.').about(
    'updateMcpServer',
  ),
  ...about(serverWrites, {
    'orchestration.destination.url-form': documented(
      urls,
      'A URL that is not HTTPS, or has userinfo, a dot segment or a fragment, is 400 `invalid_destination`.',
    ),
    'orchestration.destination.public-only': documented(
      urls,
      'A loopback, private, link-local or reserved destination is 400 `invalid_destination`.',
    ),
    'orchestration.destination.disguises': assumed(
      'Other spellings of a refused URL or host are refused too, and so are internal names.',
    ),
    'orchestration.destination.no-look-up': assumed(
      'A public name or address is saved as it was sent, whether or not it resolves.',
    ),
  }),
  ...about(['updateMcpServer'], {
    'orchestration.update.partial': documented(
      api,
      'An update changes the fields that it names, and keeps the others.',
    ),
    'orchestration.update.answer': assumed(
      'An update answers 200 with the server, keeps its `id` and `created_at`, and may be empty.',
    ),
    'orchestration.update.name-fixed': documented(api, "An update never changes a server's name."),
    'orchestration.update.omitted-env-keeps': documented(
      api,
      'Leaving out `env` or `headers` keeps the stored values.',
    ),
    'orchestration.update.empty-env-keeps': documented(api, '`{}` for `env` or `headers` keeps the stored values.'),
    'orchestration.update.null-env-clears': documented(api, '`null` for `env` or `headers` clears them.'),
    'orchestration.update.env-replaces': documented(
      api,
      'Any other `env` or `headers` replaces all the stored values.',
    ),
    'orchestration.update.null-args-clears': documented(api, '`args: null` clears the arguments to `[]`.'),
    'orchestration.update.null-enabled-refused': documented(api, '`is_enabled: null` is 400, and changes nothing.'),
    'orchestration.update.transport': assumed('`null` clears `url` or `command`, but never the last of the two.'),
    'orchestration.update.parallel': assumed('Parallel updates of different fields lose none.'),
  }),
  'orchestration.delete.removes': documented(api, 'A delete answers 204, and removes that server alone.').about(
    'deleteMcpServer',
  ),
  ...about(['listInheritedMcpServers'], {
    'orchestration.inherited.servers': documented(
      api,
      "A member inherits its orchestration's servers, and `source` names the orchestration.",
    ),
    'orchestration.inherited.same-as-list': documented(
      composition,
      "A member's read holds every enabled server of its orchestration's list.",
    ),
    'orchestration.inherited.overridden': documented(
      composition,
      "An agent's enabled server of the same name gives `overridden`.",
    ),
    'orchestration.inherited.suppressed': documented(
      composition,
      "An agent's disabled server of the same name gives `suppressed`.",
    ),
    'orchestration.inherited.follows-edits': documented(
      guide('When changes take effect'),
      'An edit or a removal shows in the next read.',
    ),
    'orchestration.inherited.members-only': documented(
      guide('Orchestration Tools'),
      'An agent does not inherit the servers of an orchestration that it is not a member of.',
    ),
    'orchestration.inherited.leaving': documented(
      `${guide('When changes take effect')}; ${inheritedReads}`,
      'An agent in no orchestration, or one that has left, inherits nothing and has no `source`.',
    ),
    'orchestration.inherited.never-copied': documented(
      guide('Overrides and suppression'),
      "An inherited server is not among the agent's own.",
    ),
    'orchestration.inherited.ambiguous': documented(
      guide('Belonging to more than one orchestration'),
      'An agent in more than one orchestration inherits nothing, and the read says `ambiguous`.',
    ),
    'orchestration.inherited.runtimes': documented(
      guide('Orchestration Tools', 'Non-goals for v1'),
      'A member inherits on every runtime but the legacy `kafka`.',
    ),
    'orchestration.inherited.legacy-runtime': assumed('On the legacy `kafka` runtime, the read lists no servers.'),
    'orchestration.inherited.user-only': documented(api, "An agent's PAT gets 404 on the inherited read."),
    'orchestration.inherited.thread-and-task': documented(
      api,
      "A thread's PAT and a task's PAT get 404 on the inherited read.",
    ),
    'orchestration.inherited.explains': assumed(
      'Ambiguous membership and the legacy runtime each give a warning, and a disabled server is still listed.',
    ),
    'orchestration.inherited.degraded': assumed(
      'Removing a referenced secret turns the read `degraded`, with a warning.',
    ),
  }),
  'orchestration.switch.list': documented(
    api,
    'With the feature off, the list is `enabled: false` and empty, and an unknown orchestration is still 404.',
  ).about('listMcpServers'),
  'orchestration.switch.writes': documented(
    api,
    'With the feature off, a write is 503 `orchestration_mcp_servers_disabled`.',
  ).about(...serverChanges),
  'orchestration.switch.inherited': assumed(
    'With the feature off, the inherited read is `enabled: false` and empty.',
  ).about('listInheritedMcpServers'),
  ...about(serverWrites, {
    'orchestration.outage.secrets': documented(
      api,
      'A reference that cannot be checked is 503 `orchestration_secrets_unavailable`.',
    ),
    'orchestration.outage.destination': documented(
      api,
      'A URL that cannot be checked is 503 `mcp_destination_policy_unavailable`.',
    ),
    'orchestration.outage.only-when-needed': assumed('An outage refuses only the writes that need the missing check.'),
  }),
  'orchestration.outage.other-shapes': assumed(
    'A 500 has a string `detail`. The other routes can also give a string 503.',
  ),
  'orchestration.outage.field-errors': assumed(
    'The other routes can give a 422 whose `detail` is a list of field errors, and `updateAgent` a string 409. Under strict admission, any route can give 403 `agent_credential_refused` or 503 `origin_unavailable`.',
  ),
  'orchestration.secrets.set-and-remove': documented(
    reference('Secrets'),
    'PATCH removes, then sets, and answers with the keys as GET does.',
  ).about('updateSecrets', 'listSecrets'),
  'orchestration.secrets.keys': documented(
    reference('Secrets'),
    'A key outside `^[A-Z][A-Z0-9_]*$`, or one the platform reserves, is 400.',
  ).about('updateSecrets'),
  ...about(['listInheritedSecrets'], {
    'orchestration.inherited-secrets.names': documented(
      `${inheritedReads}; ${sharing('Orchestration secrets')}`,
      "A member's read names each secret that its orchestration has now, with that orchestration.",
    ),
    'orchestration.inherited-secrets.conflicts': documented(
      `${inheritedReads}; ${sharing('Membership ambiguity')}`,
      'A key to which two orchestrations give different values is a conflict, which names both.',
    ),
    'orchestration.inherited-secrets.user-only': documented(
      reference('Base and auth'),
      "An agent's PAT gets 404 on the read of inherited secrets.",
    ),
  }),
  'orchestration.orchestrations.lifecycle': documented(
    reference('Create', 'Get', 'List', 'Update'),
    'An orchestration can be created, read, listed and changed.',
  ).about('createOrchestration', 'updateOrchestration', 'getOrchestration', 'listOrchestrations'),
  'orchestration.orchestrations.fields': documented(
    reference('Orchestration object', 'Create', 'Update'),
    'An orchestration keeps its icon, credit limit, metadata, edges and triggers through a change of another field.',
  ).about('createOrchestration', 'updateOrchestration'),
  'orchestration.orchestrations.filters': documented(
    reference('List'),
    'The list holds only orchestrations that have every `metadata` label, and no more than `limit`.',
  ).about('listOrchestrations'),
  'orchestration.orchestrations.edges': assumed('An edge joins two members, and goes when one of them leaves.').about(
    'createOrchestration',
    'updateOrchestration',
  ),
  'orchestration.orchestrations.delete': documented(
    reference('Delete'),
    'Deleting an orchestration removes it and keeps its agents.',
  ).about('deleteOrchestration'),
  ...about(['createOrchestration', 'updateOrchestration'], {
    'orchestration.orchestrations.one-membership': documented(
      reference('Create'),
      'Adding a member of another orchestration is 409.',
    ),
    'orchestration.orchestrations.conventions': assumed(
      'A create answers 201, the membership conflict is `agent_already_in_orchestration`, and agents are listed by group.',
    ),
  }),
  'orchestration.agents.lifecycle': documented(agents, 'An agent can be created, read, changed and deleted.').about(
    'listAgents',
    'createAgent',
    'updateAgent',
    'getAgent',
    'deleteAgent',
  ),
  'orchestration.agents.fields': documented(
    agents,
    'An agent is returned with its instructions, entrypoint and metadata, and an update changes them.',
  ).about('createAgent', 'updateAgent'),
  'orchestration.agents.filters': documented(
    agents,
    'The list holds only agents that have the `metadata` label, and no more than `limit`.',
  ).about('listAgents'),
  ...about(['updateAgent'], {
    'orchestration.agents.secrets': documented(
      schedules('Scheduled agents end to end'),
      "An update replaces all of an agent's own secrets.",
    ),
    'orchestration.agents.revision': documented(
      agents,
      'An update with a stale `expected_revision` is 409 `revision_conflict`, which gives the current one.',
    ),
  }),
  'orchestration.agents.template': assumed('An unknown `template_slug` is 404.').about('createAgent'),
  'orchestration.agents.rows': assumed(
    'PATCH replaces `mcp_servers`, and a row that leaves out `env` or `headers` keeps its stored values.',
  ).about('updateAgent'),
  'orchestration.agents.rows-checked': assumed("An agent's rows obey the rules on names, transports and URLs.").about(
    'createAgent',
    'updateAgent',
  ),
  'orchestration.input.malformed': assumed('Broken JSON or a bad percent-escape is 400 `invalid_value`.'),
  'orchestration.input.fields': assumed(
    'A missing, unknown or unfit field is 400 `invalid_value`, which names the field and not its value.',
  ).about(...serverWrites),
  'orchestration.input.limits': assumed('A body over 1 MB is 413. Past any other limit, it is 400 `invalid_value`.'),
  'orchestration.input.content-type': assumed('A body that is not declared as JSON is 415.'),
  'orchestration.input.method': assumed('A wrong method is 405, with `Allow` and a string `detail`.'),
  'orchestration.input.path-values': assumed('An encoded `/`, `?` or `$` in a name never reaches another route.').about(
    'updateMcpServer',
    'deleteMcpServer',
  ),
  'orchestration.manifest.layers': assumed(
    "An agent's enabled row beats the orchestration's server, a disabled row suppresses it, and the rest is inherited.",
  ).about('getManifest'),
  'orchestration.manifest.built-ins': assumed(
    "`brainbase-linear` always wins while it is connected, and an agent's enabled row beats the other two built-ins.",
  ).about('getManifest', 'connectBuiltin', 'disconnectBuiltin'),
  ...about(['getManifest'], {
    'orchestration.manifest.withholds': assumed(
      'Ambiguous membership and the legacy runtime inherit nothing, and a disabled or degraded server is left out.',
    ),
    'orchestration.manifest.revision': assumed(
      'An edit, a removal or leaving shows on the next pull, and changes `revision`.',
    ),
    'orchestration.manifest.values': assumed(
      "An agent's own PAT gets values with `${NAME}` unexpanded, and a user's credential gets names only.",
    ),
  }),
  'orchestration.tools.override': assumed(
    'Override copies the URL or the command, never `env` or headers, and can be undone.',
  ).about('overrideServer', 'removeOverride'),
  'orchestration.tools.suppress': assumed('Suppress adds a disabled row, keeps an override, and can be undone.').about(
    'suppressServer',
    'removeSuppression',
  ),
  'orchestration.tools.replace': assumed(
    "Replacing an agent's servers needs the present revision, keeps stored values, and touches no inherited server.",
  ).about('replaceAgentServers'),
  'orchestration.tools.agent-pat': assumed(
    "An agent's PAT reaches only that agent's tools, and is not told their source.",
  ).about('getAgentTools'),
  ...about(['proxyMcpMessage', 'proxyMcpStream', 'proxyMcpSessionEnd'], {
    'orchestration.proxy.members-only': assumed(
      "The proxy serves only an agent's own PAT, and only remote servers of its manifest.",
    ),
    'orchestration.proxy.relays': assumed("The proxy gives the remote server's answer."),
  }),
  'orchestration.kit.secrets': assumed(
    'A secret can be added. Each value is listed with the secrets that it refers to, and whether it is empty.',
  ).about('addSecrets', 'listSecretReferences', 'listAgentSecretReferences'),
  'orchestration.kit.members': assumed('Adding or removing one member leaves the others, and is safe to repeat.').about(
    'addMember',
    'removeMember',
  ),
  'orchestration.kit.caller': assumed("A user's credential can learn its group, and whether it may write.").about(
    'getCaller',
  ),
  'orchestration.kit.errors': assumed(
    'The routes that only the reference server has give the same errors as the rest.',
  ),
  ...fuzzRules('orchestration', { errors: api, lifecycle: api, auth: tokenErrors }),
  'orchestration.fuzz.model': documented(
    composition,
    "Any sequence of calls leaves the state that the guide's rules predict.",
  ),
};

export type RuleId = keyof typeof rules;
