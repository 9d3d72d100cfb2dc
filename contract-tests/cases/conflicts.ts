import type { Values } from '../runner/call.ts';
import type { Probe } from '../runner/probe.ts';
import { catalogFields, newDocument, newSuggestion, suiteCatalog } from './brainfish/fixtures.ts';
import { newMember, newOrchestration, newServer, publicUrl } from './orchestration/fixtures.ts';
import { ownSample } from './samples.ts';

async function reviewedSuggestion(t: Probe): Promise<Values> {
  const suggestionId = await newSuggestion(t);
  await t.setUp('rejectSuggestion', { suggestionId });
  return { suggestionId };
}

/** For each operation that can answer 409, the arguments that make it do so. */
export const conflicts: Record<string, (t: Probe) => Promise<Values>> = {
  createMcpServer: async (t) => ({ ...(await newServer(t)), url: publicUrl }),
  createOrchestration: async (t) => ({
    group_id: t.given('group'),
    name: t.name(),
    members: [(await newMember(t)).agent_id],
  }),
  updateOrchestration: async (t) => ({
    orchestration_id: await newOrchestration(t),
    members: [(await newMember(t)).agent_id],
  }),

  generateArticleSuggestion: async (t) => {
    const task = await ownSample(t, 'generateArticleSuggestion');
    await t.accepted('generateArticleSuggestion', task);
    return task;
  },
  createCatalog: async (t) => {
    await suiteCatalog(t);
    return { ...catalogFields, name: t.name() };
  },
  updateSuggestion: reviewedSuggestion,
  acceptSuggestion: reviewedSuggestion,
  rejectSuggestion: reviewedSuggestion,
  restoreDocument: async (t) => {
    const parent = await newDocument(t);
    const child = await newDocument(t, { parentDocumentId: parent.id });
    await t.setUp('deleteDocument', { id: parent.id });
    return { id: child.id };
  },
};
