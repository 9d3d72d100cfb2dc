import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';

/** The path of a Node of this major version: the running one, or else one from the npm registry. */
export function nodeOfLine(major: number) {
  if (process.versions.node.startsWith(`${major}.`)) return process.execPath;
  const args = ['--yes', '--loglevel=error', `--package=node@${major}`, '--', 'node', '--print', 'process.execPath'];
  const path = execFileSync('npx', args, { cwd: tmpdir(), encoding: 'utf8' }).trim();
  if (!execFileSync(path, ['--version'], { encoding: 'utf8' }).startsWith(`v${major}.`))
    throw new Error(`No Node ${major}`);
  return path;
}
