import { apis } from '../apis/index.ts';
import { declaredBy } from '../core/api.ts';
import { type Log, silentLog } from '../core/log.ts';
import type { HostRuntime } from '../core/sandbox/seed.ts';
import { memoryStore } from '../core/store/sqlite/memory.ts';
import type { WasmConnection } from './connection.ts';
import { sha256, vault } from './crypto.ts';

/** Only what explains a 500. */
const log: Log = { ...silentLog, error: (...entry) => console.error(...entry) };

/** It waits on no timer, since a test's fake timers would stop it for good. */
export function runtimeOn(connection: WasmConnection, rateLimit: number | null = null): HostRuntime {
  const { tokenKinds, settings } = declaredBy(apis);
  return {
    store: memoryStore(() => connection),
    vault,
    sha256,
    log,
    tokenKinds,
    settings: { ...settings, rateLimit },
    demoPolicy: 'always',
    allowedDestinations: [],
    yieldToEventLoop: async () => {},
    withinTimeLimit: async (job) => job(),
  };
}
