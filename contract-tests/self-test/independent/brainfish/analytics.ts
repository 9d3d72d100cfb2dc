import { list, number, object, oneOf, optional, parse, text } from './input.ts';
import { among, pageReply, paging, slice, sorted } from './listing.ts';
import type { Call, Conversation, Json, Reply } from './model.ts';
import { coverageOf, feedbackOf, lastTurn, mentions } from './sessions.ts';

function resolutionOf(conversation: Conversation): string {
  if (lastTurn(conversation).suggestedAnswer === null) return 'technical_issue';
  return { full: 'answered', partial: 'partial', none: 'unable_to_help' }[coverageOf(conversation)];
}

/** A thread's id is a UUID, so it takes that of the first query, which also finds the session. */
function threadRow(conversation: Conversation): Json {
  const [first] = conversation.turns;
  return {
    id: first.id,
    question: first.query,
    source: { name: conversation.source, color: '#3366CC' },
    resolutionStatus: resolutionOf(conversation),
    timestamp: first.createdAt,
    value: conversation.id,
    hasAttributes: conversation.externalUserId !== null,
    conversationScore: null,
  };
}

export function listThreads(call: Call): Reply {
  const input = parse(call.body, {
    ...paging(10),
    dateRange: object({ from: number, to: number }),
    sources: optional(list(text())),
    status: optional(list(oneOf('answered', 'partial', 'unable_to_help', 'technical_issue', 'skipped'))),
    feedback: optional(list(oneOf('positive', 'negative'))),
    searchQuery: optional(text()),
    actions: optional(list(text())),
  });
  const matches = call.team.conversations.filter((each) => {
    const at = Date.parse(each.turns[0].createdAt);
    // No thread triggers an action, so a filter on actions matches none.
    return (
      at >= input.dateRange.from &&
      at <= input.dateRange.to &&
      among(input.actions, null) &&
      among(input.sources, each.source) &&
      among<string>(input.status, resolutionOf(each)) &&
      among(input.feedback, feedbackOf(each)) &&
      mentions(each, input.searchQuery)
    );
  });
  const offset = call.on('analytics-offset-as-page') ? input.offset * input.limit : input.offset;
  const rows = slice(
    sorted(call, matches, (each) => each.turns[0].createdAt, 'DESC'),
    { offset, limit: input.limit },
  );
  return pageReply(rows.map(threadRow), input, matches.length);
}
