import type { Command } from 'commander';
import { messageOf } from '../../server/core/basics/startup-error.ts';
import { groupBy } from '../docs-as-code/folder/pages.ts';
import { type PublishReport, publish } from '../docs-as-code/publish/publish.ts';
import { addUrlOption, printWarnings, withBrainfish } from './docs-as-code/connection.ts';
import { clearProgress } from './docs-as-code/progress.ts';
import { uuid } from './support/options.ts';
import { formatTable } from './support/table.ts';

interface Flags {
  url: string;
  collection: string;
  dryRun?: boolean;
  prune?: boolean;
  force?: boolean;
  allowShrink?: boolean;
  json?: boolean;
}

function printPlan({ plan, warnings }: PublishReport): void {
  clearProgress();
  const rows = plan.map((item) => [item.action, item.path, 'detail' in item ? item.detail : '']);
  if (rows.length > 0) console.log(`${formatTable([['ACTION', 'FILE', 'DETAILS'], ...rows])}\n`);
  printWarnings(warnings.splice(0));
}

function outcomeLine({ applied }: PublishReport, dryRun: boolean): string {
  if (dryRun) return 'This was a dry run: nothing was changed.';
  const counts = [...groupBy(applied, ({ action }) => action)].map(([action, { length }]) => `${length} ${action}`);
  return counts.length > 0 ? `Applied: ${counts.join(', ')}.` : 'There was nothing to change.';
}

async function run(folder: string, { collection: collectionId, json, dryRun = false, ...flags }: Flags): Promise<void> {
  let report: PublishReport = { plan: [], applied: [], warnings: [] };
  let error: string | undefined;
  const onPlan = (planned: PublishReport): void => {
    report = planned;
    if (!json) printPlan(report);
  };
  try {
    await withBrainfish(flags.url, (client, onProgress) =>
      publish(folder, { ...flags, client, collectionId, dryRun, onPlan, onProgress }),
    );
    if (!json) console.log(outcomeLine(report, dryRun));
  } catch (thrown) {
    error = messageOf(thrown);
    throw thrown;
  } finally {
    if (json) console.log(JSON.stringify({ dryRun, ...report, error }, null, 2));
    else printWarnings(report.warnings);
  }
}

export function configure(command: Command): void {
  addUrlOption(command)
    .argument('<dir>', 'the folder of Markdown')
    .requiredOption('--collection <id>', "the collection's id", uuid)
    .option('--dry-run', 'show the plan, and change nothing')
    .option('--prune', 'also delete the documents whose files are gone')
    .option('--force', "overwrite other people's changes")
    .option('--allow-shrink', 'allow a run that deletes or unpublishes more than half of the documents')
    .option('--json', 'print JSON')
    .action(run);
}
