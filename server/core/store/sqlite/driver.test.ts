import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { sqlitePool } from './driver.ts';

// A connection may be a thread, which would keep the process alive for good.
test('a pool that is closed before its first use opens no connection', async () => {
  const connect = vi.fn();
  const db = sqlitePool({ size: 1, begin: 'begin', connect });
  await db.destroy();
  await expect(sql`select 1`.execute(db)).rejects.toThrow('The store is closed');
  expect(connect).not.toHaveBeenCalled();
});
