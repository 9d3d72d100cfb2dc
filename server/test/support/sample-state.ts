import { collectAnswer } from '../../../sdk/index.ts';
import type { TestServer } from '../../testing.ts';
import { demoId } from './servers.ts';

/** Makes what an operation's sample needs and the demo data lacks. It gives the parameters that name it. */
export async function prepareSample({ brainfish }: TestServer, path: string): Promise<Record<string, string>> {
  if (path.includes('{suggestionId}')) {
    return { suggestionId: (await brainfish.suggestDocumentChanges({ documentId: demoId(601), text: 'New' })).data.id };
  }
  if (path.includes('{task_id}')) {
    return { task_id: (await brainfish.generateArticleSuggestion({ content: 'Notes' })).data.task_id };
  }
  if (path.includes('{conversationId}')) {
    return { conversationId: (await collectAnswer(brainfish.generateAnswer({ query: 'password' }))).conversationId };
  }
  return {};
}
