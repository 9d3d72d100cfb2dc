import type { Work } from '../../../core/runtime.ts';
import { insertAll } from '../../../core/store/store.ts';
import { refuse } from '../errors.ts';
import { listSecretKeys } from '../secret-keys.ts';
import { saveWithinLimit } from '../size-limits.ts';
import type { OrchestrationRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { removeSecrets } from './store.ts';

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
  const orchestration_id = orchestration.id;
  const rows = Object.entries(set).map(([key, value]) => ({ orchestration_id, key, sealed_value: vault.seal(value) }));
  await removeSecrets(db, orchestration.id, [...remove, ...Object.keys(set)]);
  await insertAll(db, 'secrets', rows);
  await saveWithinLimit(db, 'orchestrations', { ...orchestration, secrets_updated_at: now });
  const keys = await listSecretKeys(db, orchestration.id);
  if (keys.length > mostSecrets) throw refuse('invalid_value', `set would leave more than ${mostSecrets} secrets`);
  return keys;
}
