import type { Schema } from '../../../openapi/lib/document.ts';
import type { AllowUndefined } from '../../../sdk/core/values.ts';
import type { Api } from '../api.ts';
import { RepeatableIds, type Sha256 } from '../basics/ids.ts';
import { type Runtime, workOn } from '../runtime.ts';
import type { SeedReport } from '../seed-report.ts';
import { type SeedSource, seedFromObject } from '../seed-source.ts';
import { applySeed } from '../seeder.ts';
import type { Schemas } from './types.ts';

/** The data that a sandbox starts with. */
export type Seed = AllowUndefined<Schemas['Seed']>;

/** What loading a seed leaves, besides its rows. It is plain JSON, so that a build can keep it. */
export interface LoadedSeed {
  report: SeedReport;
  issuedIds: number;
  givenIds: string[];
}

/** A sandbox brings its own clock, ids and rate counters. */
export type HostRuntime = Omit<Runtime, 'now' | 'ids' | 'requestIds' | 'rateWindows'>;

// Seeded data has one fixed time, so that it is the same on every run.
const seededAt = new Date('2026-01-05T09:00:00.000Z');

/** Nobody could call a sandbox that has no token, so such a seed gets each API's demo credentials. */
function withCredentials(seed: Schemas['Seed'], apis: Api[]): Schemas['Seed'] {
  const owners = Object.values(seed).flat();
  if (owners.some((owner) => Object(owner).tokens)) return seed;
  return apis.reduce((grown, api) => api.withDemoCredentials?.(grown) ?? grown, seed);
}

/** Checks the object that a test gave as its seed, and works on a copy of it. */
export function sandboxSeed(seed: unknown, seedSchema: Schema, apis: Api[]): SeedSource {
  const source = seedFromObject(seed, seedSchema);
  return { ...source, data: withCredentials(source.data, apis) };
}

/** The value of every `id` field in a seed, in lower case. */
function idsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => (key === 'id' ? String(child).toLowerCase() : idsIn(child)));
}

/** The series that a sandbox's rows get their ids from. */
export function dataIds(sha256: Sha256, givenIds: string[]): RepeatableIds {
  return new RepeatableIds('data', sha256, new Set(givenIds));
}

/** Fills a store that is migrated and empty. */
export async function loadSeed(host: HostRuntime, apis: Api[], source: SeedSource): Promise<LoadedSeed> {
  const givenIds = idsIn(source.data);
  const ids = dataIds(host.sha256, givenIds);
  const runtime = { ...host, ids, now: () => seededAt };
  const report = await host.store.write('setup', (db) => applySeed(workOn(db, runtime), apis, source));
  return { report, issuedIds: ids.issued, givenIds };
}
