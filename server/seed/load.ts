import { readMeta, writeMeta } from '../db/meta.ts';
import type { Work } from '../runtime.ts';

/** Loads a seed, or else the demo data, unless the store has had one. Says whether it did. */
export async function seedOnce(work: Work, path?: string): Promise<boolean> {
  if (await readMeta(work.db, 'seeded')) return false;
  // Most starts have no need of the YAML parser, or of the rest.
  const { loadSeed } = await import('./accounts.ts');
  await loadSeed(work, path);
  await writeMeta(work.db, 'seeded', work.now);
  return true;
}
