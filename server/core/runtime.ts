import type { components } from '../../sdk/generated/sandbox/schema.ts';
import type { Ids, Sha256 } from './basics/ids.ts';
import type { Log } from './log.ts';
import type { RateWindows } from './rate-windows.ts';
import type { Db, Dialect, Store } from './store/store.ts';

export type Settings = Required<components['schemas']['SettingsUpdate']>;

export interface TokenKind {
  /** Letters, digits and underscores. A token that goes on with `demo` is a demo credential. */
  prefix: string;
  /** Ordinary words start with the prefix too, so the prefix alone does not show that a text is a token. */
  hasCommonPrefix?: boolean;
  /** The kind of owner that holds it. */
  owner: string;
  /** The scopes that it can have. It has them all by default. */
  scopes: string[];
}

/** Keyed by the kind's name. */
export type TokenKinds = Record<string, TokenKind>;

/** Encrypts write-only values for storage. */
export interface Encryption {
  seal(value: string): string;
  open(sealed: string): string;
}

/** The demo credentials are public, so they work only where that does no harm. */
export type DemoPolicy = 'always' | 'until-a-real-token' | 'never';

/** An OpenAI-compatible embeddings service. */
export interface EmbeddingsEndpoint {
  /** Its base URL, such as `http://127.0.0.1:11434/v1`, or the whole URL of its `/embeddings` route. */
  url: string;
  model: string;
  key?: string | undefined;
}

/** The part of the runtime that a transaction may use. */
interface Tools {
  vault: Encryption;
  sha256: Sha256;
  ids: Ids;
  settings: Settings;
  /** The token kinds of every API. */
  tokenKinds: TokenKinds;
  /** Hosts, addresses and CIDR ranges that a stored URL may name although they are not public. */
  allowedDestinations: string[];
  /** Runs a pure, synchronous job. Gives undefined if the host stops it for passing that much processor time. */
  withinTimeLimit<Result>(job: () => Result, cpuMs: number): Promise<Result | undefined>;
}

/** Everything that the core needs from its host. A sandbox swaps the clock and the ids, and changes the settings. */
export interface Runtime extends Tools {
  store: Store;
  requestIds: Ids;
  rateWindows: RateWindows;
  demoPolicy: DemoPolicy;
  embeddings?: EmbeddingsEndpoint | undefined;
  log: Log;
  now(): Date;
  /** Lets other requests be served before a long step. */
  yieldToEventLoop(): Promise<void>;
  /** How often to look for work that a crash, an outage or another server left. Without it, only at the start. */
  sweepMs?: number;
}

/** A transaction, for the few queries that differ between the databases. */
export interface DbWithDialect {
  db: Db;
  dialect: Dialect;
}

/** One transaction, with the moment at which it happens. */
export interface Work extends Tools, DbWithDialect {
  /** An ISO timestamp. */
  now: string;
}

export function workOn(db: Db, runtime: Tools & Pick<Runtime, 'store' | 'now'>): Work {
  const { vault, sha256, ids, settings, tokenKinds, allowedDestinations, withinTimeLimit } = runtime;
  return {
    db,
    dialect: runtime.store.dialect,
    vault,
    sha256,
    ids,
    settings,
    tokenKinds,
    allowedDestinations,
    withinTimeLimit,
    now: runtime.now().toISOString(),
  };
}
