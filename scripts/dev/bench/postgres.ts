import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { comparison, type Finding, interleaved, sized } from './measure.ts';
import { launchKit, type Subject } from './servers.ts';
import { mixedWorkload, requestsPerSecond } from './workloads.ts';

export const adminUrl = process.env.BRAINKIT_TEST_DATABASE_URL;
export const withoutPostgres: Finding = {
  measure: 'PostgreSQL',
  measured: 'Skipped: run it under `.ci/with-postgres`',
};

interface ScratchDatabase extends AsyncDisposable {
  launchKit(flags?: string[]): Promise<Subject>;
}

/** An empty database, which is dropped afterwards. */
export async function scratchDatabase(adminUrl: string): Promise<ScratchDatabase> {
  const execute = async (sql: string): Promise<void> => {
    const client = new pg.Client(adminUrl);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  const name = `bench_${randomUUID().replaceAll('-', '')}`;
  await execute(`create database ${name}`);
  const url = Object.assign(new URL(adminUrl), { pathname: `/${name}` }).href;
  const env = { BRAINKIT_KEY: 'a key for the benchmark, and for nothing else' };
  return {
    launchKit: (flags = []) => launchKit(`--database-url=${url}`, { env, flags }),
    [Symbol.asyncDispose]: () => execute(`drop database ${name} with (force)`),
  };
}

export async function postgres(): Promise<Finding[]> {
  if (!adminUrl) return [withoutPostgres];
  await using database = await scratchDatabase(adminUrl);
  await using sqlite = await launchKit();
  await using first = await database.launchKit();
  await using second = await database.launchKit();
  const load = (servers: Subject[]) => (): Promise<number> =>
    requestsPerSecond(servers, mixedWorkload, { duration: sized(2) });
  const rates = await interleaved(3, { sqlite: load([sqlite]), one: load([first]), two: load([first, second]) });
  return [
    comparison('Reads and writes per second on PostgreSQL, against SQLite', [rates.one, rates.sqlite], 'a second'),
    comparison('The same with two servers on one database, against one', [rates.two, rates.one], 'a second'),
  ];
}
