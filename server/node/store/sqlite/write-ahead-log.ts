import { fstatSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { singleFlight } from '../../../core/basics/queues.ts';

/**
 * Puts a database's commits on the disk. SQLite's own sync would block the thread, and each commit would pay for one.
 * Commits are appended to the log, so one sync of that file serves every write that is waiting.
 */
export class WriteAheadLog {
  #file: FileHandle | undefined;
  #failure: Error | undefined;
  readonly #sync = singleFlight(async () => {
    this.requireIntact();
    // SQLite keeps its locks on other files, so closing this one drops none.
    this.#file ??= await open(await this.findPath(), 'r+');
    await this.#file.datasync().catch((cause) => {
      this.#failure = new Error('The disk failed to store a write. Restart the server once it works', { cause });
    });
    this.requireIntact();
  });

  constructor(private readonly findPath: () => Promise<string>) {}

  get bytes(): number {
    return this.#file ? fstatSync(this.#file.fd).size : 0;
  }

  /** A failed sync may leave a gap in the log, and SQLite would recover no commit that follows a gap. */
  requireIntact(): void {
    if (this.#failure) throw this.#failure;
  }

  /** Resolves when every commit so far is on the disk. */
  sync(): Promise<void> {
    return this.#sync('log');
  }

  async close(): Promise<void> {
    await this.#file?.close();
  }
}
