import { randomUUID } from 'node:crypto';
import type { Values } from '../runner/call.ts';
import type { ArgumentsOf, OperationId, Probe } from '../runner/probe.ts';
import { canary } from '../runner/redactor.ts';
import * as brainfish from './brainfish/fixtures.ts';
import * as orchestration from './orchestration/fixtures.ts';

const { publicUrl } = orchestration;

async function memberWithRow(t: Probe, is_enabled: boolean): Promise<string> {
  return (await orchestration.newMember(t, { mcp_servers: [{ name: 'wiki', command: 'mine', is_enabled }] })).agent_id;
}

/** How to get the id of each kind of thing that the run itself made. A `spare` one may be deleted. */
const ownThings = {
  group: async (t) => t.given('group'),
  orchestration: orchestration.sharedOrchestration,
  spareOrchestration: orchestration.newOrchestration,
  server: async (t) => (await orchestration.newServer(t)).name,
  agent: (t) => t.shared('agent', () => orchestration.newAgent(t)),
  spareAgent: orchestration.newAgent,
  member: async (t) => (await t.shared('member', () => orchestration.newMember(t))).agent_id,
  overrider: (t) => memberWithRow(t, true),
  suppressor: (t) => memberWithRow(t, false),
  collection: brainfish.sharedCollection,
  spareCollection: brainfish.newCollection,
  document: async (t) => (await brainfish.sharedDocument(t)).id,
  spareDocument: async (t) => (await brainfish.newDocument(t)).id,
  suggestion: brainfish.newSuggestion,
  task: async (t) => {
    const task = brainfish.draftTask(await brainfish.sharedCollection(t));
    return (await t.setUp('generateArticleSuggestion', task)).data.task_id;
  },
  catalog: async (t) => (await brainfish.suiteCatalog(t)).id,
  catalogToSync: brainfish.catalogToSync,
  conversation: brainfish.sharedConversation,
} satisfies Record<string, (t: Probe) => Promise<string>>;

type IdOf = (thing: keyof typeof ownThings) => Promise<string>;
type Samples = { [Id in OperationId]?: (id: IdOf, t: Probe) => Promise<ArgumentsOf<Id>> };

/** A valid request to each operation. One with no entry is never swept, which the coverage gate reports. */
const samples: Samples = {
  listMcpServers: async (id) => ({ orchestration_id: await id('orchestration') }),
  createMcpServer: async (id, t) => ({ orchestration_id: await id('orchestration'), name: t.name(), url: publicUrl }),
  updateMcpServer: async (id) => ({ orchestration_id: await id('orchestration'), name: await id('server'), icon: 'x' }),
  deleteMcpServer: async (id) => ({ orchestration_id: await id('orchestration'), name: await id('server') }),
  listInheritedMcpServers: async (id) => ({ agent_id: await id('agent') }),
  listOrchestrations: async (id) => ({ group_id: await id('group') }),
  createOrchestration: async (id, t) => ({ group_id: await id('group'), name: t.name() }),
  getOrchestration: async (id) => ({ orchestration_id: await id('orchestration') }),
  updateOrchestration: async (id) => ({ orchestration_id: await id('orchestration'), description: 'Changed.' }),
  deleteOrchestration: async (id) => ({ orchestration_id: await id('spareOrchestration') }),
  listSecrets: async (id) => ({ orchestration_id: await id('orchestration') }),
  updateSecrets: async (id) => ({ orchestration_id: await id('orchestration'), set: { SAMPLE: canary() } }),
  listAgents: async (id) => ({ group_id: await id('group') }),
  createAgent: async (id, t) => ({ group_id: await id('group'), title: t.name() }),
  getAgent: async (id) => ({ agent_id: await id('agent') }),
  updateAgent: async (id, t) => ({ agent_id: await id('agent'), title: t.name() }),
  deleteAgent: async (id) => ({ agent_id: await id('spareAgent') }),

  getManifest: async (id) => ({ agent_id: await id('member') }),
  getAgentTools: async (id) => ({ agent_id: await id('member') }),
  replaceAgentServers: async (id) => ({ agent_id: await id('agent'), 'If-Match': '*', mcp_servers: [] }),
  connectBuiltin: async (id) => ({ agent_id: await id('agent'), connection: 'github' }),
  disconnectBuiltin: async (id) => ({ agent_id: await id('agent'), connection: 'github' }),
  overrideServer: async (id) => ({ agent_id: await id('member'), name: 'wiki' }),
  removeOverride: async (id) => ({ agent_id: await id('overrider'), name: 'wiki' }),
  suppressServer: async (id) => ({ agent_id: await id('member'), name: 'wiki' }),
  removeSuppression: async (id) => ({ agent_id: await id('suppressor'), name: 'wiki' }),
  // The agent has no servers, so these never make the proxy connect. For a success, see `relayedCall`.
  proxyMcpMessage: async (id) => ({ agent_id: await id('agent'), name: 'absent', ...orchestration.ping }),
  proxyMcpStream: async (id) => ({ agent_id: await id('agent'), name: 'absent' }),
  proxyMcpSessionEnd: async (id) => ({ agent_id: await id('agent'), name: 'absent' }),

  searchDocuments: async () => ({ query: 'password' }),
  listDocuments: async () => ({ limit: 5 }),
  createDocument: async (id, t) => ({ collectionId: await id('collection'), title: t.name() }),
  getDocument: async (id) => ({ id: await id('document') }),
  updateDocument: async (id) => ({ id: await id('document'), fullWidth: false }),
  deleteDocument: async (id) => ({ id: await id('spareDocument') }),
  moveDocument: async (id) => ({ id: await id('document'), parentDocumentId: null }),
  restoreDocument: async (id) => ({ id: await id('document') }),
  suggestDocumentChanges: async (id) => ({ documentId: await id('document'), text: 'Better words.' }),
  suggestNewDocument: async (id, t) => ({ baseDocumentId: await id('document'), title: t.name(), text: 'New words.' }),
  updateSuggestion: async (id) => ({ suggestionId: await id('suggestion'), reason: 'Clearer.' }),
  generateArticleSuggestion: async (id) => brainfish.draftTask(await id('collection')),
  getTask: async (id) => ({ task_id: await id('task') }),
  listSuggestions: async () => ({ limit: 5 }),
  acceptSuggestion: async (id) => ({ suggestionId: await id('suggestion') }),
  rejectSuggestion: async (id) => ({ suggestionId: await id('suggestion') }),
  listCollections: async () => ({ limit: 5 }),
  createCollection: async (_id, t) => ({ name: t.name() }),
  getCollection: async (id) => ({ id: await id('collection') }),
  updateCollection: async (id) => ({ id: await id('collection'), description: 'Changed.' }),
  deleteCollection: async (id) => ({ id: await id('spareCollection') }),
  generateAnswer: async () => ({ query: 'How do I reset my password?' }),
  generateFollowUps: async (id) => ({ conversationId: await id('conversation') }),
  listCatalogs: async () => ({ limit: 5 }),
  createCatalog: async (_id, t) => ({ name: t.name(), source: 'external' }),
  getCatalog: async (id) => ({ id: await id('catalog') }),
  syncCatalogContent: async (id) => ({ id: await id('catalogToSync'), files: [brainfish.newFile()] }),
  validateToken: async () => ({}),
};

export function hasSample(operationId: string): boolean {
  return operationId in samples;
}

function sampleWith(id: IdOf, t: Probe, operationId: string): Promise<Values> {
  const sample = samples[operationId as OperationId];
  if (!sample) throw new Error(`There is no sample request for ${operationId}`);
  return sample(id, t);
}

/** A request that succeeds, on things that the run made. */
export function ownSample(t: Probe, operationId: string): Promise<Values> {
  return sampleWith((thing) => ownThings[thing](t), t, operationId);
}

/** A well-formed request about things that do not exist. It needs no set-up. */
export function strayedSample(t: Probe, operationId: string): Promise<Values> {
  return sampleWith(
    async (thing) => (thing === 'conversation' ? brainfish.unknownConversation() : randomUUID()),
    t,
    operationId,
  );
}
