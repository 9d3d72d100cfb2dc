import { reading, writing } from '../../caller.ts';
import { orchestrationToChange, reachOrchestration } from '../access.ts';
import type { Handler } from '../types.ts';
import { changeSecrets } from './changes.ts';
import { listSecretKeys } from './store.ts';

export const listSecrets: Handler<'listSecrets'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    const { id, secrets_updated_at } = await reachOrchestration(work, path.orchestration_id);
    const keys = await listSecretKeys(work.db, id);
    return { status: 200, body: { keys, enabled: true, updated_at: secrets_updated_at } };
  });

export const updateSecrets: Handler<'updateSecrets'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const keys = await changeSecrets(work, await orchestrationToChange(work, path.orchestration_id), body);
    return { status: 200, body: { keys, enabled: true, updated_at: work.now } };
  });
