import type { Store } from '../db/store.ts';
import type { Ledger } from '../oauth/ledger.ts';

const isoTime = (seconds: number): string => new Date(seconds * 1000).toISOString();

/** A ledger that outlives a restart, and that servers on one database share. */
export function storedLedger(store: Store): Ledger {
  return {
    isSpent: async (id) =>
      (await store.direct.selectFrom('spent_grants').select('id').where('id', '=', id).execute()).length > 0,
    spend: (id, expiresAt, now) =>
      store.write('grants', async (db) => {
        await db.deleteFrom('spent_grants').where('expires_at', '<', isoTime(now)).execute();
        const inserted = await db
          .insertInto('spent_grants')
          .values({ id, expires_at: isoTime(expiresAt) })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        return inserted.numInsertedOrUpdatedRows === 1n;
      }),
  };
}
