import type Anthropic from '@anthropic-ai/sdk';
import type { Tool } from 'brainkit-sdk/tools';

/** The `tools` of `anthropic.messages.create()`. */
export function declare(tools: Tool[]): Anthropic.Tool[] {
  return tools.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema }));
}

/** The content block that answers one of the model's calls. */
export async function run(tools: Tool[], call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const result = (await tools.find(({ name }) => name === call.name)?.execute(call.input)) ?? { error: 'No such tool' };
  return { type: 'tool_result', tool_use_id: call.id, content: JSON.stringify(result), is_error: 'error' in result };
}
