import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { deriveKey, newMasterKey } from '../crypto/keys.ts';
import { messageOf, StartupError } from '../startup-error.ts';
import { readMeta, writeMeta } from './meta.ts';
import { migrate } from './migrate.ts';
import { openSqlite } from './sqlite.ts';
import type { Db, Store } from './store.ts';

export type StoreLocation = { kind: 'memory' } | { kind: 'folder'; path: string } | { kind: 'postgres'; url: string };

export interface OpenedStore {
  store: Store;
  masterKey: string;
}

function openFolder(folder: string): Store {
  // The folder often sits in a project, and its key must never be committed.
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n');
  accessSync(folder, constants.W_OK);
  const file = join(folder, 'brainkit.db');
  closeSync(openSync(file, 'a', 0o600));
  return openSqlite(file);
}

function keyInFolder(folder: string, storeHasKey: boolean): string {
  const file = join(folder, 'key');
  if (!existsSync(file)) {
    if (storeHasKey) throw new StartupError(`The store's key is missing. Set BRAINKIT_KEY, or restore ${file}.`);
    writeFileSync(file, `${newMasterKey()}\n`, { mode: 0o600, flush: true });
  }
  return readFileSync(file, 'utf8').trim();
}

async function settleKey(db: Db, location: StoreLocation, givenKey: string | undefined): Promise<string> {
  const stored = await readMeta(db, 'key_fingerprint');
  const key =
    givenKey ?? (location.kind === 'folder' ? keyInFolder(location.path, stored !== undefined) : newMasterKey());
  const fingerprint = deriveKey(key, 'fingerprint').toString('hex');
  if (stored === undefined) await writeMeta(db, 'key_fingerprint', fingerprint);
  else if (stored !== fingerprint) {
    throw new StartupError(
      `${givenKey ? 'BRAINKIT_KEY' : 'The key file'} is not the encryption key that this store was made with.`,
    );
  }
  return key;
}

async function connect(location: StoreLocation, givenKey: string | undefined): Promise<Store> {
  if (location.kind === 'memory') return openSqlite(':memory:');
  if (location.kind === 'folder') return openFolder(location.path);
  if (!/^postgres(ql)?:\/\//.test(location.url)) throw new StartupError('--database-url must start with postgres://.');
  if (!givenKey)
    throw new StartupError('--database-url needs BRAINKIT_KEY, the same on every server that shares the database.');
  return (await import('./postgres.ts')).openPostgres(location.url);
}

async function checkEncoding(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  if (rows[0]?.server_encoding !== 'UTF8') throw new Error('its encoding must be UTF8');
}

/** Opens a store, making it if need be, migrates it and checks its key. */
export async function openStore(location: StoreLocation, givenKey: string | undefined): Promise<OpenedStore> {
  let store: Store | undefined;
  try {
    store = await connect(location, givenKey);
    const masterKey = await store.write('setup', async (db) => {
      if (location.kind === 'postgres') await checkEncoding(db);
      await migrate(db);
      return settleKey(db, location, givenKey);
    });
    return { store, masterKey };
  } catch (error) {
    await store?.close();
    if (error instanceof StartupError || location.kind === 'memory') throw error;
    // The URL is left out, because it may hold a password.
    const place = location.kind === 'folder' ? `data folder ${location.path}` : 'database';
    throw new StartupError(`Cannot use the ${place}: ${messageOf(error) || Object(error).code}`);
  }
}
