import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { specPath } from '../../../openapi/lib/node/specs.ts';
import { StartupError } from '../../core/basics/startup-error.ts';
import { type Address, listen, localUrl } from '../express/listen.ts';

export interface PrismOptions extends Address {
  /** Proxy to this server and turn its invalid responses into errors, instead of mocking. */
  upstream?: string;
  /** Receives each line that Prism logs once it is up. */
  onLog?: (line: string) => void;
  /** Ends the wait for Prism to be ready, so that the caller can close it. */
  stopped?: Promise<void>;
}

export interface RunningPrism {
  url: string;
  /** Settles when Prism has exited, for whatever reason. */
  exited: Promise<unknown>;
  close(): Promise<void>;
}

/** Throws if the address is busy. It is free again on return, so another program may still take it. */
export async function probePort(address: Address): Promise<Address> {
  const probe = createServer();
  const bound = await listen(probe, address);
  await once(probe.close(), 'close');
  return bound;
}

/** The arguments of Prism's command line. */
export function prismArguments({ host, port }: Address, upstream?: string): string[] {
  const mode = upstream
    ? ['proxy', specPath('joined'), upstream, '--errors', '--validate-request=false']
    : ['mock', specPath('joined')];
  return [...mode, '--cors', '--multiprocess=false', `--host=${host}`, `--port=${port}`];
}

/** The mock's process exits with this when Yarn's Plug'n'Play keeps Prism from loading. */
export const plugAndPlayExitCode = 78;

function startupError([code]: unknown[]): StartupError {
  return new StartupError(
    code === plugAndPlayExitCode
      ? "Prism cannot load under Yarn's Plug'n'Play. Run: yarn config set nodeLinker node-modules && yarn install"
      : 'Prism stopped before it was ready.',
  );
}

/** Runs Prism, as a child process, on the joined spec. */
export async function startPrism({ upstream, onLog, stopped, ...wanted }: PrismOptions): Promise<RunningPrism> {
  // Prism answers a busy address with its whole usage text. It gets port 0 as it is, since a probed port may be taken
  // in the second that Prism needs to start.
  await probePort(wanted);
  const program = ['--no-deprecation', packagePath('dist', 'lib', 'mock.js')];
  const child = spawn(process.execPath, [...program, ...prismArguments(wanted, upstream)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');

  const lines = createInterface({ input: child.stdout });
  const port = await new Promise<number>((resolve, reject) => {
    lines.on('line', (line) => {
      const ready = /Prism is listening on \S+:(\d+)/.exec(line);
      if (ready) resolve(Number(ready[1]));
    });
    stopped?.then(() => resolve(wanted.port));
    exited.then((exit) => reject(startupError(exit)), reject);
  });
  lines.removeAllListeners('line').on('line', (line) => onLog?.(line));

  return {
    url: localUrl({ host: wanted.host, port }),
    exited,
    async close(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}
