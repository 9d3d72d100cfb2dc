import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const adminUrl = process.env.BRAINKIT_TEST_DATABASE_URL;

/** `.ci/with-postgres` provides one. Without it, the tests that need it are reported as skipped. */
export const hasPostgres = adminUrl !== undefined;
export const testKey = 'a key for tests, and for nothing else';

export async function execute(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** The URL of an empty database that lasts for one test. */
export async function scratchDatabase() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await execute(adminUrl, `create database ${name}`);
  onTestFinished(() => execute(adminUrl, `drop database ${name} with (force)`));
  return Object.assign(new URL(adminUrl), { pathname: `/${name}` }).href;
}
