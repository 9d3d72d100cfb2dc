import { RepeatableIds } from '../ids.ts';
import { type Runtime, workOn } from '../runtime.ts';
import { seedOnce } from '../seed/load.ts';
import type { SeedFile } from '../seed/seed-file.ts';
import { takeSnapshot } from './snapshot.ts';

// Seeded data has one fixed time, so that it is the same on every run.
const seededAt = '2026-01-05T09:00:00.000Z';

/** Throwaway state that can be steered, and put back to its seed. */
export interface Sandbox {
  runtime: Runtime;
  reset(): Promise<void>;
}

export async function createSandbox(base: Runtime, readSeed: () => SeedFile): Promise<Sandbox> {
  const ids = new RepeatableIds('data');
  const runtime: Runtime = { ...base, ids, settings: { ...base.settings } };
  const restore = await runtime.store.write('setup', async (db) => {
    await seedOnce({ ...workOn(db, runtime), now: seededAt }, readSeed);
    return takeSnapshot(db);
  });
  const issuedBySeed = ids.issued;

  return {
    runtime,
    reset: () =>
      runtime.store.write('setup', async (db) => {
        await restore(db);
        ids.issued = issuedBySeed;
        Object.assign(runtime.settings, base.settings);
      }),
  };
}
