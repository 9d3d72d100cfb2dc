import { helpersFor } from '../../sandbox/helpers.ts';
import { sandboxSeed } from '../../sandbox/seed.ts';
import { readSeedFile } from '../../seed/seed-file.ts';
import { sandbox } from './sandbox.ts';
import { seedSchema, socketless } from './socketless.ts';

async function overHttp(seed?: object) {
  const server = await sandbox({ seed });
  return { ...server, call: (path: string, init?: RequestInit) => fetch(server.url + path, init) };
}

async function byRequest(given?: object) {
  const seed = given ? sandboxSeed(given, seedSchema) : readSeedFile();
  const { fetch, call } = await socketless({ seed });
  return { ...helpersFor({ url: 'http://localhost', seed: seed.data, fetch, close: async () => {} }), call };
}

/** Each opens a sandbox with the same helpers, and `call` for a raw request. */
export const hosts = [
  { host: 'Express', open: overHttp },
  { host: 'core/fetch', open: byRequest },
];
