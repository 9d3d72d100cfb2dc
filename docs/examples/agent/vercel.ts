import { dynamicTool, generateText, jsonSchema, type LanguageModel, stepCountIs, type ToolSet } from 'ai';
import type { Tool } from 'brainkit-sdk/tools';

export async function ask(model: LanguageModel, tools: Tool[], prompt: string): Promise<string> {
  const toolSet: ToolSet = {};
  for (const { name, description, inputSchema, execute } of tools) {
    toolSet[name] = dynamicTool({
      description,
      inputSchema: jsonSchema(inputSchema),
      execute: (args, { abortSignal }) => execute(args, { signal: abortSignal }),
    });
  }
  return (await generateText({ model, tools: toolSet, prompt, stopWhen: stepCountIs(10) })).text;
}
