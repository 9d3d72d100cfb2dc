import { type CompiledQuery, sql } from 'kysely';
import { HttpError } from '../basics/errors.ts';
import type { Principal } from '../caller.ts';
import type { Runtime } from '../runtime.ts';
import type { Db, Dialect } from '../store/store.ts';
import type { Flag, Tables } from '../store/tables.ts';

const columns = ['id', 'kind', 'owner_id', 'agent_id', 'scopes', 'is_demo'] as const;

type LiveToken = Pick<Tables['tokens'], (typeof columns)[number]> & { all_are_demo: Flag };

/** Its one parameter is the token's hash. */
function compileLookUp(db: Db): CompiledQuery<LiveToken> {
  return (
    db
      .selectFrom('tokens')
      .select(columns)
      // A revoked token counts too: revoking the last one must not open the store to the demo credentials.
      .select(sql<Flag>`(select min(is_demo) from tokens)`.as('all_are_demo'))
      .where('hash', '=', '')
      .where('revoked_at', 'is', null)
      .compile()
  );
}

/** Every request makes this query, and to build it costs more than to run it. */
const lookUps: Partial<Record<Dialect, CompiledQuery<LiveToken>>> = {};

/** Who holds this token, if it is live and of one of these kinds. */
export async function identify(
  { store, sha256, demoPolicy }: Runtime,
  token: string,
  kinds: string[],
): Promise<Principal | undefined> {
  const lookUp = lookUps[store.dialect] ?? compileLookUp(store.direct);
  lookUps[store.dialect] = lookUp;
  const [row] = (await store.direct.executeQuery<LiveToken>({ ...lookUp, parameters: [sha256(token)] })).rows;
  if (!row || !kinds.includes(row.kind)) return undefined;
  const acceptsDemo = { always: true, 'until-a-real-token': row.all_are_demo === 1, never: false }[demoPolicy];
  if (row.is_demo && !acceptsDemo) return undefined;
  const { id: tokenId, kind, owner_id: ownerId, agent_id: agentId } = row;
  return { tokenId, kind, ownerId, agentId, scopes: row.scopes.split(',') };
}

export function unauthenticated(message: string): HttpError {
  return new HttpError(401, message, undefined, { 'WWW-Authenticate': 'Bearer' });
}
