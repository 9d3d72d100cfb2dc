import { isApiError, type OrchestrationSchemas } from '../../../../sdk/index.ts';
import { checkedWrite, requireUnchanged } from '../../guards.ts';
import { FieldError } from '../../refusals.ts';
import { readSecrets, type SecretsState, type Section } from './data.ts';

export const usersOf = ({ references }: SecretsState, key: string): string =>
  references
    .filter(({ keys }) => keys.includes(key))
    .map(({ name }) => name)
    .join(', ');

/** All that a change to one secret depends on. The API has one time for the changes to any of them. */
const stateOf = (secrets: SecretsState, key: string): unknown => [
  secrets.keys,
  secrets.updated_at,
  usersOf(secrets, key),
];

export async function changeSecret(
  { client, orchestration_id, secrets }: Section,
  key: string,
  change: OrchestrationSchemas['SecretsUpdate'],
): Promise<unknown> {
  const current = await readSecrets(client, orchestration_id);
  const now = current.keys.includes(key) ? stateOf(current, key) : undefined;
  requireUnchanged(now ? 'the secrets or the servers that use them' : key, stateOf(secrets, key), now);
  return client.updateSecrets({ orchestration_id, ...change });
}

export async function addSecret({ client, orchestration_id }: Section, key: string, value: string): Promise<unknown> {
  if ((await client.listSecrets({ orchestration_id })).keys.includes(key)) {
    throw new FieldError('key', `${key} already exists. Use Replace to change its value.`);
  }
  return checkedWrite(() => client.addSecrets({ orchestration_id, set: { [key]: value } })).catch((error) => {
    if (isApiError(error, 400) && error.message.includes(' is a key ')) {
      throw new FieldError('key', `The platform reserves ${key}. Choose another key.`);
    }
    throw error;
  });
}
