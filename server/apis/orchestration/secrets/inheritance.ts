import type { Work } from '../../../core/runtime.ts';
import { agentDetailsOf } from '../agents/details.ts';
import { orchestrationsOfAgent } from '../orchestrations/store.ts';
import { listSecretKeys } from '../secret-keys.ts';
import type { AgentRow, OrchestrationRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { sealedSecrets } from './store.ts';

type Holders = [OrchestrationRow, ...OrchestrationRow[]];

/** Each encryption of a value differs, so the values are opened to compare them. */
async function haveOneValue({ db, vault }: Work, holders: Holders, key: string): Promise<boolean> {
  if (holders.length === 1) return true;
  const values = new Set<string>();
  for (const { id } of holders) {
    for (const sealed of (await sealedSecrets(db, id, [key])).values()) values.add(vault.open(sealed));
  }
  return values.size === 1;
}

/** By key. Orchestrations that agree on a key's value give it once, from the oldest. */
export async function inheritedSecrets(work: Work, agent: AgentRow): Promise<Schemas['InheritedSecrets']> {
  const holdersByKey = new Map<string, Holders>();
  for (const orchestration of await orchestrationsOfAgent(work.db, agent.id)) {
    for (const key of await listSecretKeys(work.db, orchestration.id)) {
      const earlier = holdersByKey.get(key);
      holdersByKey.set(key, earlier ? [...earlier, orchestration] : [orchestration]);
    }
  }
  const ownKeys = agentDetailsOf(agent).secret_keys;
  const read: Schemas['InheritedSecrets'] = { enabled: true, inherited: [], conflicts: [] };
  for (const [key, holders] of [...holdersByKey].sort(([one], [other]) => (one < other ? -1 : 1))) {
    if (await haveOneValue(work, holders, key)) {
      read.inherited.push({ key, orchestration_id: holders[0].id, orchestration_name: holders[0].name });
    } else if (!ownKeys.includes(key)) {
      const orchestration_ids = holders.map(({ id }) => id);
      read.conflicts.push({ key, orchestration_ids, orchestration_names: holders.map(({ name }) => name) });
    }
  }
  return read;
}
