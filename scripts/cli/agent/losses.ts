import { isScalar } from 'yaml';
import { valueGroups } from '../../../sdk/orchestration/rules/server-fields.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { printable } from '../support/table.ts';
import { type AgentFile, type LocalChanges, rowsOf } from './agent-file.ts';
import type { Tools } from './rows.ts';

type Stored = Tools['mcp_servers'][number];
type Group = 'env' | 'headers';

/** A key with nothing after it also reads as null, but that is only what is left when its lines are deleted. */
function saysNull({ document }: AgentFile, place: (string | number)[]): boolean {
  const node = document.getIn(place, true);
  return isScalar(node) && node.value === null && Boolean(node.source);
}

/** A push, as the guard sees it. */
interface Push {
  file: AgentFile;
  changes: LocalChanges;
  /** Nobody has changed the agent's servers since the file last agreed with them. */
  isCurrent: boolean;
}

/** The keys of the stored values that a push would erase, although the file does not clearly ask for that. */
function keysAtRisk({ file, changes, isCurrent }: Push, server: Stored, group: Group): string[] {
  const keys = server[`${group}_keys`];
  const index = rowsOf(file).findIndex(({ name }) => name === server.name);
  const row = rowsOf(file)[index];
  if (!row) {
    const mayBeRenamed = changes.added.length > 0 || changes.changed.length > 0;
    return isCurrent && !mayBeRenamed ? [] : keys;
  }
  if (row[group] === null) return saysNull(file, ['mcp_servers', index, group]) ? [] : keys;
  const given = new Map(Object.entries(row[group] ?? {}));
  // A row that was pushed as it stands has already stored its blank values.
  const isStored = isCurrent && !changes.changed.includes(row.name);
  return given.size === 0 || isStored ? [] : keys.filter((key) => !given.get(key)?.trim());
}

/** Refuses a push that would lose something by a bare key, a partial list, a blank value, a rename or an unseen change. */
export function refuseUnmeantLoss(file: AgentFile, changes: LocalChanges, tools: Tools): void {
  const { mcp_servers: stored, revision } = tools;
  if (file.data.mcp_servers === null && stored.length > 0) {
    throw file.errorAt(
      ['mcp_servers'],
      "is blank, which would remove all of the agent's servers. If you mean that, write [] or pass --drop-values.",
    );
  }
  const push = { file, changes, isCurrent: revision === file.data.synced.revision };
  const atRisk = stored.flatMap((server) =>
    valueGroups.flatMap((group) => keysAtRisk(push, server, group).map((key) => `${server.name} ${group}.${key}`)),
  );
  if (atRisk.length === 0) return;
  throw new StartupError(
    `This would lose stored values for good: ${printable(atRisk.join(', '))}. Give them again, or pass --drop-values.`,
  );
}
