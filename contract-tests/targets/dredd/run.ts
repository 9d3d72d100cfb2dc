import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { specPath } from '../../../openapi/lib/node/specs.ts';
import { messageOf } from '../../engine/http/interruptions.ts';

const dreddCli = createRequire(import.meta.url).resolve('dredd/bin/dredd');
const hookfile = fileURLToPath(new URL('hookfile.cjs', import.meta.url));

/** The parts of Dredd's transaction object that the kit uses. */
export interface Transaction {
  /** Such as `GET (200) /v1/catalogs`. */
  id: string;
  fullPath: string;
  origin: { resourceName: string };
  request: { method: string; uri: string; headers: Record<string, string>; body: string };
  expected: { statusCode: string; headers: Record<string, string>; body?: string };
  real: { statusCode: number; headers: Record<string, string>; body: string };
  fail?: string;
  test?: { status: string; message?: string };
}

/** A hook may change the transaction, and fails it by throwing. */
export type Hooks = Record<'beforeEach' | 'beforeEachValidation' | 'afterEach', (data: Transaction) => Promise<void>>;

type HookMessage = { hook: keyof Hooks; data: Transaction } | { hook: 'afterAll'; data: Transaction[] };

/** Runs Dredd's command on the joined spec. The hooks run in this process. */
export async function runDredd(endpoint: string, hooks: Hooks): Promise<{ passed: string[]; failed: string[] }> {
  const args = [specPath('joined'), endpoint, '--sorted', `--hookfiles=${hookfile}`];
  const dredd = fork(dreddCli, args, { execArgv: [], silent: true });
  let finished: Transaction[] | undefined;
  dredd.on('message', async ({ hook, data }: HookMessage) => {
    if (hook === 'afterAll') finished = data;
    else await hooks[hook](data).catch((error) => Object.assign(data, { fail: messageOf(error) }));
    dredd.send(data);
  });
  const printed = Promise.all([dredd.stdout, dredd.stderr].map((stream) => stream && text(stream)));
  await once(dredd, 'close');
  if (!finished) throw new Error(`Dredd did not finish:\n${(await printed).join('')}`);
  return {
    passed: finished.filter(({ test }) => test?.status === 'pass').map(({ id }) => id),
    failed: finished.filter(({ test }) => test?.status !== 'pass').map(({ id, test }) => `${id}: ${test?.message}`),
  };
}
