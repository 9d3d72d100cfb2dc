import type { TokenKind, TokenKinds, Work } from '../runtime.ts';
import type { Db } from '../store/store.ts';
import { flag, type TokenRow } from '../store/tables.ts';

export function kindNamed(kinds: TokenKinds, name: string): TokenKind {
  const kind = kinds[name];
  if (!kind) throw new Error(`No API has the token kind ${name}`);
  return kind;
}

function isDemoToken(kinds: TokenKinds, token: string): boolean {
  return Object.values(kinds).some(({ prefix }) => `${token}_`.startsWith(`${prefix}demo_`));
}

/** Regular expressions, as text, that find these kinds of token so that they can be masked. */
export function tokenPatterns(kinds: TokenKinds): string[] {
  return Object.values(kinds).map(
    ({ prefix, hasCommonPrefix }) => prefix + (hasCommonPrefix ? '(?:[0-9a-f]{48}|demo\\w*)' : '[\\w-]+'),
  );
}

export function newToken({ prefix }: TokenKind): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return prefix + Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Why a token of this kind cannot have these scopes, if it cannot. */
export function scopeProblem(
  kinds: TokenKinds,
  { kind, scopes = [] }: Pick<Grant, 'kind' | 'scopes'>,
): string | undefined {
  const known = kindNamed(kinds, kind).scopes;
  if (scopes.every((scope) => known.includes(scope))) return undefined;
  return known.length > 0 ? `A ${kind} token's scopes are ${known.join(' and ')}` : `A ${kind} has no scopes`;
}

export interface Grant {
  kind: string;
  ownerId: string;
  agentId?: string | undefined;
  scopes?: string[] | undefined;
}

/** Stores the token's hash, and gives its id. */
export async function addToken(
  { db, ids, sha256, now, tokenKinds }: Work,
  token: string,
  grant: Grant,
): Promise<string> {
  const row: TokenRow = {
    id: ids.uuid(),
    // A fast hash is enough: a real token is 192 random bits, not a password.
    hash: sha256(token),
    kind: grant.kind,
    owner_id: grant.ownerId,
    agent_id: grant.agentId ?? null,
    scopes: (grant.scopes ?? kindNamed(tokenKinds, grant.kind).scopes).join(','),
    is_demo: flag(isDemoToken(tokenKinds, token)),
    created_at: now,
    revoked_at: null,
  };
  await db.insertInto('tokens').values(row).execute();
  return row.id;
}

export type TokenListing = Omit<TokenRow, 'hash'> & { owner: string };

export function listTokens(db: Db): Promise<TokenListing[]> {
  return db
    .selectFrom('tokens')
    .innerJoin('owners', 'owners.id', 'tokens.owner_id')
    .select(['tokens.id', 'tokens.kind', 'owner_id', 'owners.name as owner', 'agent_id', 'scopes'])
    .select(['is_demo', 'created_at', 'revoked_at'])
    .orderBy('created_at')
    .orderBy('tokens.id')
    .execute();
}

/** Revokes one token by its id, or all that are scoped to an agent. Gives how many were live. */
export async function revokeTokens({ db, now }: Work, by: 'id' | 'agent_id', id: string): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('tokens')
    .set({ revoked_at: now })
    .where(by, '=', id)
    .where('revoked_at', 'is', null)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
