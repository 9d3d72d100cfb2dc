import { StartupError } from '../../../core/basics/startup-error.ts';
import { readMeta, writeMeta } from '../../../core/store/meta.ts';
import type { Db, Store } from '../../../core/store/store.ts';
import { fingerprintOf, requireStrong } from '../../crypto/keys.ts';
import type { KeyFile } from './key-file.ts';

export class WrongKey extends StartupError {}

/** Gives a store's key. A new store takes only a strong one, and an existing store whichever it has. */
export async function settleKey(db: Db, source: string | KeyFile): Promise<string> {
  const isGiven = typeof source === 'string';
  const stored = await readMeta(db, 'key_fingerprint');
  if (stored === undefined) {
    if (isGiven) requireStrong(source, 'BRAINKIT_KEY');
    const key = isGiven ? source : source.keyForNewStore();
    await writeMeta(db, 'key_fingerprint', fingerprintOf(key));
    return key;
  }
  const key = isGiven ? source : source.keyForStore(stored);
  if (fingerprintOf(key) === stored) return key;
  throw new WrongKey(`${isGiven ? 'BRAINKIT_KEY' : 'The key file'} is not the encryption key of this store.`);
}

/** The store's key, if `settleKey` would have nothing to change. It needs no write. */
export async function keyIfSettled(db: Db, source: string | KeyFile): Promise<string | undefined> {
  const key = typeof source === 'string' ? source : source.peek();
  return key !== undefined && fingerprintOf(key) === (await readMeta(db, 'key_fingerprint')) ? key : undefined;
}

export async function requireCurrentKey(db: Db, fingerprint: string): Promise<void> {
  if ((await readMeta(db, 'key_fingerprint')) === fingerprint) return;
  throw new WrongKey("The store's key was rotated after this process started. Start it again, with the new key.");
}

/**
 * A store that commits nothing once its key has been rotated, because nobody could read what it sealed. The check comes
 * last: by then a write holds its tables, so a rotation has either finished or will wait and see it.
 * Its `ping` then fails too, so that the server is no longer reported as ready.
 */
export function boundToKey(store: Store, masterKey: string): Store {
  const fingerprint = fingerprintOf(masterKey);
  return {
    ...store,
    ping: () => store.ping().then(() => requireCurrentKey(store.direct, fingerprint)),
    write: (lock, queries, signal) =>
      store.write(
        lock,
        async (db) => {
          const result = await queries(db);
          await requireCurrentKey(db, fingerprint);
          return result;
        },
        signal,
      ),
  };
}
