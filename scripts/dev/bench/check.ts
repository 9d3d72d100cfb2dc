import { execFile, spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { specPath } from '../../../openapi/lib/node/specs.ts';
import { redoclyCli, redoclyEnvironment } from '../build/redocly.ts';
import { recordThroughProxy } from './har-proxy.ts';
import { comparison, type Finding, interleaved, ratio, sized } from './measure.ts';
import { writePages } from './publish.ts';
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

/** The traffic of a real client: `publish` of a folder, and then `export`. Each sends about one request for a page. */
async function publishAndExport(proxyUrl: string, serverUrl: string, pages: number): Promise<void> {
  const { id } = JSON.parse(await call(`${serverUrl}/v1/collections`, { name: 'Bench' })).data;
  const env = { ...process.env, BRAINFISH_TOKEN: 'bf_api_demo' };
  for (const command of [
    ['publish', writePages(pages)],
    ['export', scratchFolder()],
  ])
    await promisify(execFile)(process.execPath, [cliPath, ...command, `--url=${proxyUrl}`, `--collection=${id}`], {
      env,
    });
}

export async function* check(): AsyncIterable<Finding> {
  const folder = scratchFolder();
  const [har, variedHar] = [join(folder, 'mix.har'), join(folder, 'varied.har')];
  const [publishHar, largeHar] = [join(folder, 'publish.har'), join(folder, 'large.har')];
  await using server = await launchKit('--sandbox');
  const amount = sized(10_000);
  await recordThroughProxy(server.url, har, (url) => requestsPerSecond([{ url }], mixedWorkload, { amount }));
  await recordThroughProxy(server.url, variedHar, (url) => sendEveryOperation(url, server.url, amount));
  await call(`${server.url}/sandbox/reset`, {});
  await recordThroughProxy(server.url, publishHar, (url) => publishAndExport(url, server.url, amount / 2));
  await server.stop();

  const checkOf = (file: string): string[] => [cliPath, 'check', file, `--url=${server.url}`];
  const ratesOn = async (file: string, count: number): Promise<[number, number]> => {
    const drift = [redoclyCli, 'drift', file, `--api=${specPath('joined')}`, `--server=${server.url}`];
    const times = await interleaved(15, {
      check: secondsOf(checkOf(file), `${count} exchanges from 1 file`),
      drift: secondsOf(drift, `total=${count} documented=${count}`),
    });
    return [count / times.check, count / times.drift];
  };
  yield ratio(
    '`check` on 10,000 exchanges, against `redocly drift`',
    await ratesOn(har, amount),
    'a second',
    'at least',
    2,
  );
  yield comparison("The same on all of the vendors' operations", await ratesOn(variedHar, amount), 'a second');
  const published = JSON.parse(readFileSync(publishHar, 'utf8')).log.entries.length;
  yield comparison('The same on a `publish` and an `export`', await ratesOn(publishHar, published), 'a second');

  const exchanges = enlarge(har, largeHar, sized(200 * 2 ** 20));
  const { seconds, stdout } = timed(['--max-old-space-size=1024', ...checkOf(largeHar)]);
  const isMet = stdout.includes(`no finding in ${exchanges} exchanges`);
  const size = `${Math.round(statSync(largeHar).size / 2 ** 20)} MB`;
  const measured = isMet ? `${size} in ${seconds.toFixed(1)} s` : 'it failed';
  yield { measure: '`check` on a file of 200 MB, with a heap of 1 GB', measured, target: 'it ends', isMet };
}
