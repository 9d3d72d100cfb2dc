import type { Schema } from '../../../openapi/lib/document.ts';
import type { AllowUndefined } from '../../../sdk/core/values.ts';
import type { Api } from '../api.ts';
import { type SeedSource, seedFromObject } from '../seed-source.ts';
import type { Schemas } from './types.ts';

/** The data that a sandbox starts with. */
export type Seed = AllowUndefined<Schemas['Seed']>;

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
export function idsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => (key === 'id' ? String(child).toLowerCase() : idsIn(child)));
}
