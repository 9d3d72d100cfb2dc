import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CannotRun, messageOf } from '../engine/http/interruptions.ts';

const formats = ['junit', 'json', 'html'] as const;

export type ReportFormat = (typeof formats)[number];
export type ReportPaths = Partial<Record<ReportFormat, string | undefined>>;

/** Text that each kind of report has, whichever command and version wrote it. */
const reportMark = /(<testsuites name="|<title>)brainkit (verify|check)|"(staleKnownFailures|passedOver)":/;

export function jsonReport(report: object): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

export function save(path: string, text: string, flag: 'w' | 'wx' | 'a' = 'w'): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw new CannotRun(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

export function checkIsPath(flag: string, path: string): void {
  if (path === '' || path.startsWith('-')) throw new CannotRun(`${flag} needs the name of a file, and got "${path}".`);
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Says now what would otherwise show only after a long run. It changes nothing. */
function checkWritable(path: string): void {
  const existing = nearestExisting(resolve(path));
  const stats = statSync(existing);
  try {
    if (stats.isDirectory() === existsSync(path))
      throw new Error(`${existing} is ${stats.isDirectory() ? 'a' : 'no'} folder`);
    accessSync(existing, constants.W_OK);
  } catch (error) {
    throw new CannotRun(`Cannot write ${path}: ${messageOf(error)}`);
  }
  if (stats.isFile() && stats.size > 0 && !reportMark.test(readFileSync(path, 'utf8'))) {
    throw new CannotRun(`${path} is not a report of brainkit, so it is left alone. Name another file, or remove it.`);
  }
}

/** The reports to write. Each goes to a file of its own that is new, empty or an earlier report, and is no input. */
export function reportFiles(
  paths: ReportPaths,
  inputs: [path: string, label: string][],
): { path: string; format: ReportFormat }[] {
  const identity = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
  const users = new Map(inputs.map(([path, label]) => [identity(path), label]));
  return formats.flatMap((format) => {
    const path = paths[format];
    if (path === undefined) return [];
    checkIsPath(`--${format}`, path);
    const other = users.get(identity(path));
    if (other) throw new CannotRun(`${other} and --${format} name the same file, ${path}.`);
    users.set(identity(path), `--${format}`);
    checkWritable(path);
    return [{ path, format }];
  });
}
