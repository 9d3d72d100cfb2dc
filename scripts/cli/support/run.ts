import type { Command } from 'commander';
import { StartupError } from '../../../server/startup-error.ts';

/** Runs a command line. A cause that the user can put right ends it with one line. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(`brainkit: ${error.message}`);
    process.exitCode = 1;
  }
}

/** Resolves on SIGINT, SIGTERM or any further signal. Later ones are ignored, because npm passes on a Ctrl-C that the process also got. */
export function stopSignal(...further: NodeJS.Signals[]): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', ...further]) process.on(signal, () => resolve());
  });
}
