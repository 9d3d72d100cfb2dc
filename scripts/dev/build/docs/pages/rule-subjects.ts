import type { Rule } from '../../../../../contract-tests/engine/suite/rule.ts';
import { suite } from '../../../../../contract-tests/index.ts';

const serverWrites = ['createMcpServer', 'updateMcpServer'];
const serverCalls = ['listMcpServers', ...serverWrites, 'deleteMcpServer'];
const fiveEndpoints = [...serverCalls, 'listInheritedMcpServers'];
const agentWrites = ['createAgent', 'updateAgent'];
const agentCalls = ['listAgents', ...agentWrites, 'getAgent', 'deleteAgent'];
const orchestrationWrites = ['createOrchestration', 'updateOrchestration'];
const lists = ['listDocuments', 'listCollections', 'listCatalogs'];
const answers = ['generateAnswer', 'generateUserAnswer'];

/**
 * The operations that each rule is about, by its id or the first parts of it. The longest that fits is used.
 * The operations that a rule's cases name are added, so an empty list is for a rule that has those or is about the whole API.
 */
export const subjects: Record<string, string[]> = {
  'orchestration.envelope': fiveEndpoints,
  'orchestration.responses': [],
  'orchestration.responses.shape': fiveEndpoints,
  'orchestration.values': agentCalls.filter((name) => name !== 'deleteAgent'),
  'orchestration.values.write-only': ['listMcpServers', ...serverWrites, 'listInheritedMcpServers', 'listSecrets'],
  'orchestration.auth': serverCalls,
  'orchestration.auth.read-needs-no-publish': ['listMcpServers', 'listInheritedMcpServers'],
  'orchestration.auth.manage-to-read': ['listMcpServers'],
  'orchestration.auth.publish-to-write': [],
  'orchestration.auth.access-before-scope': [...serverWrites, 'deleteMcpServer'],
  'orchestration.auth.scope-before-switch': [...serverWrites, 'deleteMcpServer'],
  'orchestration.not-found': fiveEndpoints,
  'orchestration.not-found.server': ['updateMcpServer', 'deleteMcpServer'],
  'orchestration.not-found.unrouted': [],
  'orchestration.not-found.other-routes': [],
  'orchestration.list': ['listMcpServers'],
  'orchestration.create': ['createMcpServer'],
  'orchestration.name': ['createMcpServer'],
  'orchestration.references': serverWrites,
  'orchestration.references.only-written': ['updateMcpServer'],
  'orchestration.destination': serverWrites,
  'orchestration.update': ['updateMcpServer'],
  'orchestration.delete': ['deleteMcpServer'],
  'orchestration.inherited': ['listInheritedMcpServers'],
  'orchestration.switch.list': ['listMcpServers'],
  'orchestration.switch.writes': [...serverWrites, 'deleteMcpServer'],
  'orchestration.switch.inherited': ['listInheritedMcpServers'],
  'orchestration.outage': serverWrites,
  'orchestration.outage.other-shapes': [],
  'orchestration.outage.field-errors': [],
  'orchestration.secrets': ['updateSecrets'],
  'orchestration.secrets.set-and-remove': ['updateSecrets', 'listSecrets'],
  'orchestration.inherited-secrets': ['listInheritedSecrets'],
  'orchestration.orchestrations': orchestrationWrites,
  'orchestration.orchestrations.lifecycle': [...orchestrationWrites, 'getOrchestration', 'listOrchestrations'],
  'orchestration.orchestrations.filters': ['listOrchestrations'],
  'orchestration.orchestrations.delete': ['deleteOrchestration'],
  'orchestration.agents': agentWrites,
  'orchestration.agents.lifecycle': agentCalls,
  'orchestration.agents.filters': ['listAgents'],
  'orchestration.agents.secrets': ['updateAgent'],
  'orchestration.agents.revision': ['updateAgent'],
  'orchestration.agents.rows': ['updateAgent'],
  'orchestration.agents.template': ['createAgent'],
  'orchestration.input': [],
  'orchestration.input.fields': serverWrites,
  'orchestration.input.path-values': ['updateMcpServer', 'deleteMcpServer'],
  'orchestration.manifest': ['getManifest'],
  'orchestration.manifest.built-ins': ['getManifest', 'connectBuiltin', 'disconnectBuiltin'],
  'orchestration.tools.override': ['overrideServer', 'removeOverride'],
  'orchestration.tools.suppress': ['suppressServer', 'removeSuppression'],
  'orchestration.tools.replace': ['replaceAgentServers'],
  'orchestration.tools.agent-pat': ['getAgentTools'],
  'orchestration.proxy': ['proxyMcpMessage', 'proxyMcpStream', 'proxyMcpSessionEnd'],
  'orchestration.kit.secrets': ['addSecrets', 'listSecretReferences', 'listAgentSecretReferences'],
  'orchestration.kit.members': ['addMember', 'removeMember'],
  'orchestration.kit.caller': ['getCaller'],
  'orchestration.kit.errors': [],
  'orchestration.fuzz': [],

  'orchestration.data': serverWrites,

  'brainfish.envelope': [],
  'brainfish.responses': [],
  'brainfish.responses.echo': ['createDocument', 'updateDocument', 'createCollection', 'updateCollection'],
  'brainfish.auth': [],
  'brainfish.auth.agent-key': ['generateAnswer', 'generateFollowUps'],
  'brainfish.auth.validate': ['validateToken'],
  'brainfish.auth.revoke': ['revokeToken'],
  'brainfish.data': [],
  'brainfish.errors': [],
  'brainfish.rate-limit': [],
  'brainfish.documents': ['createDocument'],
  'brainfish.documents.slug': ['getDocument', 'updateDocument', 'deleteDocument'],
  'brainfish.documents.update': ['updateDocument'],
  'brainfish.documents.publish': ['updateDocument'],
  'brainfish.documents.move': ['updateDocument'],
  'brainfish.documents.parent': ['createDocument', 'listDocuments'],
  'brainfish.documents.move-route': ['moveDocument'],
  'brainfish.documents.delete': ['deleteDocument'],
  'brainfish.documents.list': ['listDocuments'],
  'brainfish.documents.sort': ['listDocuments'],
  'brainfish.documents.verbatim': ['createDocument', 'getDocument'],
  'brainfish.documents.revisions': ['updateDocument'],
  'brainfish.documents.children-follow': ['updateDocument', 'moveDocument', 'deleteDocument'],
  'brainfish.documents.failed-move': ['updateDocument', 'moveDocument'],
  'brainfish.documents.move-parent': ['moveDocument'],
  'brainfish.documents.move-index': ['moveDocument'],
  'brainfish.lists': lists,
  'brainfish.collections.create': ['createCollection', 'getCollection'],
  'brainfish.collections.update': ['updateCollection'],
  'brainfish.collections.sort': ['listCollections'],
  'brainfish.collections.cascade': ['deleteCollection'],
  'brainfish.collections.last': ['deleteCollection'],
  'brainfish.search': ['searchDocuments'],
  'brainfish.answers': answers,
  'brainfish.answers.stream': ['generateAnswer'],
  'brainfish.answers.options': ['generateAnswer'],
  'brainfish.answers.user-route': ['generateUserAnswer'],
  'brainfish.answers.unstreamed': ['generateUserAnswer'],
  'brainfish.answers.follow-ups': ['generateFollowUps'],
  'brainfish.answers.too-early': ['generateFollowUps'],
  'brainfish.answers.keyless-follow-ups': ['generateFollowUps'],
  'brainfish.sessions': [],
  'brainfish.sessions.insights-expire': ['generateSessionInsights'],
  'brainfish.analytics': ['getAnalyticsThreads'],
  'brainfish.suggestions': ['generateArticleSuggestion'],
  'brainfish.suggestions.change': ['suggestDocumentChanges'],
  'brainfish.suggestions.new-document': ['suggestNewDocument'],
  'brainfish.suggestions.update': ['updateSuggestion'],
  'brainfish.catalogs': ['syncCatalogContent'],
  'brainfish.catalogs.create': ['createCatalog', 'getCatalog'],
  'brainfish.catalogs.list': ['listCatalogs'],
  'brainfish.catalogs.slug-taken': ['createCatalog'],
  'brainfish.input': [],
  'brainfish.kit.errors': [],
  'brainfish.kit.access': ['getTokenAccess'],
  'brainfish.kit.accept': ['acceptSuggestion'],
  'brainfish.kit.undo': ['getSuggestionReview', 'acceptSuggestion', 'undoSuggestion'],
  'brainfish.kit.reject': ['rejectSuggestion', 'listSuggestions'],
  'brainfish.kit.restore': ['restoreDocument'],
  'brainfish.kit.tasks': ['getTask'],
  'brainfish.fuzz': [],

  mcp: ['sendMcpMessage'],
  'mcp.oauth': ['issueTokens'],
  'mcp.oauth.discovery': ['getResourceMetadata', 'getServerMetadata'],
  'mcp.oauth.flow': ['registerClient', 'showConsent', 'giveConsent', 'issueTokens'],
  'mcp.oauth.challenge': ['showConsent'],
  'mcp.oauth.redirects': ['registerClient', 'showConsent'],
  'mcp.oauth.consent': ['showConsent', 'giveConsent'],
};

/** Undefined for a rule that the table does not cover. */
export function listedSubjects(ruleId: string): string[] | undefined {
  return subjects[ruleId] ?? (ruleId.includes('.') ? listedSubjects(ruleId.replace(/\.[^.]*$/, '')) : undefined);
}

export interface PlacedRule extends Rule {
  operationIds: string[];
}

export function placedRules(): PlacedRule[] {
  return suite.rules.map((rule) => {
    // An MCP case names the operation behind a tool, and says nothing of that operation's own route.
    const cases = rule.api === 'mcp' ? [] : suite.cases.filter((testCase) => testCase.rule === rule.id);
    const named = cases.flatMap(({ operationId }) => operationId ?? []);
    return { ...rule, operationIds: [...new Set([...(listedSubjects(rule.id) ?? []), ...named])] };
  });
}
