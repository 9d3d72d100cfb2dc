import { apis } from '../apis/index.ts';
import type { Core } from '../core/core.ts';
import { openSandbox, type SandboxParts } from '../core/sandbox/sandbox.ts';
import type { SeedSource } from '../core/seed-source.ts';
import { unpack } from './bytes.ts';
import { WasmConnection } from './connection.ts';
import { demoImage, demoLoaded, migratedImage, specs } from './embedded.js';
import { type SeededImage, seededImage } from './images.ts';
import { runtimeOn } from './runtime.ts';
import { loadSqlite } from './sqlite.ts';

export interface OpenedCore {
  core: Core;
  close(): Promise<void>;
}

let demo: SeededImage | undefined;
/** A test file opens the same seed again and again. */
let latest: { seedJson: string; seeded: SeededImage } | undefined;

async function imageOf(seed: SeedSource | undefined): Promise<SeededImage> {
  if (!seed) {
    demo ??= { image: unpack(demoImage), loaded: demoLoaded };
    return demo;
  }
  const seedJson = JSON.stringify(seed.data);
  if (latest?.seedJson === seedJson) return latest.seeded;
  const seeded = await seededImage(unpack(migratedImage), seed);
  latest = { seedJson, seeded };
  return seeded;
}

const emptyWasmModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** A compilation ends in a task of its own. Unlike a timer it is never faked, and unlike `MessageChannel` jsdom has it. */
const waitForEventLoop = (): Promise<unknown> => WebAssembly.compile(emptyWasmModule);

/** With no seed, it has the demo data. */
export async function openCore(
  seed: SeedSource | undefined,
  rateLimit: number | null,
  oversight: Pick<SandboxParts, 'strict' | 'watcher'>,
): Promise<OpenedCore> {
  const [sqlite, { image, loaded }] = await Promise.all([loadSqlite(), imageOf(seed)]);
  const runtime = runtimeOn(new WasmConnection(sqlite, image), rateLimit);
  const { core, stop } = await openSandbox({ runtime, apis, specs, seed: loaded, ...oversight, waitForEventLoop });
  const close = async (): Promise<void> => {
    stop();
    await runtime.store.close();
    // No call waits for a task, and without one the engine never lets go of what a `Request` refers to weakly.
    await waitForEventLoop();
  };
  return { core, close };
}
