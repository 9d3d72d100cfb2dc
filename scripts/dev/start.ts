import { Command } from 'commander';
import { startPrism } from '../../server/node/mock/prism.ts';
import { runUntilStopped } from '../cli/mock.ts';
import { addServeOptions, describeServer, type ServeFlags, startFromFlags } from '../cli/serve.ts';
import { portOption } from '../cli/support/options.ts';
import { runProgram, stopSignalWithDeadline } from '../cli/support/run.ts';

const program = addServeOptions(new Command('npm start --'))
  .description('run the reference server, with its docs, and the Prism mock')
  .addOption(portOption(4010, '--mock-port'))
  .action(async (flags: ServeFlags & { mockPort: number }) => {
    const stopped = stopSignalWithDeadline();
    const server = await startFromFlags(flags);
    try {
      const mock = await startPrism({ host: flags.host, port: flags.mockPort, stopped });
      const [first, ...rest] = await describeServer(server, flags);
      console.log([first, `Prism mock        ${mock.url}`, ...rest].join('\n'));
      if ((await runUntilStopped(mock, stopped)) === 'crashed') {
        console.error('brainkit: Prism stopped unexpectedly. The reference server is still running.');
        await stopped;
      }
    } finally {
      await server.close();
    }
  });

await runProgram(program);
