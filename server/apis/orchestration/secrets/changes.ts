import type { Work } from '../../../core/runtime.ts';
import { refuse } from '../errors.ts';
import { saveOrchestration } from '../orchestrations/store.ts';
import { listSecretKeys } from '../secret-keys.ts';
import type { OrchestrationRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { insertSecrets, removeSecrets } from './store.ts';

const mostSecrets = 256;

const reservedKeys = [
  'BRAINBASE_TOKEN',
  'BRAINBASE_TASK_ID',
  'BRAINBASE_AGENT_ID',
  'BRAINBASE_API_URL',
  'BRAINBASE_SHARED_DIR',
  'BB_TASK_KEY',
  'MEDIA_API_KEY',
  'PROXY_BASE_URL',
  'IS_SANDBOX',
];

/** Removes, then sets. Gives the keys that are left. */
export async function changeSecrets(
  { db, vault, now }: Work,
  orchestration: OrchestrationRow,
  { set = {}, remove = [] }: Schemas['SecretsUpdate'],
): Promise<string[]> {
  const reserved = reservedKeys.find((key) => key in set);
  if (reserved) throw refuse('invalid_value', `set.${reserved} is a key that the platform reserves`);
  const sealed = Object.entries(set).map(([key, value]) => ({ key, sealed_value: vault.seal(value) }));
  await removeSecrets(db, orchestration.id, [...remove, ...Object.keys(set)]);
  await insertSecrets(db, orchestration.id, sealed);
  await saveOrchestration(db, { ...orchestration, secrets_updated_at: now });
  const keys = await listSecretKeys(db, orchestration.id);
  if (keys.length > mostSecrets) throw refuse('invalid_value', `set would leave more than ${mostSecrets} secrets`);
  return keys;
}
