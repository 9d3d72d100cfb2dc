import type { Db, Store } from '../db/store.ts';
import { hashToken, type TokenKind } from './tokens.ts';

export interface Principal {
  tokenId: string;
  kind: TokenKind;
  /** The group or the team. */
  ownerId: string;
  /** Set for a PAT that is scoped to one agent. */
  agentId: string | null;
  scopes: string[];
}

/** The demo credentials are public, so they work only where that does no harm. */
export type DemoPolicy = 'always' | 'until-a-real-token' | 'never';

// A revoked token still counts: revoking the last one must not open the store to the demo credentials.
async function holdsRealToken(db: Db): Promise<boolean> {
  return (await db.selectFrom('tokens').select('id').where('is_demo', '=', 0).limit(1).execute()).length > 0;
}

export class Authenticator {
  constructor(
    private readonly store: Store,
    private readonly demoPolicy: DemoPolicy,
  ) {}

  /** Who holds this token, if it is live and of one of these kinds. */
  identify(token: string, kinds: TokenKind[]): Promise<Principal | undefined> {
    return this.store.read(async (db) => {
      const row = await db
        .selectFrom('tokens')
        .select(['id', 'kind', 'owner_id', 'agent_id', 'scopes', 'is_demo'])
        .where('hash', '=', hashToken(token))
        .where('revoked_at', 'is', null)
        .executeTakeFirst();
      if (!row || !kinds.includes(row.kind)) return undefined;
      if (row.is_demo && !(await this.#acceptsDemo(db))) return undefined;
      const { id: tokenId, kind, owner_id: ownerId, agent_id: agentId } = row;
      return { tokenId, kind, ownerId, agentId, scopes: row.scopes.split(',') };
    });
  }

  async #acceptsDemo(db: Db): Promise<boolean> {
    if (this.demoPolicy === 'until-a-real-token') return !(await holdsRealToken(db));
    return this.demoPolicy === 'always';
  }
}
