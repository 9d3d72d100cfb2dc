import { at, listAt, textAt, type Values } from '../../../engine/http/json.ts';
import { isSuccess, statusAndBody } from '../../../engine/http/messages.ts';
import { attempt, check, judge, settled } from '../../../engine/model/judging.ts';
import { type AnswerRoute, ask } from '../fixtures/answers.ts';
import type { RuleId } from '../rules.ts';
import { isSameValue } from './equality.ts';
import { readPage } from './pages.ts';
import { type Conversation, stepName, type World } from './world.ts';

const streamRules = {
  generateAnswer: 'brainfish.answers.stream',
  generateUserAnswer: 'brainfish.answers.user-route',
} as const;

/** Asks in a new conversation, or in one of the earlier ones. */
export function converse(
  world: World,
  route: AnswerRoute,
  question: { query: string } & Values,
  earlier?: Conversation,
): Promise<Conversation | undefined> {
  const { t, caller, conversations } = world;
  const sent = { ...question, conversationId: earlier?.id };
  const [rule, step] = [streamRules[route], stepName(route, sent)];
  return check(t, rule, step, async () => {
    const { text: answer, conversationId: id, events } = await ask(t, sent, route, caller);
    t.that('the text', answer.trim() !== '', 'an answer', 'a broken stream: each piece of text is empty');
    t.that('the conversationId', /^[0-9a-z]{25}$/.test(id), '25 letters and digits', id);
    judge(t, 'brainfish.data.intact', `${step}: the text`, !answer.includes('\ufffd'), {
      expected: 'whole characters',
      actual: answer,
    });
    const holds = earlier ? id === earlier.id : conversations.every((other) => other.id !== id);
    judge(t, 'brainfish.answers.conversation', `${step}: conversationId`, holds, {
      expected: earlier?.id ?? 'a new one',
      actual: id,
    });
    const said = { answer, isStreamed: events.length > 0 };
    if (earlier?.id === id)
      return Object.assign(earlier, { ...said, questions: [...earlier.questions, question.query] });
    const conversation = { id, ...said, questions: [question.query] };
    conversations.push(conversation);
    return conversation;
  });
}

/** The vendor does not say how soon a conversation shows as a session, so a 404 proves nothing. */
export async function readSession(
  world: World,
  { id, questions, answer: streamed, isStreamed }: Conversation,
  rule: RuleId,
  step: string,
): Promise<unknown> {
  const { t, caller } = world;
  return attempt(t, rule, step, async () => {
    const entries = t.ledger.mark();
    const reply = await settled(t, async () => {
      const answer = await t.send({ operationId: 'getSession', args: { id }, ...caller });
      if (!judge(t, rule, step, isSuccess(answer), { expected: 'the session', actual: statusAndBody(answer) }))
        return answer;
      const session = at(answer.json, 'data');
      const asked = listAt(session, 'turns').map((turn) => textAt(turn, 'query'));
      const [conversationId = id, turnCount = questions.length] = [
        at(session, 'conversationId'),
        at(session, 'turnCount'),
      ];
      judge(t, rule, `${step}: conversationId`, conversationId === id, { expected: id, actual: conversationId });
      judge(t, rule, `${step}: turnCount`, turnCount === questions.length, {
        expected: questions.length,
        actual: turnCount,
      });
      if (!at(session, 'turns') || asked.includes(undefined)) return answer;
      // Another session's words are not the run's to show.
      const isSame = judge(t, rule, `${step}: questions`, String(asked) === String(questions), {
        expected: questions,
        actual: `${asked.length} that differ`,
      });
      const stored = textAt(listAt(session, 'turns').at(-1), 'suggestedAnswer');
      const mismatch = { expected: `what was streamed: ${streamed}`, actual: stored };
      if (isSame && stored && isStreamed)
        judge(t, rule, `${step}: the last answer`, isSameValue('answer', streamed, stored), mismatch);
      return answer;
    });
    if (reply.status === 404) entries.erase();
    t.requires(reply.status !== 404, 'the conversation did not show as a session in time');
    return at(reply.json, 'data');
  });
}

/** A search for sessions that must give just these. It gives their rows, and no others. */
export async function findSessions(
  world: World,
  name: string,
  filter: Values,
  expected: Conversation[],
): Promise<Values[] | undefined> {
  const { t, caller } = world;
  const [rule, step] = ['brainfish.sessions.search', `searchSessions ${name}`] as const;
  return attempt(t, rule, step, () =>
    settled(t, async () => {
      const { rows } = await readPage(t, 'searchSessions', filter, caller);
      t.requires(
        rows.every(({ conversationId }) => conversationId !== undefined),
        'the target does not show conversationId',
      );
      const [ids, actual] = [expected.map(({ id }) => id), rows.map(({ conversationId }) => conversationId)];
      judge(t, rule, step, String(actual.toSorted()) === String(ids.toSorted()), { expected: ids, actual });
      return rows.filter(({ conversationId }) => ids.includes(String(conversationId)));
    }),
  );
}
