import { apis } from '../../apis/index.ts';
import type { Work } from '../../core/runtime.ts';
import type { SeedReport } from '../../core/seed-report.ts';
import type { SeedSource } from '../../core/seed-source.ts';
import { applySeed } from '../../core/seeder.ts';
import { readMeta } from '../../core/store/meta.ts';

/** A seed file, or else the demo data. Most starts need neither, so the parsers load only now. */
export async function loadSeedFile(path?: string): Promise<SeedSource> {
  return (await import('./seed-file.ts')).readSeedFile(path);
}

/** Loads a seed, or else the demo data, unless the store has had one. Reports on it if it did. */
export async function seedOnce(work: Work, path?: string): Promise<SeedReport | undefined> {
  if (await readMeta(work.db, 'seeded')) return undefined;
  return applySeed(work, apis, await loadSeedFile(path));
}
