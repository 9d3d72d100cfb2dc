import type { Finder } from './errors.ts';
import { inAnyTeam, owned } from './errors.ts';
import {
  boolean,
  dateTime,
  integer,
  list,
  nullable,
  oneOf,
  optional,
  orElse,
  parse,
  parseQuery,
  text,
  uuid,
} from './input.ts';
import { among, between, fits, pageReply, paging, slice, sorted } from './listing.ts';
import type { Call, Conversation, Json, Reply, Team, Turn } from './model.ts';

const INSIGHTS_MS = 24 * 3_600_000;
/** Every stored event comes from one kind of client. */
const CLIENT = {
  country: 'AU',
  city: 'Sydney',
  region: 'NSW',
  os: 'Linux',
  browser: 'Firefox',
  device: 'desktop',
  referrerType: 'direct',
};

function sessionWith(id: string): Finder<Conversation> {
  return (team) => team.conversations.find((each) => each.id === id || each.turns.some((turn) => turn.id === id));
}

export function lastTurn(conversation: Conversation): Turn {
  return conversation.turns.at(-1) ?? conversation.turns[0];
}

export function feedbackOf(conversation: Conversation): Turn['feedback'] {
  return conversation.turns.findLast((turn) => turn.feedback !== null)?.feedback ?? null;
}

export function mentions(conversation: Conversation, phrase: string | undefined): boolean {
  return (
    phrase === undefined || conversation.turns.some((turn) => turn.query.toLowerCase().includes(phrase.toLowerCase()))
  );
}

export function coverageOf({ turns }: Conversation): 'full' | 'partial' | 'none' {
  if (turns.every((turn) => turn.isAnswered)) return 'full';
  return turns.some((turn) => turn.isAnswered) ? 'partial' : 'none';
}

function turnsOf(conversation: Conversation): Json[] {
  return conversation.turns.map((turn) => ({ ...turn, rewrittenQuery: null }));
}

function askerOf(team: Team, { route }: Conversation): { userId: string | null; widgetId: string | null } {
  return { userId: route === 'user' ? team.user.id : null, widgetId: route === 'agent' ? team.widgetId : null };
}

function sessionRow(team: Team, conversation: Conversation, withTurns: boolean): Json {
  const { id, source, externalUserId, turns } = conversation;
  const last = lastTurn(conversation);
  return {
    id,
    conversationId: id,
    lastQuery: last.query,
    lastQueryAt: last.createdAt,
    turnCount: turns.length,
    isAnswered: last.isAnswered,
    feedback: feedbackOf(conversation),
    externalUserId,
    source,
    ...askerOf(team, conversation),
    turns: withTurns ? turnsOf(conversation) : undefined,
  };
}

export function searchSessions(call: Call): Reply {
  const input = parse(call.body, {
    ...paging(20),
    query: optional(text()),
    conversationId: optional(text()),
    userId: optional(uuid),
    externalUserId: optional(text()),
    widgetIds: optional(list(uuid)),
    source: optional(text()),
    feedback: optional(nullable(oneOf('positive', 'negative'))),
    isAnswered: optional(boolean),
    fromDate: optional(dateTime),
    toDate: optional(dateTime),
    sortOrder: orElse(oneOf('asc', 'desc'), 'desc'),
    includeTurns: orElse(boolean, false),
  });
  if (call.on('unanswered-filter-ignored')) input.isAnswered ||= undefined;
  const matches = call.team.conversations.filter((each) => {
    const [last, asker] = [lastTurn(each), askerOf(call.team, each)];
    return (
      mentions(each, input.query) &&
      fits(input.conversationId, each.id) &&
      fits(input.source, each.source) &&
      fits(input.userId, asker.userId) &&
      fits(input.externalUserId, each.externalUserId) &&
      among(input.widgetIds, asker.widgetId) &&
      fits(input.feedback ?? undefined, feedbackOf(each)) &&
      fits(input.isAnswered, last.isAnswered) &&
      between(last.createdAt, input.fromDate, input.toDate)
    );
  });
  const rows = slice(
    sorted(call, matches, (each) => lastTurn(each).createdAt, input.sortOrder),
    input,
  );
  return pageReply(
    rows.map((each) => sessionRow(call.team, each, input.includeTurns)),
    input,
    matches.length,
  );
}

export function getSession(call: Call): Reply {
  const conversation = owned(call, 'session', sessionWith(call.id));
  const { id, turns } = conversation;
  const data = {
    conversationId: id,
    teamId: call.team.id,
    startedAt: turns[0].createdAt,
    endedAt: lastTurn(conversation).createdAt,
    sessionId: null,
    startedAtUrl: null,
    searchQueryIds: turns.map((turn) => turn.id),
    turnCount: turns.length,
    turns: turnsOf(conversation),
  };
  return { json: { data } };
}

export function getTimeline(call: Call): Reply {
  const input = parseQuery(call.query, {
    limit: orElse(integer(1, 1000), 200),
    includeSessionContext: optional(boolean),
    fromDate: optional(dateTime),
    toDate: optional(dateTime),
  });
  const find = sessionWith(call.id);
  if (call.on('timeline-empty-for-unknown') && find(call.team) === undefined) return { json: { data: [] } };
  const conversation =
    (call.on('foreign-timeline') ? inAnyTeam(call, find) : undefined) ?? owned(call, 'session', find);
  const allows = (filter: string, value: string): boolean =>
    among(
      call.query
        .get(filter)
        ?.split(',')
        .map((each) => each.trim())
        .filter(Boolean),
      value,
    );
  const clientFits = Object.entries(CLIENT).every(([filter, value]) => allows(filter, value));
  const events = conversation.turns.flatMap((turn) =>
    (turn.suggestedAnswer === null ? ['question_asked'] : ['question_asked', 'answer_shown']).map((name) => ({
      id: `${turn.id}:${name}`,
      name,
      createdAt: turn.createdAt,
      conversationId: conversation.id,
      searchQueryId: turn.id,
      properties: { ...CLIENT, query: turn.query },
    })),
  );
  const data = events.filter(
    (event) => clientFits && allows('eventNames', event.name) && between(event.createdAt, input.fromDate, input.toDate),
  );
  return { json: { data: data.slice(0, input.limit) } };
}

function diagnose(conversation: Conversation): Json {
  const { turns } = conversation;
  const answerCoverage = coverageOf(conversation);
  const gaps = turns.filter((turn) => !turn.isAnswered);
  return {
    summary: `${turns.length - gaps.length} of ${turns.length} questions have an answer.`,
    rootCause:
      gaps.length > 0
        ? { category: 'missing_content', explanation: 'No article covers a question.' }
        : { category: 'other', explanation: 'Every question has an answer.' },
    severity: { full: 'low', partial: 'medium', none: 'high' }[answerCoverage],
    evidence: turns.map((turn) => ({ type: 'turn', ref: turn.id, quote: turn.query })),
    recommendations: gaps.map((turn) => ({ action: 'Write an article', rationale: `Nothing answers: ${turn.query}` })),
    metrics: {
      turnCount: turns.length,
      hadNegativeFeedback: turns.some((turn) => turn.feedback === 'negative'),
      answerCoverage,
    },
  };
}

export function getInsights(call: Call): Reply {
  const conversation = owned(call, 'session', sessionWith(call.id));
  const { force } = parse(call.body, { force: orElse(boolean, false) });
  const kept = force && !call.on('insights-force-ignored') ? undefined : conversation.insights;
  if (kept !== undefined && kept.expiresAt > Date.now()) return { json: { data: kept.data, cached: true } };
  conversation.insights = { data: diagnose(conversation), expiresAt: Date.now() + INSIGHTS_MS };
  return { json: { data: conversation.insights.data, cached: false } };
}
