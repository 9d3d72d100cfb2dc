import type { Command } from 'commander';
import { type AppliedChanges, type ApplyProgress, applyMcpServers, type PlannedChange } from '../../../sdk/index.ts';
import { messageOf, StartupError } from '../../../server/core/basics/startup-error.ts';
import { addServerOptions, report, type ServerFlags, withClient } from '../agent/connection.ts';
import { uuid } from '../support/options.ts';
import { printable } from '../support/table.ts';
import { readServerMap } from './config-file.ts';
import { formatPlan, warningsFor } from './plan-text.ts';

interface ApplyFlags extends ServerFlags {
  orchestration: string;
  dryRun?: boolean;
  prune?: boolean;
  allowEmpty?: boolean;
  dropValues?: boolean;
}

function outcomeLine({ created, updated, resent, removed }: AppliedChanges, dryRun = false): string {
  if (dryRun) return "This was a dry run: nothing was changed, and the server's own checks did not run.";
  const counts = Object.entries({ created, updated, resent, removed }).filter(([, names]) => names.length > 0);
  if (counts.length === 0) return 'There was nothing to change.';
  return `Applied: ${counts.map(([outcome, names]) => `${names.length} ${outcome}`).join(', ')}.`;
}

/** The SDK's refusals name its options, which are flags here. */
function explain(error: unknown): string {
  return messageOf(error)
    .replace(/\ballowEmpty\b/, '--allow-empty')
    .replace(/\bdropValues\b/, '--drop-values');
}

async function apply(path: string, flags: ApplyFlags): Promise<void> {
  const { orchestration: orchestration_id, dryRun, prune, allowEmpty, dropValues, json } = flags;
  const servers = readServerMap(path);
  let plan: PlannedChange[] = [];
  const onPlan = (planned: PlannedChange[]): void => {
    plan = planned;
    if (!json) report(flags, {}, formatPlan(plan), warningsFor(plan));
  };
  await withClient(flags, async (client) => {
    try {
      const input = { orchestration_id, servers, dryRun, prune, allowEmpty, dropValues, onPlan };
      const changes = await applyMcpServers(client, input);
      const data = { dryRun: dryRun ?? false, ...changes, plan };
      report(flags, data, `\n${outcomeLine(changes, dryRun)}`, json ? warningsFor(plan) : []);
    } catch (error) {
      const { server, applied } = error as Partial<ApplyProgress>;
      if (json) report(flags, { error: explain(error), server, applied, plan }, '', warningsFor(plan));
      throw new StartupError(explain(error).split('\n').map(printable).join('\n'));
    }
  });
}

export function configureApply(command: Command): void {
  addServerOptions(command)
    .description("bring an orchestration's servers in step with an .mcp.json")
    .argument('<file>', 'the file, as Claude Code, Cursor or VS Code reads it')
    .requiredOption('--orchestration <id>', "the orchestration's id", uuid)
    .option('--dry-run', 'show the plan, and change nothing; the server may still refuse the real run')
    .option('--prune', 'also remove the servers and stored values that the file leaves out')
    .option('--drop-values', 'erase the stored values that the file leaves out or empties, but remove no server')
    .option('--allow-empty', 'let --prune go on with a file that has no servers')
    .action(apply);
}
