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
  /** Say what would change, and change nothing. The server's own checks do not run. */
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

function refuseUnknown(what: string, given: object, known: string[]): void {
  const unknown = Object.keys(given).find((field) => !known.includes(field));
  if (unknown) throw new TypeError(`${what}: ${unknown} is not a known field`);
}

/** A misspelt field or an unset variable would otherwise read as "none", and clear what is stored. */
function checkInput(input: ApplyInput): void {
  refuseUnknown('applyMcpServers', input, ['orchestration_id', 'servers', 'prune', 'dryRun']);
  for (const [index, server] of input.servers.entries()) {
    const { name, env, headers } = server;
    if (input.servers.findIndex((other) => other.name === name) < index)
      throw new RangeError(`servers names ${name} twice`);
    refuseUnknown(name, server, ['name', ...Object.keys(fullUpdate(server))]);
    const [unset] =
      [env, headers].flatMap((values) => Object.entries(values ?? {})).find(([, value]) => typeof value !== 'string') ??
      [];
    if (unset !== undefined) throw new TypeError(`${name}: the value of ${unset} must be a string`);
  }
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
  input: ApplyInput,
  options?: CallOptions,
): Promise<AppliedChanges> {
  checkInput(input);
  const { orchestration_id, servers, prune, dryRun } = input;
  const names = servers.map(({ name }) => name);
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
    const update = (): Promise<unknown> =>
      client.updateMcpServer({ ...fullUpdate(wanted), orchestration_id, name }, options);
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
