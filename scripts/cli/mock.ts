import type { Command } from 'commander';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import type { Address } from '../../server/node/express/listen.ts';
import { type RunningPrism, startPrism } from '../../server/node/mock/prism.ts';
import { logOutput } from './support/logger.ts';
import { hostOption, portOption } from './support/options.ts';
import { stopSignalWithDeadline } from './support/run.ts';

const signalLagMs = 200;

/** Keeps the mock until a stop signal, or until Prism ends by itself. */
export async function runUntilStopped(mock: RunningPrism, stopped: Promise<void>): Promise<'stopped' | 'crashed'> {
  // A Ctrl-C reaches Prism too, and may reach it first.
  const crashed = mock.exited.then(() => new Promise((resolve) => setTimeout(resolve, signalLagMs, true)));
  if ((await Promise.race([stopped, crashed])) === true) return 'crashed';
  await mock.close();
  return 'stopped';
}

export function configure(command: Command): void {
  command
    .addOption(portOption(4010))
    .addOption(hostOption())
    .action(async (address: Address) => {
      const stopped = stopSignalWithDeadline();
      const log = logOutput();
      const mock = await startPrism({ ...address, stopped, onLog: (line) => log.write(`${line}\n`) });
      console.log(`Prism mock  ${mock.url}`);
      if ((await runUntilStopped(mock, stopped)) === 'crashed') throw new StartupError('Prism stopped unexpectedly.');
    });
}
