export interface Finding {
  measure: string;
  measured: string;
  /** Both are left out where there is no target. */
  target?: string;
  isMet?: boolean;
}

/** A smoke run only shows that the benchmarks work. Its figures mean nothing. */
export const isSmokeRun = Boolean(process.env.BENCH_SMOKE);

/** A count or a duration, which a smoke run cuts to a hundredth. */
export function sized(amount: number): number {
  return isSmokeRun ? Math.ceil(amount / 100) : amount;
}

export type Benchmark = () => Promise<Finding[]> | AsyncIterable<Finding>;

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export async function millisecondsOf(step: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await step();
  return performance.now() - started;
}

/** The time of each of several runs, one after another. */
export async function timings(count: number, step: (index: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < count; index++) times.push(await millisecondsOf(() => step(index)));
  return times;
}

/** Each rival's median over rounds in which each runs once, so that a noisy moment hits them alike. The first round only warms up. */
export async function interleaved<Name extends string>(
  rounds: number,
  rivals: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const entrants = Object.entries<() => Promise<number>>(rivals).map(([name, run]) => ({
    name,
    run,
    results: [] as number[],
  }));
  for (let round = 0; round <= sized(rounds); round++) {
    for (const { run, results } of round % 2 ? entrants.toReversed() : entrants) results.push(await run());
  }
  return Object.fromEntries(entrants.map(({ name, results }) => [name, percentile(results.slice(1), 0.5)])) as Record<
    Name,
    number
  >;
}

export const shown = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en-US');

/** A ratio with no target. */
export function comparison(measure: string, [ours, theirs]: [number, number], unit: string): Finding {
  return { measure, measured: `${(ours / theirs).toFixed(2)}× (${shown(ours)} against ${shown(theirs)} ${unit})` };
}

export function ratio(
  measure: string,
  [ours, theirs]: [number, number],
  unit: string,
  bound: 'at least' | 'at most',
  limit: number,
): Finding {
  return {
    ...comparison(measure, [ours, theirs], unit),
    target: `${bound} ${limit}×`,
    isMet: bound === 'at least' ? ours / theirs >= limit : ours / theirs <= limit,
  };
}

export function withoutTarget(measure: string, value: number, unit: string): Finding {
  return { measure, measured: `${shown(value)} ${unit}` };
}

export function under(measure: string, value: number, limit: number, unit: string): Finding {
  return {
    ...withoutTarget(measure, value, unit),
    target: `under ${shown(limit)} ${unit}`,
    isMet: value < limit,
  };
}
