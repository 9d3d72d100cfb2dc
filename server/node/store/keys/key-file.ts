import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../../core/basics/startup-error.ts';
import { writeSuccessor } from '../../basics/file-owner.ts';
import { fingerprintOf, newMasterKey, requireStrong } from '../../crypto/keys.ts';

function read(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}

/**
 * The key in a data folder. A new key is first staged beside it, and replaces it only once the store has taken it, so
 * one of the two files always opens the store. Except for `peek`, use it inside a write, which keeps other
 * processes out.
 */
export class KeyFile {
  readonly path: string;
  readonly #stagedPath: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'key');
    this.#stagedPath = join(folder, 'key.new');
  }

  peek(): string | undefined {
    return read(this.path);
  }

  keyForNewStore(): string {
    const found = read(this.path);
    if (found !== undefined) {
      requireStrong(found, `Delete ${this.path} to have a key made, or write one there. It`);
      return found;
    }
    const key = newMasterKey();
    this.stage(key);
    this.#promote();
    return key;
  }

  /** Also finishes a rotation that the store has committed. */
  keyForStore(fingerprint: string): string {
    const staged = read(this.#stagedPath);
    if (staged !== undefined && fingerprintOf(staged) === fingerprint) this.#promote();
    const key = read(this.path);
    if (key === undefined) {
      throw new StartupError(`The store's key is missing. Set BRAINKIT_KEY, or restore ${this.path}.`);
    }
    return key;
  }

  stage(key: string): void {
    const present = lstatSync(this.path, { throwIfNoEntry: false });
    // Another store may use the link's target too, and would lose its key if the link were followed.
    if (present?.isSymbolicLink()) {
      throw new StartupError(
        `Nothing was changed, because ${this.path} is a symbolic link, and brainkit writes no key through one. ` +
          'Give the key in BRAINKIT_KEY, and to rotate it also BRAINKIT_NEW_KEY. Then update the linked file yourself.',
      );
    }
    rmSync(this.#stagedPath, { force: true });
    if (present) this.#stageInPlaceOf(present, key);
    else writeFileSync(this.#stagedPath, `${key}\n`, { mode: 0o600, flush: true });
    this.#flushFolder();
  }

  #promote(): void {
    renameSync(this.#stagedPath, this.path);
    this.#flushFolder();
  }

  // A file's name outlives a power cut only once its folder is flushed. Windows cannot flush one.
  #stageInPlaceOf(present: Stats, key: string): void {
    try {
      writeSuccessor(this.#stagedPath, `${key}\n`, present);
    } catch (error) {
      if (Object(error).code !== 'EPERM') throw error;
      throw new StartupError(
        `Nothing was changed, because this user cannot give a new key the owner and group of ${this.path}. Run it as root.`,
      );
    }
  }

  #flushFolder(): void {
    if (process.platform === 'win32') return;
    const descriptor = openSync(this.folder, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}
