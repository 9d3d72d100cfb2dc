import { type Command, Option } from 'commander';
import { createOrchestrationClient, type OrchestrationClient, RequestError } from '../../../sdk/index.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { baseUrl } from '../../../server/node/basics/base-url.ts';
import { fromEnvironment } from '../support/environment.ts';
import { printable } from '../support/table.ts';

export interface ServerFlags {
  url: string;
  json?: boolean;
}

export interface AgentFlags extends ServerFlags {
  agent?: string;
  file: string;
  force?: boolean;
  dropValues?: boolean;
}

export function addServerOptions(command: Command): Command {
  return command
    .addOption(new Option('--url <url>', 'the server').argParser(baseUrl).default('http://127.0.0.1:4000'))
    .option('--json', 'print JSON')
    .addHelpText('after', '\nThe token comes from BRAINBASE_TOKEN.');
}

export function addAgentOptions(command: Command): Command {
  return addServerOptions(command)
    .addOption(new Option('--agent <id>', "the agent's id (default: the one in the file)").env('BRAINBASE_AGENT_ID'))
    .option('--file <path>', "the agent's file", 'brainkit.agent.yaml');
}

/** Runs calls against the server. A failure ends the command with one line. */
export async function withClient<Result>(
  { url }: ServerFlags,
  calls: (client: OrchestrationClient) => Promise<Result>,
): Promise<Result> {
  const token = fromEnvironment('BRAINBASE_TOKEN', String);
  if (!token || /[^!-~]/.test(token)) throw new StartupError('Set BRAINBASE_TOKEN to a session token or a PAT.');
  try {
    return await calls(createOrchestrationClient({ baseUrl: url, token, retry: { baseDelayMs: 200 } }));
  } catch (error) {
    throw error instanceof RequestError ? new StartupError(printable(error.message)) : error;
  }
}

export function agentIdOf({ agent, file }: AgentFlags, inFile: string | undefined): string {
  const id = (agent ?? inFile)?.toLowerCase();
  if (!id || !/^[0-9a-f-]{36}$/.test(id)) throw new StartupError("Give the agent's id, a UUID, with --agent.");
  if (inFile && inFile.toLowerCase() !== id) {
    throw new StartupError(`${file} belongs to another agent. Choose another file with --file.`);
  }
  return id;
}

export function report({ json }: ServerFlags, data: object, text: string, warnings: string[]): void {
  console.log(json ? JSON.stringify({ ...data, warnings }, null, 2) : text);
  if (!json) for (const warning of warnings) console.error(`Warning: ${printable(warning)}`);
}
