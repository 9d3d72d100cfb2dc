import type { CallToolResult } from '@modelcontextprotocol/server';
import { needsAgentKey } from '../../openapi/operations.ts';
import type { Tool } from '../../openapi/tools.ts';
import { type AnswerEvent, type CallOptions, collectAnswer } from '../../sdk/index.ts';
import type { Envelope, Session } from './session.ts';

type Arguments = Record<string, unknown>;
type Method = (args: Arguments, options: CallOptions) => Promise<object> | AsyncIterable<AnswerEvent>;

export interface CallContext {
  signal: AbortSignal;
  reportProgress(message: string): Promise<void>;
}

type Issues = NonNullable<Envelope['validationErrors']>;

// The API would ignore them, and a model that wrote `content` for `text` would believe its edit was made.
function unknownArguments({ definition }: Tool, args: Arguments): Issues {
  const known = Object.keys(definition.inputSchema.properties);
  const message = `is not an argument of this tool, which takes ${known.join(', ') || 'none'}`;
  return Object.keys(args)
    .filter((name) => !known.includes(name))
    .slice(0, 10)
    .map((name) => ({ field: name.slice(0, 64), message, code: 'additionalProperties' }));
}

/** What cannot be put in a URL. The API judges everything else. */
function unsendable({ operation }: Tool, args: Arguments): Issues {
  return operation.parameters.flatMap(({ name: field, in: place }) => {
    const value = args[field];
    if (place !== 'path')
      return Object(value) === value ? { field, message: 'must be a single value', code: 'type' } : [];
    if (value === undefined) return { field, message: 'is required', code: 'required' };
    return typeof value === 'string' && !/^\.{0,2}$/.test(value)
      ? []
      : { field, message: 'must be an id, as a string', code: 'type' };
  });
}

// Not in structuredContent, which a 1.x client would check against the tool's output schema.
function failure(envelope: Envelope): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: JSON.stringify(envelope) }] };
}

export async function callTool(
  session: Session,
  tool: Tool,
  args: Arguments,
  context: CallContext,
): Promise<CallToolResult> {
  const { operation, definition } = tool;
  const validationErrors = [...unknownArguments(tool, args), ...unsendable(tool, args)];
  if (validationErrors.length > 0) {
    const message = validationErrors.map((issue) => `${issue.field} ${issue.message}`).join('; ');
    return failure(session.envelope({ error: 'validation_failed', message, validationErrors }));
  }
  try {
    const method: Method = Reflect.get(session.client, operation.operationId);
    const outcome = method(args, { signal: context.signal });
    const result = await (outcome instanceof Promise
      ? outcome
      : collectAnswer(outcome, (event) => 'content' in event && context.reportProgress(event.content)));
    if (definition.outputSchema.required?.some((field) => !(field in result)))
      throw new TypeError('A field is missing');
    return { structuredContent: { ...result }, content: [{ type: 'text', text: JSON.stringify(result) }] };
  } catch (error) {
    return failure(await session.explain(error, needsAgentKey(operation)));
  }
}
