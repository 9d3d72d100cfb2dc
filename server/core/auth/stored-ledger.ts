import { type Db, type Store, unlessAborted } from '../store/store.ts';
import type { Ledger, Use } from './ledger.ts';

const isoTime = (seconds: number): string => new Date(seconds * 1000).toISOString();

async function has(db: Db, id: string): Promise<boolean> {
  return (await db.selectFrom('spent_grants').select('id').where('id', '=', id).execute()).length > 0;
}

async function spend(db: Db, { id, now, expiresAt, reusableUntil }: Use): Promise<boolean> {
  // The time for reuse is a row of its own, which expires like any other.
  const reuseId = `reusable ${id}`;
  await db.deleteFrom('spent_grants').where('expires_at', '<', isoTime(now)).execute();
  if (await has(db, id)) return has(db, reuseId);
  const rows = [{ id, expires_at: isoTime(expiresAt) }];
  if (reusableUntil !== undefined) rows.push({ id: reuseId, expires_at: isoTime(reusableUntil) });
  await db.insertInto('spent_grants').values(rows).execute();
  return true;
}

/** A ledger that outlives a restart, and that servers on one database share. */
export function storedLedger(store: Store): Ledger {
  return {
    isSpent: (id) => has(store.direct, id),
    spend: (use, signal) =>
      store.write(
        'grants',
        unlessAborted(signal, (db) => spend(db, use)),
        signal,
      ),
  };
}
