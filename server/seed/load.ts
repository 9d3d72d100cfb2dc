import { readMeta, writeMeta } from '../db/meta.ts';
import type { Work } from '../runtime.ts';
import { seedGroup } from './groups.ts';
import type { SeedFile } from './seed-file.ts';
import { Seeder } from './seeder.ts';
import { seedTeam } from './teams.ts';

/** Loads a seed, unless the store has had one. Says whether it did. */
export async function seedOnce(work: Work, readSeed: () => SeedFile): Promise<boolean> {
  if (await readMeta(work.db, 'seeded')) return false;
  const seeder = new Seeder(work, readSeed());
  const { groups, teams } = seeder.file.data;
  await seeder.each(['groups'], groups, (group, place) => seedGroup(seeder, group, place));
  await seeder.each(['teams'], teams, (team, place) => seedTeam(seeder, team, place));
  await writeMeta(work.db, 'seeded', work.now);
  return true;
}
