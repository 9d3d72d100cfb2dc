import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { packagePath } from '../../../openapi/package-path.ts';
import { loadSpec, type SpecName, specPath } from '../../../openapi/specs.ts';

/** The parts of Dredd's untyped API that the kit uses. */
export interface Transaction {
  fullPath: string;
  origin: { resourceName: string };
  request: { method: string; uri: string; headers: Record<string, string>; body: string };
  expected: { statusCode: string; headers: Record<string, string>; body?: string };
  real: { statusCode: number; headers: Record<string, string>; body: string };
  fail?: string;
  skip?: boolean;
}

type Hook = (transaction: Transaction, done: () => void) => void;

export interface Hooks {
  beforeEach(hook: Hook): void;
  beforeEachValidation(hook: Hook): void;
  afterEach(hook: Hook): void;
}

interface DreddTest {
  title: string;
  message?: string;
}

type Dredd = new (configuration: object) => { run(done: (error?: Error) => void): void };

export interface DreddOutcome {
  /** Such as `GET (200) /v1/catalogs`. */
  passed: string[];
  failed: string[];
}

export interface DreddOptions {
  /** Without it, this is stock Dredd. */
  addHooks?: (hooks: Hooks) => void;
  /** Lines to send with every request. */
  header?: string[];
  /** One API to test. Both by default. */
  api?: SpecName;
}

/** An API's own bundle has named examples of parameters, which Dredd cannot read. */
function descriptionOf(api: SpecName | undefined): string {
  const joined = JSON.parse(readFileSync(specPath('joined'), 'utf8'));
  const paths = Object.keys((api ? loadSpec(api) : joined).paths).map((path) => [path, joined.paths[path]]);
  return JSON.stringify({ ...joined, paths: Object.fromEntries(paths) });
}

export async function runDredd(endpoint: string, { addHooks, header = [], api }: DreddOptions): Promise<DreddOutcome> {
  const require = createRequire(import.meta.url);
  const DreddClass: Dredd = require('dredd');
  // No option quiets its reporter, and the outcome is given to the caller.
  require('dredd/build/reporters/reporterOutputLogger').default.transports.console.silent = true;
  const outcome: DreddOutcome = { passed: [], failed: [] };
  const emitter = new EventEmitter()
    .on('test pass', ({ title }: DreddTest) => outcome.passed.push(title))
    .on('test fail', ({ title, message }: DreddTest) => outcome.failed.push(`${title}: ${message}`))
    .on('test skip', ({ title }: DreddTest) => outcome.failed.push(`${title}: skipped`))
    .on('test error', (error: Error, { title }: DreddTest) => outcome.failed.push(`${title}: ${error.message}`));
  if (addHooks) (process as EventEmitter).once('brainkit:dredd-hooks', addHooks);
  const hookfiles = addHooks ? [packagePath('contract-tests', 'targets', 'dredd', 'hookfile.cjs')] : [];
  await new Promise<void>((resolve, reject) => {
    new DreddClass({
      endpoint,
      apiDescriptions: [descriptionOf(api)],
      header,
      hookfiles,
      emitter,
      sorted: true,
      loglevel: 'silent',
    }).run((error) => (error ? reject(error) : resolve()));
  });
  return outcome;
}
