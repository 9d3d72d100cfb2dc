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
import { htmlReport } from '../engine/reports/html.ts';
import { junitReport } from '../engine/reports/junit.ts';
import type { Report } from '../engine/run/results.ts';
import type { VerifyOptions } from './options.ts';

export interface ReportFile {
  path: string;
  render(report: Report, command: string): string;
}

const renderers = {
  junit: junitReport,
  json: (report: Report): string => `${JSON.stringify(report, null, 2)}\n`,
  html: htmlReport,
};

/** Text that each kind of report has, whichever version wrote it. */
const reportMark = /<testsuites name="brainkit verify"|<title>brainkit verify|"staleKnownFailures":/;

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
    throw new CannotRun(
      `${path} is not a report of brainkit verify, so it is left alone. Name another file, or remove it.`,
    );
  }
}

/** The reports to write. Each goes to a file of its own that is new, empty or an earlier report. */
export function reportFiles(options: Pick<VerifyOptions, keyof typeof renderers | 'config'>): ReportFile[] {
  const identity = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
  const users = new Map(typeof options.config === 'string' ? [[identity(options.config), '--config']] : []);
  return Object.entries(renderers).flatMap(([name, render]) => {
    const path = options[name as keyof typeof renderers];
    if (path === undefined) return [];
    checkIsPath(`--${name}`, path);
    const other = users.get(identity(path));
    if (other) throw new CannotRun(`${other} and --${name} name the same file, ${path}.`);
    users.set(identity(path), `--${name}`);
    checkWritable(path);
    return [{ path, render }];
  });
}
