import { startServer } from '../../../server/node/testing.ts';
import { type Finding, percentile, ratio, sized, timings, under } from './measure.ts';
import { call, launchKit } from './servers.ts';
import { readWorkload, requestsPerSecond } from './workloads.ts';

async function memoryGrowth(): Promise<Finding> {
  await using kit = await launchKit('--sandbox');
  const work = async (times: number): Promise<number> => {
    for (let round = 0; round < times; round++) {
      await requestsPerSecond([kit], readWorkload, { amount: sized(5000) });
      await timings(sized(100), () => call(`${kit.url}/sandbox/reset`, {}));
    }
    return kit.residentMegabytes();
  };
  const warm = await work(3);
  return ratio(
    'Memory after 50,000 reads and 1,000 resets, against before',
    [await work(10), warm],
    'MB',
    'at most',
    1.1,
  );
}

export async function sandbox(): Promise<Finding[]> {
  await using first = await startServer();
  const startAndAsk = async (): Promise<void> => {
    await using another = await startServer();
    await another.brainbase.listAgents();
  };
  await first.brainbase.listAgents();
  const [second = 0] = await timings(1, startAndAsk);
  return [
    under('A reset', percentile(await timings(100, first.reset), 0.5), 20, 'ms'),
    under('A second `startServer()`, with a first call and its close', second, 100, 'ms'),
    await memoryGrowth(),
  ];
}
