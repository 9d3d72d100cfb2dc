import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { packagePath } from '../../openapi/package-path.ts';
import { claimPort, prismArguments } from '../../server/mock/prism.ts';

export const demoId = (number: number): string => `00000000-0000-4000-8000-000000000${number}`;
export const readPath = `/v2/orchestrations/${demoId(101)}/mcp-servers`;
export const credentials = { authorization: 'Bearer bbpat_demo_publish', 'x-api-key': 'bf_api_demo' };

const agent = new Agent({ keepAlive: true });

/** One request by the leanest client that Node has, so that the time is the server's. It must succeed. */
export async function call(url: string, body?: object | string): Promise<string> {
  const headers = {
    ...credentials,
    accept: 'application/json, text/event-stream',
    ...(body && { 'content-type': 'application/json' }),
  };
  const sent = request(url, { agent, headers, method: body ? 'POST' : 'GET' }).end(
    typeof body === 'object' ? JSON.stringify(body) : body,
  );
  const [response]: IncomingMessage[] = await once(sent, 'response');
  const answer = response ? await text(response) : '';
  if (Number(response?.statusCode) >= 300 || answer.includes('"isError":true'))
    throw new Error(`${url} answered ${answer}`);
  return answer;
}

const scratch = mkdtempSync(join(tmpdir(), 'brainkit-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(scratch, 'data-'));

export interface Subject extends AsyncDisposable {
  url: string;
  /** From the spawn to the first successful read. */
  firstAnswerMs: number;
  residentMegabytes(): number;
}

/** Runs a Node program. Its log is written, and thrown away. */
async function launch(argumentsFor: (port: number) => string[]): Promise<Subject> {
  const { port } = await claimPort({ host: '127.0.0.1', port: 0 });
  const url = `http://127.0.0.1:${port}`;
  const started = performance.now();
  const child = spawn(process.execPath, argumentsFor(port), { stdio: 'ignore', cwd: packagePath() });
  const exited = once(child, 'exit');
  while (!(await call(url + readPath).catch(() => ''))) {
    if (child.exitCode !== null) throw new Error(`It did not start: ${child.spawnargs.join(' ')}`);
    await setTimeout(5);
  }
  return {
    url,
    firstAnswerMs: performance.now() - started,
    residentMegabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    [Symbol.asyncDispose]: async () => {
      child.kill();
      await exited;
    },
  };
}

export const launchKit = (flag = `--data=${scratchFolder()}`): Promise<Subject> =>
  launch((port) => [packagePath('dist', 'lib', 'cli.js'), 'serve', flag, '--rate-limit=off', `--port=${port}`]);

export const launchPrism = (): Promise<Subject> => launch((port) => prismArguments({ host: '127.0.0.1', port }));

export const launchPlainExpress = (json: string): Promise<Subject> =>
  launch((port) => [
    '--eval',
    `const body = ${json}; require('express')().get('${readPath}', (_, response) => response.json(body)).listen(${port}, '127.0.0.1')`,
  ]);
