import type { Place } from '../seed-source.ts';
import type { Seeder } from '../seeder.ts';
import { addOwner } from './owners.ts';
import { addToken, type Grant, scopeProblem } from './tokens.ts';

/** Adds an owner of tokens and data, and gives its id. */
export async function seedOwner(
  seeder: Seeder,
  place: Place,
  kind: string,
  { id, name }: { id?: string; name: string },
): Promise<string> {
  seeder.claim([...place, 'name'], `${kind} ${name}`);
  return (await addOwner(seeder.work.db, { id: seeder.id(place, id), kind, name })).id;
}

export async function seedToken(seeder: Seeder, place: Place, token: string, grant: Grant): Promise<void> {
  const problem = scopeProblem(seeder.work.tokenKinds, grant);
  if (problem) throw seeder.source.errorAt([...place, 'scopes'], problem);
  seeder.claim(place, `token ${token}`);
  await addToken(seeder.work, token, grant);
}
