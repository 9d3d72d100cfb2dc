import { apis } from '../apis/index.ts';
import { declaredBy } from '../core/api.ts';
import type { Core } from '../core/core.ts';
import { type Log, silentLog } from '../core/log.ts';
import { type LoadedSeed, openSandbox, type SandboxParts } from '../core/sandbox/sandbox.ts';
import type { Restore } from '../core/sandbox/snapshot.ts';
import type { SeedSource } from '../core/seed-source.ts';
import { migrate } from '../core/store/migrate.ts';
import { memoryStore } from '../core/store/sqlite/memory.ts';
import type { Store } from '../core/store/store.ts';
import { WasmConnection } from './connection.ts';
import { sha256, vault } from './crypto.ts';
import { specs } from './embedded.js';
import { loadSqlite } from './sqlite.ts';

export interface OpenedCore {
  core: Core;
  close(): Promise<void>;
}

/** A test file opens the same seed again and again, and to copy its database is far quicker than to load it. */
let latest: { seedJson: string; image: Uint8Array; loaded: LoadedSeed } | undefined;

/** Only what explains a 500. */
const log: Log = { ...silentLog, error: (...entry) => console.error(...entry) };

// It waits on no timer, since a test's fake timers would stop it for good.
const host = {
  vault,
  sha256,
  log,
  demoPolicy: 'always',
  allowedDestinations: [],
  yieldToEventLoop: async () => {},
  withinTimeLimit: async (job) => job(),
} satisfies Partial<SandboxParts['runtime']>;

const emptyWasmModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** A compilation ends in a task of its own. Unlike a timer it is never faked, and unlike `MessageChannel` jsdom has it. */
const waitForEventLoop = (): Promise<unknown> => WebAssembly.compile(emptyWasmModule);

/** A read holds the store's one connection, with no transaction open. */
function restoring(store: Store, connection: WasmConnection, image: Uint8Array): Restore {
  return (alongside) =>
    store.read(async () => {
      connection.replaceWith(image);
      alongside();
    });
}

export async function openCore(seed: SeedSource, rateLimit: number | null): Promise<OpenedCore> {
  const seedJson = JSON.stringify(seed.data);
  const known = latest?.seedJson === seedJson ? latest : undefined;
  const source = known?.loaded ?? seed;
  const connection = new WasmConnection(await loadSqlite(), known?.image);
  const store = memoryStore(() => connection);
  let image = known?.image;
  const takeSnapshot = async (): Promise<Restore> => {
    image ??= connection.image();
    return restoring(store, connection, image);
  };
  try {
    if (!known) await store.write('setup', (db) => migrate(db, store.dialect));
    const { tokenKinds, settings } = declaredBy(apis);
    const runtime = { ...host, store, tokenKinds, settings: { ...settings, rateLimit } };
    const parts = { runtime, apis, specs, seed: source, takeSnapshot, waitForEventLoop };
    const { core, stop, loaded } = await openSandbox(parts);
    latest = image && { seedJson, image, loaded };
    const close = async (): Promise<void> => {
      stop();
      await store.close();
      // No call waits for a task, and without one the engine never lets go of what a `Request` refers to weakly.
      await waitForEventLoop();
    };
    return { core, close };
  } catch (error) {
    await store.close();
    throw error;
  }
}
