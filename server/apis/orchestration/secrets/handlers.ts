import { HttpError } from '../../../core/basics/errors.ts';
import { reading, writing } from '../../../core/caller.ts';
import { orchestrationToChange, reachAgent, reachOrchestration, requireUser } from '../access.ts';
import { composeFor } from '../agent-tools/layers.ts';
import { listServers } from '../mcp-servers/store.ts';
import { proxyRefusal } from '../rules/proxy-secrets.ts';
import { listSecretKeys } from '../secret-keys.ts';
import type { Handler } from '../types.ts';
import { changeSecrets } from './changes.ts';
import { inheritedSecrets } from './inheritance.ts';
import { hasValues, presentReferences } from './present.ts';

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

export const listInheritedSecrets: Handler<'listInheritedSecrets'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    requireUser(work.principal, 'Agent');
    return { status: 200, body: await inheritedSecrets(work, await reachAgent(work, path.agent_id)) };
  });

export const addSecrets: Handler<'addSecrets'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const orchestration = await orchestrationToChange(work, path.orchestration_id);
    const taken = (await listSecretKeys(work.db, orchestration.id)).find((key) => key in body.set);
    if (taken) throw new HttpError(409, `set.${taken} already exists`);
    const keys = await changeSecrets(work, orchestration, body);
    return { status: 200, body: { keys, enabled: true, updated_at: work.now } };
  });

export const listSecretReferences: Handler<'listSecretReferences'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    const { id } = await reachOrchestration(work, path.orchestration_id);
    const listed = work.settings.mcpServersEnabled ? await listServers(work.db, id) : [];
    return { status: 200, body: { servers: listed.filter(hasValues).map(presentReferences) } };
  });

export const listAgentSecretReferences: Handler<'listAgentSecretReferences'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    requireUser(work.principal, 'Agent');
    const composition = await composeFor(work, await reachAgent(work, path.agent_id));
    const servers = composition.own.filter(hasValues).map((server) => {
      const refusal = server.url && proxyRefusal({ ...server, origin: 'agent' }, composition);
      return { ...presentReferences(server), ...(refusal && { proxy_refusal: refusal.message }) };
    });
    return { status: 200, body: { servers } };
  });
