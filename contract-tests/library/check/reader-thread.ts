import { parentPort, workerData } from 'node:worker_threads';
import { CannotRun } from '../../engine/http/interruptions.ts';
import type { RecordedMessage } from '../../har/entry.ts';
import { entriesOf, type HarFile } from '../../har/read.ts';
import type { Batch, ReaderMessage } from './reader.ts';
import { type ScopedEntry, scoped } from './scope.ts';

const charactersInBatch = 200_000;
// Parsing is quicker than checking, and attached bodies may add up to far more than the file.
const mostCharactersWaiting = 3_000_000;
const overheadOfEntry = 500;

const bases: string[] = workerData;

function messageSize({ headers, body = '' }: RecordedMessage): number {
  let size = body.length;
  for (const name in headers) size += name.length + (headers[name]?.length ?? 0);
  return size;
}

function sizeOf(entry: ScopedEntry): number {
  const own = overheadOfEntry + (entry.target?.length ?? 0);
  if ('reason' in entry) return own + (entry.elsewhere?.target.length ?? 0);
  return own + messageSize(entry.request) + (entry.response ? messageSize(entry.response) : 0);
}

function* batchesOf(file: HarFile): Generator<Batch, undefined> {
  let batch: Batch = { entries: [], size: 0 };
  try {
    for (const recorded of entriesOf(file)) {
      const entry = scoped(recorded, bases);
      batch.entries.push(entry);
      batch.size += sizeOf(entry);
      if (batch.size < charactersInBatch) continue;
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
  while (waiting < mostCharactersWaiting) {
    const batch = batches?.next().value;
    if (!batch) return;
    parentPort?.postMessage(batch);
    waiting += batch.size;
  }
});
