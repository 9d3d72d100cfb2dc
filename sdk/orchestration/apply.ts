import { refuseUnknownOptions, requireBooleans, requireFunctions } from '../core/input.ts';
import { checkCallOptions } from '../core/option-checks.ts';
import type { CallOptions } from '../core/options.ts';
import { isPlainObject, isRecord } from '../core/values.ts';
import type { OrchestrationClient } from './client.ts';
import type { Definition } from './definition.ts';
import type { McpJsonServer } from './mcp-json.ts';
import { type AppliedChanges, type PlannedChange, planChanges, type StoredServer, summarise } from './plan.ts';
import { lackOfRoom, lossOfValues } from './plan-guards.ts';
import { listProblems, readServers } from './read-servers.ts';
import { StoredServers } from './stored-servers.ts';

export interface ApplyInput {
  orchestration_id: string;
  /**
   * A list gives each server in full: a field that is left out goes back to its default.
   * The map of an `.mcp.json` keeps what such a file cannot say: `is_enabled` and the icons.
   */
  servers: Definition[] | Record<string, McpJsonServer>;
  /** Also remove the servers, and the stored values, that are left out. */
  prune?: boolean | undefined;
  /** Let `prune` go on with no servers, which removes them all. */
  allowEmpty?: boolean | undefined;
  /** Erase the stored values that are left out or emptied. */
  dropValues?: boolean | undefined;
  /** Say what would change, and change nothing. The server's own checks do not run. */
  dryRun?: boolean | undefined;
  /** Sees the plan before the first write. If it throws, nothing is written. */
  onPlan?: ((plan: PlannedChange[]) => unknown) | undefined;
}

/** The fields that an error has when a run fails after its plan was made. */
export interface ApplyProgress {
  /** The server at which the run stopped. */
  server: string;
  applied: AppliedChanges;
}

const notInMcpJson = ['is_enabled', 'icon', 'icon_color'] as const;

function definitionsIn(input: ApplyInput): Definition[] {
  const flagNames = ['prune', 'allowEmpty', 'dropValues', 'dryRun'];
  refuseUnknownOptions('applyMcpServers', input, ['orchestration_id', 'servers', 'onPlan', ...flagNames]);
  const { servers, prune, allowEmpty, dropValues, dryRun, onPlan } = input;
  requireBooleans('applyMcpServers', { prune, allowEmpty, dropValues, dryRun });
  requireFunctions('applyMcpServers', { onPlan });
  if (!Array.isArray(servers) && !isPlainObject(servers)) {
    throw new TypeError('applyMcpServers: servers must be an array or an object');
  }
  const { definitions, problems } = readServers(servers);
  if (problems.length > 0) throw new TypeError(listProblems(problems));
  if (prune && !allowEmpty && definitions.length === 0) {
    throw new RangeError('With no servers, prune would remove them all. Pass allowEmpty if you mean it');
  }
  return definitions;
}

function keepingUnsaid(wanted: Definition, stored: StoredServer | undefined): Definition {
  return { ...wanted, ...Object.fromEntries(notInMcpJson.map((field) => [field, stored?.[field]])) };
}

function noteProgress(error: unknown, server: string, done: PlannedChange[]): void {
  if (!isRecord(error)) return;
  const written = done
    .filter(({ outcome }) => outcome !== 'unchanged')
    .map(({ name, outcome }) => `${outcome} ${name}`);
  const soFar = written.length > 0 ? `Already applied: ${written.join(', ')}` : 'Nothing was applied before it';
  const progress: ApplyProgress = { server, applied: summarise(done) };
  // `Reflect.set` does not throw on an error that cannot be changed, as a token function's may be.
  for (const [field, value] of Object.entries({ ...progress, message: `${server}: ${error.message}. ${soFar}` })) {
    Reflect.set(error, field, value);
  }
}

/** Brings an orchestration's servers in step with a list. It is not atomic, but is safe to run again after a failure. */
export async function applyMcpServers(
  client: OrchestrationClient,
  input: ApplyInput,
  options: CallOptions = {},
): Promise<AppliedChanges> {
  checkCallOptions('applyMcpServers', options);
  const definitions = definitionsIn(input);
  const isMap = !Array.isArray(input.servers);
  const { prune = false, dropValues, dryRun } = input;
  const servers = new StoredServers(client, input.orchestration_id, options);
  const stored = await servers.list();
  const wanted = definitions.map((server) => (isMap ? keepingUnsaid(server, stored.get(server.name)) : server));
  const plan = planChanges(wanted, stored, prune);
  await input.onPlan?.(plan.map((change) => ({ ...change })));
  const refusals = [!dropValues && lossOfValues(wanted, stored, prune), lackOfRoom(wanted, stored)].filter(Boolean);
  if (refusals.length > 0) throw new RangeError(refusals.join('\n'));
  if (dryRun) return summarise(plan);

  // Removals are last in the plan, so a refused server stops the run before anything is removed.
  for (const [index, { name, outcome, dropped }] of plan.entries()) {
    const [definition, existing] = [wanted[index], stored.get(name)];
    try {
      if (outcome === 'unchanged' || outcome === 'unlisted') continue;
      if (definition && existing) await servers.update(definition, dropped, isMap ? notInMcpJson : []);
      else if (definition) await servers.create(definition);
      else if (existing) await servers.remove(existing);
    } catch (error) {
      if (!options.signal?.aborted) noteProgress(error, name, plan.slice(0, index));
      throw error;
    }
  }
  return summarise(plan);
}
