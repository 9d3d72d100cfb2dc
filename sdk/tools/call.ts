import { type Answer, type AnswerEvent, collectAnswer } from '../brainfish/answer.ts';
import type { CallOptions } from '../core/options.ts';
import type { ToolSpec } from '../core/tool.ts';
import { fieldsOf, type Values } from '../core/values.ts';
import type { BrainfishMethods } from '../generated/brainfish/methods.ts';
import type { components } from '../generated/brainfish/schema.ts';

type AnswerResult = components['schemas']['AnswerResult'];
type Method = (args: Values, options: CallOptions) => Promise<object> | AsyncIterable<AnswerEvent>;

export interface CallContext {
  signal?: AbortSignal | undefined;
  /** Is given each piece of an answer as it comes. */
  reportProgress?(message: string): Promise<void>;
}

export const unreadableResult = "The API's answer does not have the documented shape";

/** The API reported a success, but its body lacks what the tool promises. */
export class UnreadableResult extends Error {
  override message = unreadableResult;
}

/** An answer tool has one result, whether or not the API streamed it. */
function wholeAnswer({ data }: AnswerResult): Answer {
  if (typeof fieldsOf(data).answer !== 'string') throw new UnreadableResult();
  return { answer: data.answer, conversationId: data.conversationId ?? '', citations: data.citations ?? [] };
}

/** Calls a tool's operation with arguments that have been read and checked. It throws what the client throws. */
export async function resultOf(
  client: BrainfishMethods,
  tool: ToolSpec,
  args: Values,
  { signal, reportProgress }: CallContext,
): Promise<Values> {
  const method: Method = Reflect.get(client, tool.operationId);
  const outcome = method(args, { signal });
  const result = await ('then' in outcome
    ? outcome.then((body) => (tool.streams ? wholeAnswer(body as AnswerResult) : body))
    : collectAnswer(outcome, (event) => 'content' in event && reportProgress?.(event.content ?? '')));
  if (tool.resultFields.some((field) => !(field in result))) throw new UnreadableResult();
  return { ...result };
}
