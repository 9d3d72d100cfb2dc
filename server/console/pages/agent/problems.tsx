import type { VNode } from 'preact';
import { missingSecrets, named } from '../../parts/server-summary.tsx';
import type { Section } from './data.ts';

/** Why one of the agent's own servers will not work, a line for each cause. */
export function problemsWith(name: string, { references, secretKeys }: Section): VNode[] {
  const own = named(references.agent, name);
  const missing = missingSecrets(own, secretKeys);
  const refusal = own?.proxy_refusal?.replace(/^headers\./, 'its header ');
  return [
    missing.length > 0 && (
      <p key="secret" class="problem">
        The agent has no secret <code>{missing.join(', ')}</code>.
      </p>
    ),
    !!refusal && (
      <p key="proxy" class="problem">
        The MCP proxy refuses this server: {refusal}.
      </p>
    ),
  ].filter((line) => line !== false);
}
