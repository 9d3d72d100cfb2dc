import { randomUUID } from 'node:crypto';
import type { Finder } from './errors.ts';
import { ApiError, owned, unauthorized } from './errors.ts';
import {
  boolean,
  integer,
  list,
  matching,
  object,
  oneOf,
  optional,
  orElse,
  parse,
  record,
  text,
  uri,
  uuid,
} from './input.ts';
import { among } from './listing.ts';
import type { Call, Conversation, Json, Reply, Turn } from './model.ts';
import { randomId } from './records.ts';
import { entriesOf, passage, rank } from './search.ts';

interface Question {
  query: string;
  conversationId: string | undefined;
  stream: boolean;
  route: Conversation['route'];
  scope: string[];
  externalUserId: string | null;
}

const NO_ANSWER = 'The knowledge base has nothing on that.';
const FOLLOW_UPS = [
  'Where do I start?',
  'Is there an example?',
  'Who is allowed to do this?',
  'Does it depend on my plan?',
  'How long does it take?',
  'Can I undo it?',
  'What if it fails?',
  'Are there any limits?',
  'Can I automate it?',
  'Where can I read more?',
];

const common = {
  conversationId: optional(matching('25 lower-case letters or digits', /^[0-9a-z]{25}$/)),
  stream: orElse(boolean, true),
  channelType: optional(oneOf('email', 'whatsapp', 'slack', 'msteams')),
  attachments: optional(list(object({ type: oneOf('image'), url: uri }), 0, 10)),
};

const visitor = object({
  userId: optional(text()),
  email: optional(matching('an email address', /^[^@\s]+@[^@\s]+$/)),
  phone: optional(text()),
  firstName: optional(text()),
  lastName: optional(text()),
  properties: optional(record),
});

function conversationWith(id: string): Finder<Conversation> {
  return (team) => team.conversations.find((conversation) => conversation.id === id);
}

function continued(call: Call, id: string | undefined): Conversation | undefined {
  if (id === undefined) return undefined;
  return call.on('unknown-conversation-restarts')
    ? conversationWith(id)(call.team)
    : owned(call, 'conversation', conversationWith(id));
}

function events(call: Call, conversationId: string, turn: Turn, citations: Json[]): Json[] {
  const pieces = turn.suggestedAnswer?.match(/.{1,60}/gsu) ?? [];
  if (call.on('chunk-stream')) {
    return [
      { type: 'conversation-id', conversationId },
      ...pieces.map((content) => ({ type: 'answer-text-chunk', content })),
      { type: 'citations', citations },
    ];
  }
  return [
    { type: 'start', id: turn.id, conversationId },
    { type: 'progress', content: 'Looking for sources' },
    ...pieces.map((content) => ({ type: 'content', content })),
    {
      type: 'end',
      id: turn.id,
      conversationId: call.on('end-event-wrong-id') ? turn.id : conversationId,
      complete: true,
    },
  ];
}

function respond(call: Call, question: Question): Reply {
  const { query, route, externalUserId } = question;
  const earlier = continued(call, question.conversationId);
  const scope = earlier !== undefined && call.on('scope-lost-on-continuation') ? [] : question.scope;
  const entries = entriesOf(call.team, false).filter((entry) => among(scope, entry.collectionId));
  const sources = rank(entries, query)
    .filter((hit) => hit.score > 0)
    .slice(0, 3)
    .map((hit) => hit.entry);
  const answer = sources.map((entry) => passage(entry, query)).join('\n\n') || NO_ANSWER;
  const turn: Turn = {
    id: randomUUID(),
    query,
    suggestedAnswer: answer,
    isAnswered: sources.length > 0,
    feedback: null,
    createdAt: new Date().toISOString(),
  };
  const conversationId = earlier?.id ?? randomId(25);
  if (earlier === undefined)
    call.team.conversations.push({ id: conversationId, route, source: 'api', externalUserId, turns: [turn] });
  else earlier.turns.push(turn);
  const citations = sources.map(({ id, title, url }) => ({ id, title, url }));
  if (question.stream) return { events: events(call, conversationId, turn, citations) };
  return { json: { data: { conversationId, query, answer, citations, handoff: null } } };
}

export function agentAnswer(call: Call): Reply {
  const owners = call.on('foreign-agent-key') ? call.teams : [call.team];
  if (!owners.some((team) => team.agentKey === call.agentKey))
    throw unauthorized('The agent key is missing or invalid');
  const input = parse(call.body, {
    ...common,
    query: text(1, 2000),
    user: optional(visitor),
    filter: optional(object({ collectionIds: optional(list(uuid)) })),
  });
  // The filter only adds collections, and the widget has all of the team's.
  return respond(call, { ...input, route: 'agent', scope: [], externalUserId: input.user?.userId ?? null });
}

export function userAnswer(call: Call): Reply {
  const input = parse(call.body, { ...common, query: text(1), collectionIds: orElse(list(uuid), []) });
  return respond(call, { ...input, route: 'user', scope: input.collectionIds, externalUserId: null });
}

export function followUps(call: Call): Reply {
  if (call.agentKey !== undefined && call.agentKey !== call.team.agentKey && !call.on('follow-ups-any-key')) {
    throw unauthorized('The agent key is invalid');
  }
  const conversation = owned(call, 'conversation', conversationWith(call.id));
  if (conversation.route === 'agent' && call.agentKey === undefined) throw unauthorized('The agent key is missing');
  const { limit } = parse(call.body, { limit: orElse(integer(1, 10), 3) });
  if (conversation.turns.every((turn) => turn.suggestedAnswer === null)) {
    throw new ApiError(422, 'unprocessable_entity', 'The conversation has no answer yet');
  }
  return { json: { data: { followUps: FOLLOW_UPS.slice(0, limit) } } };
}
