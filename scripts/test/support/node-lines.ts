import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';

const fetched = new Map<number | string, string>();

/** The path of a Node of this major or exact version: the running one, or else one from the npm registry. */
export function nodeOfLine(line: number | string) {
  const isOfLine = (version: string) => `${version.trim()}.`.startsWith(`v${line}.`);
  if (isOfLine(process.version)) return process.execPath;
  const args = ['--yes', '--loglevel=error', `--package=node@${line}`, '--', 'node', '--print', 'process.execPath'];
  const path = fetched.get(line) ?? execFileSync('npx', args, { cwd: tmpdir(), encoding: 'utf8' }).trim();
  if (!isOfLine(execFileSync(path, ['--version'], { encoding: 'utf8' }))) throw new Error(`No Node ${line}`);
  fetched.set(line, path);
  return path;
}
