import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { CannotRun } from '../../engine/http/interruptions.ts';
import { type HarFile, loadHar } from '../../har/read.ts';
import type { ScopedEntry } from './scope.ts';

/** The next entries of a file. */
export interface Batch {
  entries: ScopedEntry[];
  /** Roughly how many characters they hold. */
  size: number;
  /** Only a file's last batch has it. `refusal` says why the rest cannot be read. */
  end?: { refusal?: string };
}

/** The thread is sent a file to parse, and then the size of each batch that has been taken. */
export type ReaderMessage = HarFile | number;

/** Parses HAR files on a thread of its own, since that is a third of `check`'s work. */
export class Reader {
  readonly #thread: Worker;
  readonly #messages: AsyncIterator<Batch[]>;

  constructor(bases: string[]) {
    this.#thread = new Worker(packagePath('dist', 'lib', 'har-thread.js'), { workerData: bases, execArgv: [] });
    this.#messages = on(this.#thread, 'message');
  }

  /** Starts on a file at once. Take all of its entries before reading another. */
  read(path: string): AsyncIterable<ScopedEntry[]> {
    const file = loadHar(path);
    const { buffer, length } = file.bytes;
    // A small file lies in a buffer that Node shares, which cannot be given away.
    this.#thread.postMessage(file, buffer.byteLength === length ? [buffer] : []);
    return this.#entries();
  }

  close(): void {
    void this.#thread.terminate();
  }

  async *#entries(): AsyncIterable<ScopedEntry[]> {
    for (;;) {
      const { entries, size, end }: Batch = (await this.#messages.next()).value[0];
      this.#thread.postMessage(size);
      yield entries;
      if (end?.refusal) throw new CannotRun(end.refusal);
      if (end) return;
    }
  }
}
