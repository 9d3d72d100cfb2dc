import { existsSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import type { BrainfishClient } from '../../../sdk/index.ts';
import { messageOf, StartupError } from '../../../server/core/basics/startup-error.ts';
import { type Folder, readPages } from '../folder/pages.ts';
import { LockFile, lockName, type Target } from '../sync/lock.ts';
import type { OnProgress, Remote } from '../sync/remote.ts';
import { type Plan, plan, type Remark, type Step } from './plan.ts';
import { survey } from './survey.ts';
import { Writer } from './writer.ts';

export interface PublishOptions extends Target {
  client: BrainfishClient;
  dryRun?: boolean;
  prune?: boolean;
  force?: boolean;
  allowShrink?: boolean;
  /** Called before the first write, and before a refusal. The report then grows as the run goes on. */
  onPlan?(report: PublishReport): void;
  onProgress?: OnProgress;
}

export interface PublishReport {
  plan: (Step | Remark)[];
  applied: Step[];
  warnings: string[];
}

const requestsFor = ({ action }: Step): number => (action === 'create' ? 1 : action === 'delete' ? 3 : 2);

/** The folder above `path` that is published to the same collection, if there is one. */
function publishedAbove(path: string, target: Target): string | undefined {
  const above = dirname(path);
  if (above === path) return undefined;
  const saved = existsSync(join(above, lockName)) ? new LockFile(above).savedTarget : undefined;
  return saved?.url === target.url && saved.collectionId === target.collectionId
    ? above
    : publishedAbove(above, target);
}

async function readLocal(root: string, target: Target): Promise<{ folder: Folder; lock: LockFile }> {
  const folder = await readPages(root);
  const nested = folder.passedOver.filter((path) => path.endsWith(`/${lockName}`));
  const faults = [
    ...folder.faults,
    ...nested.map((path) => `${posix.dirname(path)}/ has a lock file, so it is a collection of its own.`),
  ];
  try {
    const lock = new LockFile(root);
    lock.check(target);
    const whole = publishedAbove(root, target);
    if (whole) faults.push(`${root} is part of ${whole}, which is published to this collection. Publish that folder.`);
    if (faults.length === 0) return { folder, lock };
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    faults.push(error.message);
  }
  throw refusal(faults);
}

function refusal(reasons: string[]): StartupError {
  return new StartupError(['Nothing was written.', ...reasons].join('\n  '));
}

function checkAllowed({ steps, remarks, entries }: Plan, { force, allowShrink }: PublishOptions): void {
  const conflicts = remarks
    .filter(({ action }) => action === 'conflict')
    .map(({ path, detail }) => `${path}: ${detail}.`);
  const losses = steps.filter(({ action }) => action === 'delete' || action === 'unpublish').length;
  const reasons: string[] = [];
  if (conflicts.length > 0 && !force) {
    reasons.push(conflicts.join('\n  '), 'Make each file match its document, or overwrite the documents with --force.');
  }
  if (losses > entries.size / 2 && !allowShrink) {
    reasons.push(
      `This would delete or unpublish ${losses} of ${entries.size} documents. If that is meant, add --allow-shrink.`,
    );
  }
  if (reasons.length > 0) throw refusal(reasons);
}

async function apply(
  steps: Step[],
  writer: Writer,
  remote: Remote,
  report: PublishReport,
  onProgress?: OnProgress,
): Promise<void> {
  const since = [...remote.values()].reduce(
    (latest, { updatedAt }) => Math.max(latest, Date.parse(updatedAt ?? '') || 0),
    0,
  );
  const moves = steps.filter(({ action }) => action === 'move');
  let requests = steps.reduce((sum, step) => sum + requestsFor(step), 0);
  for (const [done, step] of steps.entries()) {
    const doing = `${step.action} ${step.path}`;
    onProgress?.({ doing, done, total: steps.length, requests });
    try {
      if (await writer.take(step)) report.applied.push(step);
      if (step === moves.at(-1))
        await writer.restampBelow(
          moves.map(({ path }) => path),
          since,
        );
    } catch (cause) {
      throw new StartupError(`Stopped at "${doing}". ${messageOf(cause)}\n  It is safe to run the command again.`, {
        cause,
      });
    }
    requests -= requestsFor(step);
  }
}

/** Makes a collection match a folder of Markdown. */
export async function publish(path: string, options: PublishOptions): Promise<PublishReport> {
  const { client, url, collectionId, dryRun, onPlan, onProgress } = options;
  const target = { url, collectionId };
  const { folder, lock } = await readLocal(resolve(path), target);
  // The list of a collection that does not exist may be merely empty.
  await client.getCollection({ id: collectionId });
  const remote = await survey(folder, lock.entries, options);
  const planned = plan(folder, lock.entries, remote, options);
  const report: PublishReport = {
    plan: [...planned.steps, ...planned.remarks],
    applied: [],
    warnings: folder.warnings,
  };
  onPlan?.(report);
  checkAllowed(planned, options);
  if (dryRun) return report;

  lock.entries = planned.entries;
  const writer = new Writer(client, target, lock, folder.pages);
  try {
    await apply(planned.steps, writer, remote, report, onProgress);
  } finally {
    report.warnings.push(...writer.warnings);
    lock.save(target);
  }
  return report;
}
