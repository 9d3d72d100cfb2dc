import type { CallToolResult } from '@modelcontextprotocol/server';
import { needsAgentKey, takesAgentKey } from '../../../openapi/lib/operations.ts';
import type { Tool } from '../../../openapi/lib/tools.ts';
import type { Values } from '../../../sdk/core/values.ts';
import { type ToolName, toolSpecs } from '../../../sdk/generated/brainfish/tools.ts';
import { argumentIssues, readArguments } from '../../../sdk/tools/arguments.ts';
import { type CallContext, resultOf } from '../../../sdk/tools/call.ts';
import { invalidArguments } from '../../../sdk/tools/failures.ts';
import type { Envelope, Session } from './session.ts';

// Not in structuredContent, which a 1.x client would check against the tool's output schema.
function failure(envelope: Envelope): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: JSON.stringify(envelope) }] };
}

export async function callTool(
  session: Session,
  { operation, definition }: Tool,
  sent: Values,
  context: CallContext,
): Promise<CallToolResult> {
  const tool = toolSpecs[definition.name as ToolName];
  const args = readArguments(tool, sent);
  const issues = argumentIssues(tool, args);
  if (issues.length > 0) return failure(session.envelope(invalidArguments(issues)));
  try {
    const result = await resultOf(session.clientFor(needsAgentKey(operation)), tool, args, context);
    return { structuredContent: result, content: [{ type: 'text', text: JSON.stringify(result) }] };
  } catch (error) {
    return failure(await session.explain(error, takesAgentKey(operation)));
  }
}
