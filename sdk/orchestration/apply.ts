import { isApiError, RequestError } from '../core/errors.ts';
import type { CallOptions } from '../core/options.ts';
import type { components } from '../generated/orchestration/schema.ts';
import type { OrchestrationClient } from './client.ts';

type Schemas = components['schemas'];
type Wanted = Schemas['McpServerCreate'];

export interface ApplyInput {
  orchestration_id: string;
  /** Each server in full. A field that is left out goes back to its default, so no `env` means none. */
  servers: Wanted[];
  /** Also remove the servers that are not in the list. */
  prune?: boolean;
  /** Say what would change, and change nothing. */
  dryRun?: boolean;
}

/** Server names, by what happened to them. */
export interface AppliedChanges {
  created: string[];
  updated: string[];
  /** Nothing visible differed, but its values were sent again because they cannot be compared. */
  resent: string[];
  unchanged: string[];
  removed: string[];
  /** Not in the list, and left alone because `prune` is off. */
  unlisted: string[];
}

const keysOf = (values: Wanted['env']): string[] => Object.keys(values ?? {}).sort();

/** The update that makes any stored server into the wanted one. `{}` would keep stored values, where `null` clears. */
function fullUpdate(wanted: Wanted): Required<Schemas['McpServerUpdate']> {
  const { url, command, args, env, headers, is_enabled = true, icon = null, icon_color = null } = wanted;
  const orNull = (values: Wanted['env']): Record<string, string> | null =>
    values && keysOf(values).length > 0 ? values : null;
  return {
    url: url || null,
    command: command || null,
    args: args ?? [],
    env: orNull(env),
    headers: orNull(headers),
    is_enabled,
    icon,
    icon_color,
  };
}

function outcomeFor(wanted: Wanted, stored: Schemas['McpServer'] | undefined): keyof AppliedChanges {
  if (!stored) return 'created';
  const { env, headers, ...visible } = fullUpdate(wanted);
  const now: Record<string, unknown> = {
    ...stored,
    env_keys: [...stored.env_keys].sort(),
    headers_keys: [...stored.headers_keys].sort(),
  };
  const then = { ...visible, env_keys: keysOf(env), headers_keys: keysOf(headers) };
  if (Object.entries(then).some(([field, value]) => JSON.stringify(value) !== JSON.stringify(now[field])))
    return 'updated';
  return env || headers ? 'resent' : 'unchanged';
}

/** A create or a delete whose answer was lost is safe to repeat here, because its caller takes a 409 or a 404 as done. */
function repeatIfInDoubt(call: () => Promise<unknown>): Promise<unknown> {
  return call().catch((error) =>
    error instanceof RequestError && error.outcomeUnknown ? call() : Promise.reject(error),
  );
}

/** Brings an orchestration's servers in step with a list. It is not atomic, but is safe to run again after a failure. */
export async function applyMcpServers(
  client: OrchestrationClient,
  { orchestration_id, servers, prune, dryRun }: ApplyInput,
  options?: CallOptions,
): Promise<AppliedChanges> {
  const names = servers.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new RangeError(`servers names ${repeated} twice`);
  const { enabled, servers: stored } = await client.listMcpServers({ orchestration_id }, options);
  if (!enabled) throw new RangeError('Orchestration MCP servers are disabled on this deployment');

  const changes: AppliedChanges = { created: [], updated: [], resent: [], unchanged: [], removed: [], unlisted: [] };
  for (const wanted of servers) {
    const { name } = wanted;
    const outcome = outcomeFor(
      wanted,
      stored.find((server) => server.name === name),
    );
    changes[outcome].push(name);
    if (dryRun || outcome === 'unchanged') continue;
    // The wanted fields go too, so that the server refuses a misspelt one rather than losing what it meant.
    const update = (): Promise<unknown> =>
      client.updateMcpServer({ ...wanted, ...fullUpdate(wanted), orchestration_id }, options);
    if (outcome !== 'created') await update();
    else {
      await repeatIfInDoubt(() => client.createMcpServer({ ...wanted, orchestration_id }, options)).catch((error) =>
        isApiError(error, 'scoped_mcp_server_exists') ? update() : Promise.reject(error),
      );
    }
  }
  // Last, so that a refused server stops the run before anything is removed.
  for (const { name } of stored.filter((server) => !names.includes(server.name))) {
    changes[prune ? 'removed' : 'unlisted'].push(name);
    if (!prune || dryRun) continue;
    await repeatIfInDoubt(() => client.deleteMcpServer({ orchestration_id, name }, options)).catch(
      (error) => isApiError(error, 404) || Promise.reject(error),
    );
  }
  return changes;
}
