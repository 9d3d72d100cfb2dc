import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';

const redoclyCli = createRequire(import.meta.url).resolve('@redocly/cli/bin/cli.js');

/** Runs Redocly with its telemetry and update check off. Rejects with what it printed. */
export async function redocly(...args: string[]): Promise<void> {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  await promisify(execFile)(process.execPath, [redoclyCli, ...args], { cwd: packagePath(), env }).catch(
    ({ stdout, stderr }: { stdout: string; stderr: string }) => {
      throw new Error(`redocly ${args.join(' ')} failed\n${stdout}${stderr}`);
    },
  );
}
