import type { Tool } from 'brainkit-sdk/tools';
import type { Responses } from 'openai/resources';

/** The `tools` of `openai.responses.create()`. Strict mode would demand that every argument be required. */
export function declare(tools: Tool[]): Responses.FunctionTool[] {
  return tools.map(({ name, description, inputSchema }) => {
    return { type: 'function', name, description, parameters: inputSchema, strict: false };
  });
}

/** The input item that answers one of the model's calls. */
export async function run(
  tools: Tool[],
  call: Responses.ResponseFunctionToolCall,
): Promise<Responses.ResponseInputItem> {
  const result = await tools.find(({ name }) => name === call.name)?.execute(call.arguments);
  return { type: 'function_call_output', call_id: call.call_id, output: JSON.stringify(result ?? 'No such tool') };
}
