import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { messageOf, StartupError } from '../../core/basics/startup-error.ts';
import { withFairShares } from '../../core/store/fair-shares.ts';
import { readMeta } from '../../core/store/meta.ts';
import { isUpToDate, migrate } from '../../core/store/migrate.ts';
import type { Db, Store } from '../../core/store/store.ts';
import { newMasterKey } from '../crypto/keys.ts';
import { KeyFile } from './keys/key-file.ts';
import { keyIfSettled, settleKey } from './keys/store-key.ts';
import { openSqliteFile, openSqliteInMemory } from './sqlite/open.ts';

export type StoreLocation = { kind: 'memory' } | { kind: 'folder'; path: string } | { kind: 'postgres'; url: string };

export interface OpenedStore {
  store: Store;
  masterKey: string;
}

function databaseFileIn(folder: string): string {
  return join(folder, 'brainkit.db');
}

function openFolder(folder: string): Store {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  // The folder often sits in a project, and its key must never be committed.
  if (readdirSync(folder).length === 0) writeFileSync(join(folder, '.gitignore'), '*\n');
  const file = databaseFileIn(folder);
  // Closing a file drops every lock that this process holds on it, so an existing one is left to SQLite.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  return openSqliteFile(file);
}

async function connect(location: StoreLocation, givenKey: string | undefined): Promise<Store> {
  if (location.kind === 'memory') return openSqliteInMemory();
  if (location.kind === 'folder') return openFolder(location.path);
  if (!/^postgres(ql)?:\/\//.test(location.url)) throw new StartupError('--database-url must start with postgres://.');
  if (!givenKey)
    throw new StartupError('--database-url needs BRAINKIT_KEY, the same on every server that shares the database.');
  return withFairShares((await import('./postgres.ts')).openPostgres(location.url));
}

async function checkEncoding(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  if (rows[0]?.server_encoding !== 'UTF8') throw new Error('its encoding must be UTF8');
}

/** Opens a store, making it if need be, migrates it and checks its key. */
export async function openStore(
  location: StoreLocation,
  givenKey: string | undefined,
  { mustExist = false } = {},
): Promise<OpenedStore> {
  if (mustExist && location.kind === 'folder' && !existsSync(databaseFileIn(location.path))) {
    throw new StartupError(`There is no store in ${location.path}.`);
  }
  let store: Store | undefined;
  try {
    store = await connect(location, givenKey);
    const { dialect } = store;
    const keySource = givenKey ?? (location.kind === 'folder' ? new KeyFile(location.path) : newMasterKey());
    // A store that needs no change is only read, so it opens while another process is in a long write.
    const settledKey = await store.read(async (db) =>
      (await isUpToDate(db, dialect)) ? keyIfSettled(db, keySource) : undefined,
    );
    if (settledKey !== undefined) return { store, masterKey: settledKey };
    // Another process's rotation must be on the disk before its key replaces the old one, and any write waits for that.
    if (keySource instanceof KeyFile) await store.write('setup', async () => {});
    const masterKey = await store.write('setup', async (db) => {
      if (dialect === 'postgres') await checkEncoding(db);
      await migrate(db, dialect);
      if (mustExist && !(await readMeta(db, 'key_fingerprint'))) throw new Error('it holds no store');
      return settleKey(db, keySource);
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
