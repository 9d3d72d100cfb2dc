import type { operations } from '../../../sdk/generated/sandbox/schema.ts';
import { addOwner, findOwner } from '../../core/auth/owners.ts';
import { addToken } from '../../core/auth/tokens.ts';
import type { OperationHandler } from '../../core/handlers.ts';
import { type Runtime, type TokenKinds, workOn } from '../../core/runtime.ts';
import type { SeedSchemas } from '../../core/seed-source.ts';

export const tokenKinds: TokenKinds = {
  brainfish: { prefix: 'bf_api_', owner: 'team', scopes: ['read', 'write'] },
  'agent-key': { prefix: 'agent_', hasCommonPrefix: true, owner: 'team', scopes: [] },
};

const demoTeam = { id: '00000000-0000-4000-8000-000000000401', name: 'Demo team' };

export function withDemoCredentials(seed: SeedSchemas['Seed']): SeedSchemas['Seed'] {
  const [first = demoTeam, ...others] = seed.teams ?? [];
  return { ...seed, teams: [{ agentKeys: ['agent_demo'], ...first, tokens: [{ token: 'bf_api_demo' }] }, ...others] };
}

const emptyTeam = { id: '00000000-0000-4000-8000-7468726f7761', kind: 'team', name: 'Throwaway tokens' };

/** The token's team has no data, because anyone who reaches a sandbox can ask for a token. */
export const createThrowawayToken: OperationHandler<operations['createThrowawayToken'], { runtime: Runtime }> = (
  _request,
  { runtime },
) =>
  runtime.store.write(emptyTeam.id, async (db) => {
    if (!(await findOwner(db, 'team', emptyTeam.id))) await addOwner(db, emptyTeam);
    // A real token switches the demo tokens off. So this one is a demo token unless there already is a real one.
    const real = await db.selectFrom('tokens').select('id').where('is_demo', '=', 0).executeTakeFirst();
    const token = `bf_api_${real ? '' : 'demo_'}throwaway_${runtime.ids.uuid()}`;
    await addToken(workOn(db, runtime), token, { kind: 'brainfish', ownerId: emptyTeam.id, scopes: ['read'] });
    return { status: 201, body: { token } };
  });
