import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { floods, runFlood } from './floods.ts';
import { type Trial, trials } from './limit-trials.ts';
import type { Finding } from './measure.ts';
import { call, launchGateway, launchKit, type Subject, send } from './servers.ts';

const atOnce = 8;
const longestWaitMs = 500;
const env = { NODE_OPTIONS: '--max-old-space-size=512' };

// In a thread of its own, so that the time it takes to send large bodies is not counted as the server's.
const healthWatcher = `
  const { parentPort, workerData: url } = require('node:worker_threads');
  const ask = () => fetch(url).then(async (response) => (await response.text(), response.ok), () => false);
  let isStopped = false;
  parentPort.once('message', () => (isStopped = true));
  (async () => {
    await ask();
    parentPort.postMessage('ready');
    let longest = 0;
    do {
      const started = performance.now();
      longest = (await ask()) ? Math.max(longest, performance.now() - started) : Infinity;
      await new Promise((resume) => setTimeout(resume, 10));
    } while (!isStopped);
    parentPort.postMessage(longest);
  })();`;

/** The longest that `/health` took during some work, or Infinity if it ever failed. */
async function longestHealthWait(url: string, work: () => Promise<void>): Promise<number> {
  const watcher = new Worker(healthWatcher, { eval: true, execArgv: [], workerData: `${url}/health` });
  await once(watcher, 'message');
  await work();
  watcher.postMessage('stop');
  const [longest] = await once(watcher, 'message');
  await watcher.terminate();
  return longest;
}

async function attempt(
  subject: Subject,
  [make, ...statuses]: Trial['at'],
): Promise<{ summary: string; waitMs: number; isRight: boolean }> {
  const { path, ...request } = await make(subject.url);
  let outcomes: (number | string)[] = [];
  const waitMs = await longestHealthWait(subject.url, async () => {
    const one = (): Promise<number | string> =>
      send(subject.url + path, request).then(
        ({ status, text }) => (text.includes('"isError":true') ? 'tool error' : status),
        () => 'no answer',
      );
    outcomes = await Promise.all(Array.from({ length: atOnce }, one));
  });
  const summary = [...new Set(outcomes)]
    .sort()
    .map((kind) => `${outcomes.filter((outcome) => outcome === kind).length} × ${kind}`);
  // The first status must come at least once. Any other is a refusal that the budget allows.
  const isRight =
    outcomes.includes(statuses[0] ?? 0) && outcomes.every((outcome) => statuses.includes(Number(outcome)));
  return { summary: summary.join(', '), waitMs, isRight };
}

async function run({ limit, at, past, viaGateway }: Trial): Promise<Finding> {
  const target = `\`/health\` under ${longestWaitMs} ms`;
  await using kit = await launchKit(undefined, { env });
  await using gateway = viaGateway ? await launchGateway(kit.url, { env }) : undefined;
  const subject = gateway ?? kit;
  try {
    // The first request to an API builds its validator, which is a cost of starting and not of any limit.
    await call(`${kit.url}/v1/collections`);
    await call(`${subject.url}/mcp`, { jsonrpc: '2.0', id: 1, method: 'ping' });
    const results = [await attempt(subject, at), await attempt(subject, past)];
    const waitMs = Math.max(...results.map((result) => result.waitMs));
    const [atLimit, pastLimit] = results.map(({ summary, isRight }) => (isRight ? summary : `**${summary}**`));
    const state = subject.isRunning() ? `survived; \`/health\` ${Math.round(waitMs)} ms` : '**crashed**';
    const isMet = subject.isRunning() && waitMs < longestWaitMs && results.every(({ isRight }) => isRight);
    return { measure: limit, measured: `At: ${atLimit}. Past: ${pastLimit}. It ${state}`, target, isMet };
  } catch (error) {
    return { measure: limit, measured: `**Set-up failed:** ${String(error).slice(0, 200)}`, target, isMet: false };
  }
}

/** Tries each stated limit on a new server with a 512 MB heap. `BENCH_LIMIT` narrows it to those that hold some text. */
export async function* limits(): AsyncIterable<Finding> {
  const isWanted = ({ limit }: { limit: string }): boolean => limit.includes(process.env.BENCH_LIMIT ?? '');
  for (const trial of trials.filter(isWanted)) yield await run(trial);
  for (const flood of floods.filter(isWanted)) yield await runFlood(flood, env);
}
