import { sql } from 'kysely';
import { type RateWindows, windowSeconds } from '../rate-windows.ts';
import type { Store } from '../store/store.ts';

/** Windows that every server on one database counts in. */
export function storedRateWindows(store: Store): RateWindows {
  return {
    count: (token_id, now) =>
      store.write(`rate ${token_id}`, async (db) => {
        const isOpen = sql`rate_windows.started_at > ${now - windowSeconds}`;
        const { started_at, used } = await db
          .insertInto('rate_windows')
          .values({ token_id, started_at: now, used: 1 })
          .onConflict((conflict) =>
            conflict.column('token_id').doUpdateSet({
              started_at: sql`case when ${isOpen} then rate_windows.started_at else excluded.started_at end`,
              used: sql`case when ${isOpen} then rate_windows.used + 1 else 1 end`,
            }),
          )
          .returning(['started_at', 'used'])
          .executeTakeFirstOrThrow();
        return { startedAt: Number(started_at), used };
      }),
  };
}
