import { parentPort, workerData } from 'node:worker_threads';
import { CannotRun } from '../../engine/http/interruptions.ts';
import { entriesOf, type HarFile } from '../../har/read.ts';
import type { Batch, ReaderMessage } from './reader.ts';
import { type ScopedEntry, scoped } from './scope.ts';

const batchSize = 200_000;
// Parsing is quicker than checking, and attached bodies may add up to far more than the file.
const mostWaiting = 3_000_000;
const usualSizeWithoutBodies = 1000;

const bases: string[] = workerData;

function sizeOf(entry: ScopedEntry): number {
  const bodies = 'reason' in entry ? 0 : (entry.request.body?.length ?? 0) + (entry.response?.body?.length ?? 0);
  return usualSizeWithoutBodies + bodies;
}

function* batchesOf(file: HarFile): Generator<Batch, undefined> {
  let batch: Batch = { entries: [], size: 0 };
  try {
    for (const recorded of entriesOf(file)) {
      const entry = scoped(recorded, bases);
      batch.entries.push(entry);
      batch.size += sizeOf(entry);
      if (batch.size < batchSize) continue;
      yield batch;
      batch = { entries: [], size: 0 };
    }
    yield { ...batch, end: {} };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    yield { ...batch, end: { refusal: error.message } };
  }
}

let batches: Generator<Batch, undefined> | undefined;
let waiting = 0;

parentPort?.on('message', (message: ReaderMessage) => {
  if (typeof message === 'number') waiting -= message;
  else batches = batchesOf(message);
  while (waiting < mostWaiting) {
    const batch = batches?.next().value;
    if (!batch) return;
    parentPort?.postMessage(batch);
    waiting += batch.size;
  }
});
