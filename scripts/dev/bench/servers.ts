import { type ExecFileOptions, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { specPath } from '../../../openapi/lib/node/specs.ts';
import { prismArguments, probePort } from '../../../server/node/mock/prism.ts';
import type { Sample } from './samples.ts';

export const demoId = (number: number): string => `00000000-0000-4000-8000-000000000${number}`;
export const readPath = `/v2/orchestrations/${demoId(101)}/mcp-servers`;
export const credentials = {
  authorization: 'Bearer bbpat_demo_publish',
  'x-api-key': 'bf_api_demo',
  'agent-key': 'agent_demo',
};
export const cliPath = packagePath('dist', 'lib', 'cli.js');

const agent = new Agent({ keepAlive: true });

export interface Sent {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer | undefined;
  /** For each silence of the connection. */
  timeoutMs?: number;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

/** One request by the leanest client that Node has, so that the time is the server's. */
export async function sendBare(url: string, { body, method, headers, timeoutMs = 0 }: Sent): Promise<Answer> {
  const outgoing = request(url, { agent, headers, method: method ?? (body === undefined ? 'GET' : 'POST') });
  if (timeoutMs) outgoing.setTimeout(timeoutMs, () => outgoing.destroy(new Error(`No answer in ${timeoutMs} ms`)));
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    outgoing.on('response', resolve).on('error', reject).end(body),
  );
  return { status: response.statusCode ?? 0, headers: response.headers, text: await text(response) };
}

/** The same with the demo credentials, and JSON's headers. */
export function send(url: string, sent: Sent = {}): Promise<Answer> {
  const headers = {
    ...credentials,
    accept: 'application/json, text/event-stream',
    ...(sent.body !== undefined && { 'content-type': 'application/json' }),
    ...sent.headers,
  };
  return sendBare(url, { ...sent, headers });
}

/** Any failure ends the benchmark, since a refusal is quicker than the work. */
export function successOf<Given extends Pick<Answer, 'status' | 'text'>>(asked: string, answer: Given): Given {
  if (answer.status >= 300 || answer.text.includes('"isError":true'))
    throw new Error(`${asked} answered ${answer.text}`);
  return answer;
}

/** A request that must succeed. */
export async function call(url: string, body?: object | string): Promise<string> {
  const answer = await send(url, { body: typeof body === 'object' ? JSON.stringify(body) : body });
  return successOf(url, answer).text;
}

const scratch = mkdtempSync(join(tmpdir(), 'brainkit-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(scratch, 'data-'));

/** Runs a Node program that must succeed, and gives its output. */
export async function runNode(args: string[], options: Pick<ExecFileOptions, 'cwd' | 'env'> = {}): Promise<string> {
  return (await promisify(execFile)(process.execPath, args, { cwd: packagePath(), maxBuffer: 2 ** 26, ...options }))
    .stdout;
}

export interface Subject extends AsyncDisposable {
  url: string;
  /** From the spawn to the first successful read. */
  firstAnswerMs: number;
  residentMegabytes(): number;
  isRunning(): boolean;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

interface LaunchOptions {
  env?: NodeJS.ProcessEnv;
  /** What is asked until it answers. */
  readyPath?: string;
  /** More flags for `brainkit serve`. */
  flags?: string[];
}

/** Runs a Node program. Its log is written, and thrown away. */
async function launch(
  argumentsFor: (port: number) => string[],
  { env, readyPath = readPath }: LaunchOptions = {},
): Promise<Subject> {
  const { port } = await probePort({ host: '127.0.0.1', port: 0 });
  const url = `http://127.0.0.1:${port}`;
  const started = performance.now();
  const child = spawn(process.execPath, argumentsFor(port), {
    stdio: 'ignore',
    cwd: packagePath(),
    env: { ...process.env, ...env },
  });
  const exited = once(child, 'exit');
  const stop = async (signal?: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await exited;
  };
  while (!(await call(url + readyPath).catch(() => ''))) {
    if (child.exitCode !== null) throw new Error(`It did not start: ${child.spawnargs.join(' ')}`);
    await setTimeout(5);
  }
  return {
    url,
    firstAnswerMs: performance.now() - started,
    residentMegabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    stop,
    [Symbol.asyncDispose]: () => stop(),
  };
}

export const launchKit = (flag = `--data=${scratchFolder()}`, options?: LaunchOptions): Promise<Subject> =>
  launch((port) => [cliPath, 'serve', flag, ...(options?.flags ?? []), '--rate-limit=off', `--port=${port}`], options);

export const launchGateway = (upstream: string, { env }: LaunchOptions = {}): Promise<Subject> =>
  launch((port) => [cliPath, 'gateway', `--port=${port}`], {
    env: { ...env, BRAINFISH_API_URL: upstream, BRAINKIT_KEY: 'a key for the benchmark alone' },
    readyPath: '/health',
  });

export const launchMock = (): Promise<Subject> => launch((port) => [cliPath, 'mock', `--port=${port}`]);

/** Stock Prism, without the guard that `brainkit mock` adds. */
export function launchPrism(): Promise<Subject> {
  const prismCli = createRequire(import.meta.url).resolve('@stoplight/prism-cli');
  return launch((port) => ['--no-deprecation', prismCli, ...prismArguments({ host: '127.0.0.1', port })]);
}

/** Steady is no dependency of the kit, so it takes part only if `STEADY_PATH` names its `steady.js`. */
export async function launchSteady(): Promise<Subject | undefined> {
  const program = process.env.STEADY_PATH;
  if (!program) return undefined;
  return launch((port) => [program, '--quiet', '--host=127.0.0.1', `--port=${port}`, specPath('joined')]);
}

/** A request, with what the kit answered. */
export interface Recording extends Sample {
  answer: { status: number; contentType: string; text: string };
}

export async function record(kit: Pick<Subject, 'url'>, request: Sample): Promise<Recording> {
  const { status, headers, text } = successOf(request.path, await sendBare(kit.url + request.path, request));
  return { ...request, answer: { status, contentType: headers['content-type'] ?? 'text/plain', text } };
}

/** Starts an Express app that gives each recorded answer to its request. */
export function launchPlainExpress(recordings: Recording[]): Promise<Subject> {
  const file = join(scratchFolder(), 'recordings.json');
  writeFileSync(file, JSON.stringify(recordings));
  const program = packagePath('scripts', 'dev', 'bench', 'plain-express.ts');
  return launch((port) => ['--import=tsx', program, String(port), file]);
}
