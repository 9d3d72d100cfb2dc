import type { OrchestrationClient } from '../../../sdk/index.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { compileSchema } from '../../../server/core/first-error.ts';
import { printable } from '../support/table.ts';
import type { Tools } from './rows.ts';

const names = { type: 'array', items: { type: 'string' } };
const serversWith = (required: string[]): object => ({
  type: 'array',
  items: { type: 'object', required, properties: { name: { type: 'string' }, env_keys: names, headers_keys: names } },
});
const toolsSchema = {
  required: ['revision', 'mcp_servers', 'inherited'],
  properties: {
    revision: { type: 'string', pattern: '^\\w+$' },
    mcp_servers: serversWith(['name', 'url', 'command', 'args', 'is_enabled', 'env_keys', 'headers_keys']),
    inherited: {
      type: 'object',
      required: ['servers', 'warnings'],
      properties: { servers: serversWith(['name', 'status']), warnings: names },
    },
  },
};

/** An answer that lacks a field must not read as "no servers" or "no values", so those that the commands read are checked. */
export async function readTools(client: OrchestrationClient, agent_id: string): Promise<Tools> {
  const tools = await client.getAgentTools({ agent_id });
  const isUsable = compileSchema<unknown>(toolsSchema);
  if (isUsable(tools)) return tools;
  const [{ instancePath = '', message = '' } = {}] = isUsable.errors ?? [];
  throw new StartupError(`The server's answer cannot be used: body${printable(instancePath)} ${message}.`);
}
