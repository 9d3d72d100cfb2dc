import { sql } from 'kysely';
import { messageOf, StartupError } from '../../../core/basics/startup-error.ts';
import { writeMeta } from '../../../core/store/meta.ts';
import type { Db, Dialect, Reseal, SealedValues } from '../../../core/store/store.ts';
import { fingerprintOf, newMasterKey, requireStrong } from '../../crypto/keys.ts';
import { Vault } from '../../crypto/vault.ts';
import { type OpenedStore, openStore, type StoreLocation } from '../open.ts';
import { KeyFile } from './key-file.ts';
import { requireCurrentKey, settleKey, WrongKey } from './store-key.ts';

export interface Keys {
  /** Without it, the key is in the data folder's key file, and the new one goes there too. */
  current: string | undefined;
  /** A key file gets a random key without it. */
  next: string | undefined;
}

export interface Rotation {
  /** How many values were encrypted again. Undefined when the store already had the new key. */
  values: number | undefined;
  keyFile: string | undefined;
}

/** A rotation that was interrupted may have committed, and then the same command must still succeed. */
function openWithEither(location: StoreLocation, { current, next }: Keys): Promise<OpenedStore> {
  const open = (key: string | undefined): Promise<OpenedStore> => openStore(location, key, { mustExist: true });
  return open(current).catch((error) => {
    if (error instanceof WrongKey && current !== undefined) return open(next);
    throw error;
  });
}

async function resealAll(db: Db, dialect: Dialect, sealed: SealedValues[], reseal: Reseal): Promise<void> {
  const tables = sealed.flatMap(({ tables }) => tables).map((name) => sql.table(name));
  // SQLite has one writer. PostgreSQL must be told to finish the other writes, and to hold back new ones.
  if (dialect === 'postgres') await sql`lock table ${sql.join(tables)} in exclusive mode`.execute(db);
  for (const values of sealed) await values.resealAll(db, reseal);
}

/** One transaction, so a crash leaves every value under the old key, or every value under the new. */
function reencrypt(
  { store, masterKey }: OpenedStore,
  sealed: SealedValues[],
  newKey: string,
  keyFile: KeyFile | undefined,
): Promise<number> {
  const [from, to] = [new Vault(masterKey), new Vault(newKey)];
  return store.write('setup', async (db) => {
    await requireCurrentKey(db, fingerprintOf(masterKey));
    let values = 0;
    await resealAll(db, store.dialect, sealed, (value, owner) => {
      values++;
      try {
        return to.seal(from.open(value));
      } catch {
        throw new StartupError(
          `Nothing was changed, because ${owner} cannot be decrypted. Set it again, or remove it.`,
        );
      }
    });
    await writeMeta(db, 'key_fingerprint', fingerprintOf(newKey));
    keyFile?.stage(newKey);
    return values;
  });
}

/** Moves a store to a new key. */
export async function rotateKey(
  location: StoreLocation,
  keys: Keys,
  apis: { sealedValues?: SealedValues }[],
): Promise<Rotation> {
  const sealed = apis.flatMap((api) => api.sealedValues ?? []);
  const keyFile = location.kind === 'folder' && keys.current === undefined ? new KeyFile(location.path) : undefined;
  // A key that was made here and only printed could be lost, and the store with it.
  if (!keyFile && keys.next === undefined) {
    throw new StartupError(
      'Set BRAINKIT_NEW_KEY to the new key, and keep a copy. `openssl rand -base64 32` makes one.',
    );
  }
  const newKey = keys.next ?? newMasterKey();
  requireStrong(newKey, 'BRAINKIT_NEW_KEY');
  const opened = await openWithEither(location, keys);
  const { store } = opened;
  try {
    const values = opened.masterKey === newKey ? undefined : await reencrypt(opened, sealed, newKey, keyFile);
    if (keyFile) await store.write('setup', (db) => settleKey(db, keyFile));
    // Both databases leave replaced rows in their files, where the old key would still read them.
    await store.vacuum(sealed.flatMap(({ tables }) => tables));
    return { values, keyFile: keyFile?.path };
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`The rotation did not finish: ${messageOf(error)}. Nothing is lost. Run it again.`);
  } finally {
    await store.close();
  }
}
