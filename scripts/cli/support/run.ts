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

/** Resolves on SIGINT or SIGTERM. Later ones are ignored, because npm passes on a Ctrl-C that the process also got. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
}
