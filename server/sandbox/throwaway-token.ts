import { addOwner, findOwner } from '../auth/owners.ts';
import { addToken } from '../auth/tokens.ts';
import { type Runtime, workOn } from '../core/runtime.ts';

const team = { id: '00000000-0000-4000-8000-7468726f7761', kind: 'team', name: 'Throwaway tokens' } as const;

/** A token whose team has no data, because anyone who reaches a sandbox can ask for one. */
export function addThrowawayToken(runtime: Runtime): Promise<string> {
  return runtime.store.write(team.id, async (db) => {
    if (!(await findOwner(db, 'team', team.id))) await addOwner(db, team);
    // A real token switches the demo tokens off. So this one is a demo token unless there already is a real one.
    const real = await db.selectFrom('tokens').select('id').where('is_demo', '=', 0).executeTakeFirst();
    const token = `bf_api_${real ? '' : 'demo_'}throwaway_${runtime.ids.uuid()}`;
    await addToken(workOn(db, runtime), token, { kind: 'brainfish', ownerId: team.id, scopes: ['read'] });
    return token;
  });
}
