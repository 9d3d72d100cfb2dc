/** The stored rows. Times are ISO text, flags are 0 or 1 and lists are JSON text, on every database. */

export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface Timestamps {
  created_at: string;
  updated_at: string;
}

export interface TokenRow {
  id: string;
  hash: string;
  /** A name in some API's `tokenKinds`. */
  kind: string;
  owner_id: string;
  agent_id: string | null;
  /** Comma-separated. */
  scopes: string;
  is_demo: Flag;
  created_at: string;
  revoked_at: string | null;
}

export interface OwnerRow {
  id: string;
  /** What its API calls an account, such as `team`. */
  kind: string;
  name: string;
}

/** Each API adds its own tables to this interface, in its `tables.ts`. */
export interface Tables {
  meta: { name: 'format' | 'key_fingerprint' | 'seeded'; value: string };
  rate_windows: { token_id: string; started_at: number | string; used: number };
  spent_grants: { id: string; expires_at: string };
  owners: OwnerRow;
  tokens: TokenRow;
}
