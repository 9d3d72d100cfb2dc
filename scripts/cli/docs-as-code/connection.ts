import { type Command, Option } from 'commander';
import { type BrainfishClient, createBrainfishClient, RequestError } from '../../../sdk/index.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { baseUrl } from '../../../server/node/basics/base-url.ts';
import type { OnProgress } from '../../docs-as-code/sync/remote.ts';
import { fromEnvironment } from '../support/environment.ts';
import { printable } from '../support/table.ts';
import { clearProgress, Progress } from './progress.ts';

export function addUrlOption(command: Command): Command {
  return command
    .addOption(
      new Option('--url <url>', 'the API, such as https://api.brainfi.sh').argParser(baseUrl).makeOptionMandatory(),
    )
    .addHelpText('after', '\nThe token comes from BRAINFISH_TOKEN.');
}

/** Runs a job against the server, and shows its progress. A failure ends the command with its message. */
export async function withBrainfish<Result>(
  url: string,
  job: (client: BrainfishClient, onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  const token = fromEnvironment('BRAINFISH_TOKEN', String);
  if (!token || /[^!-~]/.test(token)) throw new StartupError('Set BRAINFISH_TOKEN to an API token.');
  const progress = new Progress();
  const { onResponse, onWait, onProgress } = progress;
  try {
    return await job(createBrainfishClient({ baseUrl: url, token, onResponse, onWait }), onProgress);
  } catch (error) {
    if (!(error instanceof RequestError || error instanceof StartupError)) throw error;
    throw new StartupError(error.message.split('\n').map(printable).join('\n'));
  } finally {
    clearProgress();
  }
}

export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) console.error(`Warning: ${printable(warning)}`);
}
