import type { Schema } from '../../../openapi/lib/document.ts';
import { flag, integer, listOf, objectWith, orNull, text } from '../../engine/checks/shapes.ts';

// What the vendor's OpenAPI document promises of sessions and analytics: each field's type, and no field at all.

const time: Schema = { type: 'string', format: 'date-time' };
const fields = (all: Record<string, Schema>): Schema => objectWith({}, all);
const nullableText = orNull(text);

const sessionRow = fields({
  id: text,
  conversationId: nullableText,
  lastQuery: text,
  lastQueryAt: time,
  turnCount: integer,
  isAnswered: flag,
  feedback: nullableText,
  userId: nullableText,
  externalUserId: nullableText,
  source: nullableText,
  widgetId: nullableText,
});

const turn = fields({
  id: text,
  query: text,
  rewrittenQuery: nullableText,
  suggestedAnswer: nullableText,
  isAnswered: flag,
  feedback: nullableText,
  createdAt: time,
});

const session = fields({
  conversationId: text,
  teamId: text,
  startedAt: time,
  endedAt: time,
  sessionId: nullableText,
  startedAtUrl: nullableText,
  searchQueryIds: listOf(text),
  turnCount: integer,
  turns: listOf(turn),
});

const eventTexts = 'id name createdAt userId sessionId widgetKey conversationId searchQueryId path origin'.split(' ');
const timelineEvent = fields({
  ...Object.fromEntries(eventTexts.map((name) => [name, text])),
  properties: { type: 'object', additionalProperties: text },
});

const causes = 'missing_content retrieval_miss hallucination ambiguous_query out_of_scope user_confusion other'.split(
  ' ',
);
const insights = fields({
  summary: text,
  rootCause: fields({ category: { enum: causes }, explanation: text }),
  severity: { enum: ['low', 'medium', 'high'] },
  evidence: listOf(fields({ type: text, ref: text, quote: text })),
  recommendations: listOf(fields({ action: text, rationale: text })),
  metrics: fields({
    turnCount: integer,
    hadNegativeFeedback: flag,
    answerCoverage: { enum: ['full', 'partial', 'none'] },
  }),
});

const thread = fields({
  id: { type: 'string', format: 'uuid' },
  question: text,
  source: fields({ name: text, color: text }),
  resolutionStatus: { enum: ['answered', 'partial', 'unable_to_help', 'technical_issue', 'skipped', null] },
  timestamp: time,
  value: text,
  hasAttributes: flag,
  conversationScore: orNull({ type: 'number' }),
});

const pagination = fields({ offset: integer, limit: integer, total: integer });

export const sessionSuccesses: Record<string, Schema> = {
  searchSessions: fields({ data: listOf(sessionRow), pagination, timestamp: time }),
  getSession: fields({ data: session, timestamp: time }),
  getSessionTimeline: fields({ data: listOf(timelineEvent), timestamp: time }),
  generateSessionInsights: fields({ data: insights, cached: flag, timestamp: time }),
  getAnalyticsThreads: fields({ data: listOf(thread), pagination, timestamp: time }),
};
