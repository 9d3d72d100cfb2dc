import type { Schema } from '../../openapi/document.ts';
import type { AllowUndefined } from '../../sdk/core/values.ts';
import { type SeedSource, seedFromObject } from '../core/seed-source.ts';
import type { Schemas } from './types.ts';

/** The data that a sandbox starts with. */
export type Seed = AllowUndefined<Schemas['Seed']>;

const demoGroup = { id: '00000000-0000-4000-8000-000000000001', name: 'Demo group' };
const demoTeam = { id: '00000000-0000-4000-8000-000000000401', name: 'Demo team' };

/** Nobody could call a sandbox that has no token, so its first group and team get the demo data's. */
function withCredentials(seed: Schemas['Seed']): Schemas['Seed'] {
  const { groups = [], teams = [] } = seed;
  if ([...groups, ...teams].some(({ tokens }) => tokens)) return seed;
  const [[group = demoGroup, ...otherGroups], [team = demoTeam, ...otherTeams]] = [groups, teams];
  return {
    groups: [
      { ...group, tokens: [{ token: 'bbpat_demo_publish' }, { token: 'session_demo', kind: 'session' }] },
      ...otherGroups,
    ],
    teams: [{ agentKeys: ['agent_demo'], ...team, tokens: [{ token: 'bf_api_demo' }] }, ...otherTeams],
  };
}

/** Checks the object that a test gave as its seed, and works on a copy of it. */
export function sandboxSeed(seed: unknown, seedSchema: Schema): SeedSource {
  const source = seedFromObject(seed, seedSchema);
  return { ...source, data: withCredentials(source.data) };
}

/** The value of every `id` field in a seed, in lower case. */
export function idsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => (key === 'id' ? String(child).toLowerCase() : idsIn(child)));
}
