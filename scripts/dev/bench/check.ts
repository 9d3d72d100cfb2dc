import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { specPath } from '../../../openapi/lib/node/specs.ts';
import { redoclyCli, redoclyEnvironment } from '../build/redocly.ts';
import { recordThroughProxy } from './har-proxy.ts';
import { comparison, type Finding, interleaved, ratio, sized } from './measure.ts';
import { operations, sample } from './samples.ts';
import { call, cliPath, launchKit, scratchFolder, sendBare } from './servers.ts';
import { mixedWorkload, requestsPerSecond } from './workloads.ts';

/** Runs a Node program to its end. */
function timed(args: string[]): { seconds: number; stdout: string } {
  const started = performance.now();
  const options = { cwd: scratchFolder(), env: redoclyEnvironment, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { stdout } = spawnSync(process.execPath, args, options);
  return { seconds: (performance.now() - started) / 1000, stdout };
}

/** The time of a run that must show that it read every exchange. */
function secondsOf(args: string[], proof: string): () => Promise<number> {
  return async () => {
    const { seconds, stdout } = timed(args);
    if (!stdout.includes(proof)) throw new Error(`${args.join(' ')} did not print "${proof}":\n${stdout}`);
    return seconds;
  };
}

/** Repeats a recording until it has this size. One character beyond Latin-1 doubles the size of a text in the heap. */
function enlarge(from: string, to: string, bytes: number): number {
  const { log } = JSON.parse(readFileSync(from, 'utf8').replaceAll('password', 'pass’word'));
  const entries = Array.from({ length: Math.ceil(bytes / statSync(from).size) }, () => log.entries).flat();
  writeFileSync(to, JSON.stringify({ log: { ...log, entries } }));
  return entries.length;
}

/** Sends the samples of all the vendors' operations in turn. Some fail, since others have deleted what they name. */
async function sendEveryOperation(proxyUrl: string, serverUrl: string, amount: number): Promise<void> {
  const samples = operations.filter((one) => one['x-origin'] === 'vendor').map((one) => sample(one.operationId));
  for (let sent = 0; sent < amount; sent += samples.length) {
    await call(`${serverUrl}/sandbox/reset`, {});
    for (const request of samples.slice(0, amount - sent)) await sendBare(proxyUrl + request.path, request);
  }
}

export async function* check(): AsyncIterable<Finding> {
  const folder = scratchFolder();
  const [har, variedHar, largeHar] = [join(folder, 'mix.har'), join(folder, 'varied.har'), join(folder, 'large.har')];
  await using server = await launchKit('--sandbox');
  const amount = sized(10_000);
  await recordThroughProxy(server.url, har, (url) => requestsPerSecond([{ url }], mixedWorkload, { amount }));
  await recordThroughProxy(server.url, variedHar, (url) => sendEveryOperation(url, server.url, amount));
  await server.stop();

  const checkOf = (file: string): string[] => [cliPath, 'check', file, `--url=${server.url}`];
  const ratesOn = async (file: string): Promise<[number, number]> => {
    const drift = [redoclyCli, 'drift', file, `--api=${specPath('joined')}`, `--server=${server.url}`];
    const times = await interleaved(15, {
      check: secondsOf(checkOf(file), `${amount} exchanges from 1 file`),
      drift: secondsOf(drift, `total=${amount} documented=${amount}`),
    });
    return [amount / times.check, amount / times.drift];
  };
  yield ratio('`check` on 10,000 exchanges, against `redocly drift`', await ratesOn(har), 'a second', 'at least', 2);
  yield comparison("The same on all of the vendors' operations", await ratesOn(variedHar), 'a second');

  const exchanges = enlarge(har, largeHar, sized(200 * 2 ** 20));
  const { seconds, stdout } = timed(['--max-old-space-size=1024', ...checkOf(largeHar)]);
  const isMet = stdout.includes(`no finding in ${exchanges} exchanges`);
  const size = `${Math.round(statSync(largeHar).size / 2 ** 20)} MB`;
  const measured = isMet ? `${size} in ${seconds.toFixed(1)} s` : 'it failed';
  yield { measure: '`check` on a file of 200 MB, with a heap of 1 GB', measured, target: 'it ends', isMet };
}
