import { canary } from '../../../engine/http/redactor.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { inGroup, reading } from '../builders.ts';
import { newAgent, newOrchestration, newRemoteServer, publicUrl } from '../fixtures.ts';

const login = '${USER}:${PASSWORD}';
const loginSummary = { name: 'Login', keys: ['USER', 'PASSWORD'], is_empty: false };

export const kitRouteCases: Case[] = [
  inGroup(
    'orchestration.kit.secrets',
    'two secrets in one value, and an empty value',
    async (t) => {
      const orchestration_id = await newOrchestration(t);
      await t.ok('addSecrets', { orchestration_id, set: { USER: canary(), PASSWORD: canary() } });
      const { name } = await newRemoteServer(t, { orchestration_id, env: { BLANK: '' }, headers: { Login: login } });
      const { servers } = await t.ok('listSecretReferences', { orchestration_id });
      const env = [{ name: 'BLANK', keys: [], is_empty: true }];
      t.equal('the references', servers, [{ name, keys: loginSummary.keys, env, headers: [loginSummary] }]);
    },
    ['kit'],
  ),
  inGroup(
    'orchestration.kit.secrets',
    "an agent's own server, to which the proxy would not send them",
    async (t) => {
      const agent_id = await newAgent(t, { mcp_servers: [{ name: 'own', url: publicUrl, headers: { Login: login } }] });
      const [server] = (await t.ok('listAgentSecretReferences', { agent_id })).servers;
      t.has('the references', server, { name: 'own', headers: [loginSummary] });
      t.that('proxy_refusal', Boolean(server?.proxy_refusal), 'it gives a reason', 'it is missing');
    },
    ['kit'],
  ),

  inGroup(
    'orchestration.kit.members',
    'each change, made twice',
    async (t) => {
      const [first, second] = [await newAgent(t), await newAgent(t)];
      const orchestration_id = await newOrchestration(t, [first]);
      for (const [operationId, agent_id, expected] of [
        ['addMember', second, [first, second]],
        ['addMember', second, [first, second]],
        ['removeMember', first, [second]],
        ['removeMember', first, [second]],
      ] as const) {
        await t.ok(operationId, { orchestration_id, agent_id });
        const { members } = await t.ok('getOrchestration', { orchestration_id });
        t.equal(`the members after ${operationId}`, members, [...expected]);
      }
    },
    ['kit'],
  ),

  reading(
    'orchestration.kit.caller',
    'a token that may write, and a read-only one',
    async (t) => {
      t.has('the caller', await t.ok('getCaller', {}), { group_id: t.given('group'), can_write: true });
      t.has('the read-only caller', await t.ok('getCaller', {}, { as: 'brainbaseReadOnly' }), { can_write: false });
    },
    ['kit', 'group', 'brainbaseReadOnly'],
  ),
  reading(
    'orchestration.kit.caller',
    "an agent's PAT",
    (t) => t.refused('group_not_found', 'getCaller', {}, { as: 'brainbaseAgent' }),
    ['kit', 'brainbaseAgent'],
  ),
];
