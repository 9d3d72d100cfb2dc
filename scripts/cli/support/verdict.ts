import type { Command } from 'commander';
import { CannotRun } from '../../../contract-tests/engine/http/interruptions.ts';
import { printable } from '../../../contract-tests/engine/http/redactor.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';

const noVerdict = 2;

/** Gives a command the flags for its reports, and the exit codes of a verdict. `judge` resolves to the exit code. */
export function endWithVerdict<Flags>(
  command: Command,
  whyNoVerdict: string,
  judge: (flags: Flags) => number | Promise<number>,
): void {
  command
    .option('--junit <file>', 'write a JUnit XML report')
    .option('--json <file>', 'write a JSON report')
    .option('--html <file>', 'write a self-contained HTML report')
    .addHelpText('after', `\nExit codes: 0 the contract holds, 1 it is broken, 2 ${whyNoVerdict}.`)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : noVerdict))
    .action(async () => {
      try {
        process.exitCode = await judge(command.opts() as Flags);
      } catch (error) {
        // Even a crash must not exit 1, which would say that the contract is broken.
        const isExpected = error instanceof CannotRun || error instanceof StartupError;
        console.error(isExpected ? `brainkit: ${printable(error.message)}` : error);
        process.exitCode = noVerdict;
      }
    });
}
