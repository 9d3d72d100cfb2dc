import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';

export const redoclyCli: string = createRequire(import.meta.url).resolve('@redocly/cli/bin/cli.js');

/** With its telemetry and update check off. */
export const redoclyEnvironment: NodeJS.ProcessEnv = {
  ...process.env,
  REDOCLY_TELEMETRY: 'off',
  REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
};

/** Runs Redocly. Rejects with what it printed. */
export async function redocly(...args: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, [redoclyCli, ...args], {
    cwd: packagePath(),
    env: redoclyEnvironment,
  }).catch(({ stdout, stderr }: { stdout: string; stderr: string }) => {
    throw new Error(`redocly ${args.join(' ')} failed\n${stdout}${stderr}`);
  });
}
