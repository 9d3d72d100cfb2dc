import { readingAtLength } from '../../../core/caller.ts';
import { ok, paged } from '../replies.ts';
import { questionsOf } from '../sessions/store.ts';
import type { Handler, Schemas } from '../types.ts';
import { type Thread, threadPage } from './store.ts';

const channels: Record<string, Schemas['AnalyticsThread']['source']> = {
  api: { name: 'API', color: '#64748B' },
  widget: { name: 'Widget', color: '#2563EB' },
  help_center: { name: 'Help center', color: '#0891B2' },
  email: { name: 'Email', color: '#D97706' },
  whatsapp: { name: 'WhatsApp', color: '#16A34A' },
  slack: { name: 'Slack', color: '#9333EA' },
  msteams: { name: 'Microsoft Teams', color: '#4F46E5' },
};

// A thread's id must be a UUID, so it is the id of the first turn, which `getSession` also accepts.
function presentThread(thread: Thread, question: string): Schemas['AnalyticsThread'] {
  return {
    id: thread.first_turn_id,
    question,
    source: channels[thread.source] ?? { name: thread.source },
    resolutionStatus: thread.status,
    timestamp: thread.created_at,
    value: thread.first_turn_id,
    hasAttributes: thread.has_attributes === 1,
    conversationScore: Math.round((100 * thread.answered_count) / thread.turn_count) / 100,
  };
}

export const getAnalyticsThreads: Handler<'getAnalyticsThreads'> = ({ body }, caller) =>
  readingAtLength(caller, async (work) => {
    const page = await threadPage(work, work.principal.ownerId, body);
    const questions = await questionsOf(
      work.db,
      page.rows.map(({ first_turn_id }) => first_turn_id),
    );
    return ok(
      work,
      paged(page, body, (thread) => presentThread(thread, questions.get(thread.first_turn_id) ?? '')),
    );
  });
