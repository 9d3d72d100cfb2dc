import { agentMcpServerInputs } from '../../../../sdk/generated/orchestration/limits.ts';
import type { Sha256 } from '../../../core/basics/ids.ts';
import { notFound, refuse } from '../errors.ts';
import type { Composition, InheritanceStatus } from '../rules/composition.ts';
import { type Definition, emptyDefinition, type SealedDefinition } from '../rules/definition.ts';

const mostOwnServers = agentMcpServerInputs.maxItems;

/** A hash that changes with any field of the servers. A secret value counts by its stamp, so the hash reveals none. */
export function revisionOf(sha256: Sha256, servers: (Definition & { origin?: string })[]): string {
  const content = servers.map(({ name, origin, url, command, args, is_enabled, env, headers }) => {
    const stamps = [env, headers].map(([first]) => first?.stamp);
    return [name, origin, url, command, args, is_enabled, stamps];
  });
  return sha256(JSON.stringify(content)).slice(0, 16);
}

export function checkRevision(ifMatch: string, revision: string): void {
  const accepted = ifMatch.split(',').map((tag) => tag.trim().replaceAll('"', ''));
  if (!accepted.includes('*') && !accepted.includes(revision)) {
    throw refuse('revision_mismatch', "The agent's servers have changed since they were read");
  }
}

/** With both transports, only the URL counts. */
export function transportOf({ url, command, args }: Definition): Pick<Definition, 'url' | 'command' | 'args'> {
  return url ? { url, command: null, args: [] } : { url, command, args };
}

/** The row that the agent should have in place of the one it has. Undefined is none. */
type RowChange = (row: SealedDefinition | undefined, inherited: Definition) => SealedDefinition | undefined;

const isDefined = (row: SealedDefinition | undefined): row is SealedDefinition => !!(row?.url || row?.command);

export const rowChanges = {
  override: (row, inherited) =>
    isDefined(row) ? { ...row, is_enabled: true } : { ...emptyDefinition(inherited.name), ...transportOf(inherited) },
  removeOverride: () => undefined,
  suppress: (row, { name }) => ({ ...(row ?? emptyDefinition(name)), is_enabled: false }),
  removeSuppression: (row) => (isDefined(row) ? { ...row, is_enabled: true } : undefined),
} satisfies Record<string, RowChange>;

/** The agent's own servers after a change to the row that shadows an inherited one. */
export function withRowChange(
  { own, inherited }: { own: SealedDefinition[] } & Pick<Composition<Definition>, 'inherited'>,
  name: string,
  change: RowChange,
  onlyWhen?: InheritanceStatus,
): SealedDefinition[] {
  const target = inherited.find(({ server }) => server.name === name);
  if (!target || (onlyWhen && target.status !== onlyWhen)) throw notFound('MCP server');
  const index = own.findIndex((row) => row.name === name);
  const row = change(own[index], target.server);
  const rows = own.toSpliced(index < 0 ? own.length : index, 1, ...(row ? [row] : []));
  if (rows.length > mostOwnServers) throw refuse('invalid_value', `An agent holds at most ${mostOwnServers} servers`);
  return rows;
}
