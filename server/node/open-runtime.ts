import { randomUUID } from 'node:crypto';
import { apis } from '../apis/index.ts';
import { declaredBy } from '../core/api.ts';
import { storedRateWindows } from '../core/auth/stored-rate-windows.ts';
import type { Ids } from '../core/basics/ids.ts';
import { silentLog } from '../core/log.ts';
import { LocalRateWindows } from '../core/rate-windows.ts';
import type { Runtime } from '../core/runtime.ts';
import { yieldToEventLoop } from './basics/event-loop.ts';
import { withinTimeLimit } from './basics/time-limit.ts';
import { deriveKey, isWeak } from './crypto/keys.ts';
import { sha256 } from './crypto/sha256.ts';
import { Vault } from './crypto/vault.ts';
import { boundToKey } from './store/keys/store-key.ts';
import { openStore, type StoreLocation } from './store/open.ts';

export interface NodeRuntime extends Runtime {
  /** The store's key is too short for a new store. */
  hasWeakKey: boolean;
  /** Seals OAuth codes and tokens. */
  sealingKey: Uint8Array;
}

const randomIds: Ids = { uuid: () => randomUUID() };

/** A runtime on the real clock, with every feature on. The caller closes its store. */
export async function openRuntime(location: StoreLocation, key: string | undefined): Promise<NodeRuntime> {
  const declared = declaredBy(apis);
  const { store, masterKey } = await openStore(location, key);
  return {
    ...declared,
    store: location.kind === 'memory' ? store : boundToKey(store, masterKey),
    hasWeakKey: isWeak(masterKey),
    vault: new Vault(masterKey),
    sealingKey: deriveKey(masterKey, 'oauth'),
    ids: randomIds,
    requestIds: randomIds,
    rateWindows: location.kind === 'postgres' ? storedRateWindows(store) : new LocalRateWindows(),
    allowedDestinations: [],
    demoPolicy: 'never',
    sha256,
    withinTimeLimit,
    log: silentLog,
    now: () => new Date(),
    yieldToEventLoop,
    sweepMs: 15_000,
  };
}
