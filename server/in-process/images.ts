// An image is a database as bytes. To copy one is far quicker than to migrate and to seed.

import { apis } from '../apis/index.ts';
import { type HostRuntime, type LoadedSeed, loadSeed } from '../core/sandbox/seed.ts';
import type { SeedSource } from '../core/seed-source.ts';
import { WasmConnection } from './connection.ts';
import { runtimeOn } from './runtime.ts';
import { loadSqlite } from './sqlite.ts';

export interface SeededImage {
  image: Uint8Array;
  loaded: LoadedSeed;
}

/** What a change makes of an image, or of an empty database. */
export async function imageAfter<Result>(
  start: Uint8Array | undefined,
  change: (runtime: HostRuntime) => Promise<Result>,
): Promise<{ image: Uint8Array; result: Result }> {
  const connection = new WasmConnection(await loadSqlite(), start);
  try {
    const result = await change(runtimeOn(connection));
    return { image: connection.closeAsImage(), result };
  } finally {
    await connection.close();
  }
}

export async function seededImage(migrated: Uint8Array, seed: SeedSource): Promise<SeededImage> {
  const { image, result } = await imageAfter(migrated, (runtime) => loadSeed(runtime, apis, seed));
  return { image, loaded: result };
}
