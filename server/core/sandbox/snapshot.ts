import { CompiledQuery } from 'kysely';
import type { Store } from '../store/store.ts';

/** Puts a store's rows back. It runs `alongside` before any other query gets in. */
export type Restore = (alongside: () => void) => Promise<void>;

const mark = CompiledQuery.raw('savepoint seeded');
// Without the release, each rollback would also redo the work of those before it.
const undo = ['rollback to seeded', 'release seeded'].map((step) => CompiledQuery.raw(step));

/**
 * Marks the state of a store in memory with a savepoint. To go back then costs only the pages that were changed, and
 * SQLite keeps its prepared statements.
 */
export async function takeSnapshot(store: Store): Promise<Restore> {
  await store.direct.executeQuery(mark);
  // A read holds the store's one connection, with no write under way.
  return (alongside) =>
    store.read(async (db) => {
      for (const step of [...undo, mark]) await db.executeQuery(step);
      alongside();
    });
}
