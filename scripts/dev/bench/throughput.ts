import { comparison, type Finding, interleaved, ratio, sized, under } from './measure.ts';
import type { Sample } from './samples.ts';
import { launchKit, launchPlainExpress, launchPrism, launchSteady, record, type Subject } from './servers.ts';
import { mixedWorkload, readWorkload, requestsPerSecond } from './workloads.ts';

interface Race {
  /** Steady's is NaN if it did not take part. */
  rates: Record<'kit' | 'prism' | 'plain' | 'steady', number>;
  /** The largest resident size at the end of a round. */
  megabytes: Record<'kit' | 'prism', number>;
}

async function race(workload: Sample[], rounds: number): Promise<Race> {
  await using kit = await launchKit();
  await using prism = await launchPrism();
  await using plain = await launchPlainExpress(await Promise.all(workload.map((request) => record(kit, request))));
  await using steady = await launchSteady();
  const memory = new Map<Subject, number>();
  const load = (subject: Subject | undefined) => async (): Promise<number> => {
    if (!subject) return Number.NaN;
    const rate = await requestsPerSecond([subject], workload, { duration: sized(2) });
    memory.set(subject, Math.max(memory.get(subject) ?? 0, subject.residentMegabytes()));
    return rate;
  };
  const rates = await interleaved(rounds, {
    kit: load(kit),
    prism: load(prism),
    plain: load(plain),
    steady: load(steady),
  });
  return { rates, megabytes: { kit: memory.get(kit) ?? 0, prism: memory.get(prism) ?? 0 } };
}

function againstCeiling(measure: string, { kit, plain, steady }: Race['rates']): Finding[] {
  return Object.entries({ 'plain Express': plain, Steady: steady })
    .filter(([, rate]) => !Number.isNaN(rate))
    .map(([name, rate]) => comparison(`${measure}, against ${name}`, [kit, rate], 'a second'));
}

export async function reads(): Promise<Finding[]> {
  const { rates } = await race(readWorkload, 5);
  return [
    ratio('Reads per second, against Prism', [rates.kit, rates.prism], 'a second', 'at least', 3),
    ...againstCeiling('Reads per second', rates),
  ];
}

export async function mix(): Promise<Finding[]> {
  const { rates, megabytes } = await race(mixedWorkload, 3);
  return [
    comparison('Reads and writes per second, against Prism', [rates.kit, rates.prism], 'a second'),
    ...againstCeiling('Reads and writes per second', rates),
    ratio('Memory under that load, against Prism', [megabytes.kit, megabytes.prism], 'MB', 'at most', 1),
    under('Memory under that load', megabytes.kit, 200, 'MB'),
  ];
}

/** Each request of the mix alone, so that the quick ones do not hide the slowest. */
export async function slowest(): Promise<Finding[]> {
  await using stored = await launchKit();
  await using sandbox = await launchKit('--sandbox');
  await using prism = await launchPrism();
  for (const cold of [stored, sandbox, prism]) await requestsPerSecond([cold], mixedWorkload, { duration: sized(2) });
  const results: { name: string; stored: number; sandbox: number; prism: number }[] = [];
  for (const request of mixedWorkload) {
    const load = (subject: Subject) => (): Promise<number> =>
      requestsPerSecond([subject], [request], { duration: sized(5) / 10 });
    const rates = await interleaved(3, { stored: load(stored), sandbox: load(sandbox), prism: load(prism) });
    results.push({ name: request.operation.operationId, ...rates });
  }
  const slowestOf = (server: 'stored' | 'sandbox', title: string, target: number): Finding => {
    const worst = results.reduce((a, b) => (a[server] / a.prism < b[server] / b.prism ? a : b));
    const measure = `${title}, the slowest read or update (\`${worst.name}\`), against Prism`;
    return ratio(measure, [worst[server], worst.prism], 'a second', 'at least', target);
  };
  return [slowestOf('sandbox', '`serve --sandbox`', 2), slowestOf('stored', 'The stored server', 1)];
}
