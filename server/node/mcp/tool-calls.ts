import type { CallToolResult } from '@modelcontextprotocol/server';
import { needsAgentKey, takesAgentKey } from '../../../openapi/lib/operations.ts';
import type { Tool } from '../../../openapi/lib/tools.ts';
import {
  type Answer,
  type AnswerEvent,
  type BrainfishSchemas,
  type CallOptions,
  collectAnswer,
} from '../../../sdk/index.ts';
import { type Arguments, argumentIssues, readArguments } from './arguments.ts';
import type { Envelope, Session } from './session.ts';

type AnswerResult = BrainfishSchemas['AnswerResult'];
type Method = (args: Arguments, options: CallOptions) => Promise<object> | AsyncIterable<AnswerEvent>;

export interface CallContext {
  signal: AbortSignal;
  reportProgress(message: string): Promise<void>;
}

// Not in structuredContent, which a 1.x client would check against the tool's output schema.
function failure(envelope: Envelope): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: JSON.stringify(envelope) }] };
}

/** An answer tool has one result, whether or not the API streamed it. */
function wholeAnswer({ data: { answer, conversationId, citations } }: AnswerResult): Answer {
  if (typeof answer !== 'string') throw new TypeError('The answer is missing');
  return { answer, conversationId: conversationId ?? '', citations: citations ?? [] };
}

export async function callTool(
  session: Session,
  tool: Tool,
  sent: Arguments,
  context: CallContext,
): Promise<CallToolResult> {
  const { operation, definition } = tool;
  const args = readArguments(tool, sent);
  const validationErrors = argumentIssues(tool, args);
  if (validationErrors.length > 0) {
    const message = validationErrors.map((issue) => `${issue.field} ${issue.message}`).join('; ');
    return failure(session.envelope({ error: 'validation_failed', message, validationErrors }));
  }
  try {
    const method: Method = Reflect.get(session.clientFor(needsAgentKey(operation)), operation.operationId);
    const outcome = method(args, { signal: context.signal });
    const result = await (outcome instanceof Promise
      ? outcome.then((body) => (operation['x-events'] ? wholeAnswer(body as AnswerResult) : body))
      : collectAnswer(outcome, (event) => 'content' in event && context.reportProgress(event.content ?? '')));
    if (definition.outputSchema.required?.some((field) => !(field in result)))
      throw new TypeError('A field is missing');
    return { structuredContent: { ...result }, content: [{ type: 'text', text: JSON.stringify(result) }] };
  } catch (error) {
    return failure(await session.explain(error, takesAgentKey(operation)));
  }
}
