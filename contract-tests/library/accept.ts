import { isSeq } from 'yaml';
import { Destination } from '../../server/node/files/destination.ts';
import type { KnownFailure, Report } from '../engine/run/results.ts';
import type { Suite } from '../engine/suite/suite.ts';
import { readConfigFile } from './plan.ts';

function isAmong(entries: KnownFailure[], entry: KnownFailure | undefined): boolean {
  return entries.some((other) => other.rule === entry?.rule && other.case === entry.case);
}

/** Adds a run's new failures to the config, and drops its stale ones. The file is read again, so that edits stay. */
export function writeAccepted(suite: Suite, path: string, { newKnownFailures = [], staleKnownFailures }: Report): void {
  if (newKnownFailures.length + staleKnownFailures.length === 0) return;
  const destination = new Destination(path);
  const { document, data } = readConfigFile(suite, path);
  const before = data?.knownFailures ?? [];
  const added = newKnownFailures.filter((entry) => !isAmong(before, entry));
  if (/\.json$/i.test(path)) {
    const knownFailures = [...before.filter((entry) => !isAmong(staleKnownFailures, entry)), ...added];
    destination.write(`${JSON.stringify({ ...data, knownFailures }, null, 2)}\n`);
    return;
  }
  const existing = data && document.get('knownFailures');
  const list = isSeq(existing) ? existing : document.createNode<KnownFailure[]>(before);
  list.flow = false;
  list.items = [
    ...list.items.filter((_, index) => !isAmong(staleKnownFailures, before[index])),
    ...added.map((entry) => document.createNode(entry)),
  ];
  if (!data) document.contents = document.createNode({});
  document.set('knownFailures', list);
  destination.write(document.toString({ lineWidth: 0 }));
}
