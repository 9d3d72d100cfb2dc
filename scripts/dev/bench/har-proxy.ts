import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { redoclyCli, redoclyEnvironment } from '../build/redocly.ts';

/** Records with `redocly proxy` whatever `use` sends to the URL that it is given. */
export async function recordThroughProxy(
  target: string,
  har: string,
  use: (url: string) => Promise<unknown>,
): Promise<void> {
  const args = [redoclyCli, 'proxy', `--target=${target}`, `--har=${har}`, '--port=0'];
  const child = spawn(process.execPath, args, { env: redoclyEnvironment, stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  try {
    let output = '';
    const url = await new Promise<string>((resolve, reject) => {
      child.stderr.on('data', (chunk) => {
        output += chunk;
        // It heeds a signal only once it has said how to stop it.
        const [, address] = output.match(/listening on (\S+).*to stop/s) ?? [];
        if (address) resolve(address);
      });
      closed.then(() => reject(new Error(`redocly proxy exited: ${output}`)), reject);
    });
    await use(url);
  } finally {
    // The file is written as the proxy stops.
    child.kill('SIGINT');
    await closed;
  }
}
