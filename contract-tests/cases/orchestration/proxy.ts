import { type Case, sandboxed } from '../../runner/case.ts';
import type { Probe } from '../../runner/probe.ts';
import { codeIn } from '../../runner/refusals.ts';
import type { Prepared } from '../provocations.ts';
import { ping } from './fixtures.ts';
import { pull } from './manifest.ts';

const agentPat = { as: 'brainbaseAgent' } as const;
const needs = ['kit', 'agent', 'brainbaseAgent'] as const;
const operationIds = ['proxyMcpMessage', 'proxyMcpStream', 'proxyMcpSessionEnd'];

function message(operationId: string): object {
  return operationId === 'proxyMcpMessage' ? ping : {};
}

/** A call through the proxy to a server under example.com, a name that the reference server never looks up. */
export async function relayedCall(t: Probe, operationId: string): Promise<Prepared> {
  const agent_id = t.given('agent');
  const remote = (await pull(t, agent_id)).servers.find(({ url }) =>
    URL.parse(url ?? '')?.hostname.endsWith('.example.com'),
  );
  if (!remote)
    return t.cannotTell('ids.agent has no server under example.com, and the suite makes the proxy reach no other');
  const headers = { accept: 'application/json, text/event-stream' };
  return [
    { agent_id, name: remote.name, ...message(operationId) },
    { ...agentPat, headers },
  ];
}

export const proxyCases: Case[] = operationIds.flatMap((operationId) => [
  sandboxed(
    'orchestration.proxy.members-only',
    `${operationId}: a user's PAT, and a server that the agent lacks`,
    async (t) => {
      const [args] = await relayedCall(t, operationId);
      await t.refused('agent_not_found', operationId, args);
      await t.refused('server_not_found', operationId, { ...args, name: t.name() }, agentPat);
    },
    [...needs],
  ),

  sandboxed(
    'orchestration.proxy.relays',
    operationId,
    async (t) => {
      const [args, options] = await relayedCall(t, operationId);
      const { status, json, text } = await t.send({ ...options, operationId, args });
      const isUnreachable = status === 502 && codeIn(json) === 'mcp_server_unreachable';
      t.that('the answer', status === 200 || isUnreachable, '200, or 502 mcp_server_unreachable', `${status} ${text}`);
    },
    [...needs],
  ),

  // No URL that can be saved is refused on connecting, unless its name resolves to a private address.
  sandboxed(
    'orchestration.kit.errors',
    `${operationId}: a refused destination`,
    async (t) => {
      const [args, options] = await relayedCall(t, operationId);
      await t.sandbox.failOnce(operationId, 'invalid_destination');
      await t.refused('invalid_destination', operationId, args, { ...options, unstoppable: true });
    },
    [...needs],
  ),
]);
