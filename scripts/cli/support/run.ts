import { constants } from 'node:os';
import type { Command } from 'commander';
import { StartupError } from '../../../server/core/basics/startup-error.ts';

const stopSignals: NodeJS.Signals[] = ['SIGINT', 'SIGTERM'];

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

/** Resolves on SIGINT, SIGTERM or any further signal. Later ones are ignored, so that a clean-up can finish. */
export function stopSignal(...further: NodeJS.Signals[]): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of [...stopSignals, ...further]) process.on(signal, () => resolve());
  });
}

const stopDeadlineMs = 2800;
// npm passes on a Ctrl-C that the process also got, and that is not a second signal.
const echoMs = 100;

// process.exit() would wait for a log that nobody reads, and for a database thread in a long statement.
function dieOf(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal).kill(process.pid, signal);
  // The first process of a container is deaf to that.
  process.exit(128 + constants.signals[signal]);
}

/** `stopSignal` for a server. If the process is still there at the deadline, or gets a second signal, the signal ends it. */
export function stopSignalWithDeadline(): Promise<void> {
  let firstAt: number | undefined;
  const enforce = (signal: NodeJS.Signals): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > echoMs) dieOf(signal);
    setTimeout(dieOf, stopDeadlineMs, signal).unref();
  };
  for (const signal of stopSignals) process.on(signal, enforce);
  return stopSignal();
}
