import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brainkit, startBrainkit } from '../../../scripts/test/support/cli.ts';
import { apis } from '../../apis/index.ts';
import { beginOAuth, rpc, toolCall } from '../../test/support/mcp.ts';
import { testKey } from '../../test/support/postgres.ts';
import { addValues, newKey, sealedIn, sealedQuery, valuesAt } from '../../test/support/rotation.ts';
import { orchestration_id, scratchFolder, serveFolder } from '../../test/support/servers.ts';
import { inDatabase } from '../../test/support/sqlite.ts';
import { fingerprintOf } from '../crypto/keys.ts';
import { Vault } from '../crypto/vault.ts';
import { rotateKey } from './keys/rotation.ts';

const keyIn = (folder: string) => readFileSync(join(folder, 'key'), 'utf8').trim();
const rotate = (path: string, keys = {}) =>
  rotateKey({ kind: 'folder', path }, { current: undefined, next: undefined, ...keys }, apis);

function plainValues(folder: string, key: string) {
  return sealedIn(inDatabase(folder, sealedQuery))
    .map((sealed) => new Vault(key).open(sealed))
    .sort();
}

async function filledStore(key?: string) {
  const folder = scratchFolder();
  const server = await serveFolder(folder, { key });
  await addValues(server.url);
  const values = await valuesAt(server.url);
  await server.close();
  return { folder, values };
}

test.each(['', '\n', 'short', `short${' '.repeat(20)}`])('a new store refuses the key %j', async (key) => {
  const folder = scratchFolder();
  await expect(serveFolder(folder, { key })).rejects.toThrow('at least 16 characters');
  writeFileSync(join(folder, 'key'), key);
  await expect(serveFolder(folder)).rejects.toThrow(/Delete .*key .* at least 16 characters/);
  rmSync(join(folder, 'key'));
  expect((await serveFolder(folder)).seeded).toBe(true);
});

test.each(['', 'short'])('a store under the key %j opens, says so, and is rescued', async (weakKey) => {
  const { folder, values } = await filledStore();
  const plain = plainValues(folder, keyIn(folder));
  const weak = sealedIn(inDatabase(folder, sealedQuery)).map((sealed) => {
    const weakly = new Vault(weakKey).seal(new Vault(keyIn(folder)).open(sealed));
    const swap = (column: string) => `${column} = replace(${column}, '${sealed}', '${weakly}')`;
    for (const table of ['secrets', 'agent_secrets']) inDatabase(folder, `update ${table} set ${swap('sealed_value')}`);
    for (const table of ['mcp_servers', 'agent_mcp_servers']) {
      inDatabase(folder, `update ${table} set ${swap('sealed_env')}, ${swap('sealed_headers')}`);
    }
    return weakly;
  });
  inDatabase(folder, `update meta set value = '${fingerprintOf(weakKey)}' where name = 'key_fingerprint'`);
  writeFileSync(join(folder, 'key'), weakKey);

  const before = await startBrainkit(['serve', `--data=${folder}`]);
  expect(before.output.stdout).toContain('brainkit key rotate');
  expect(await valuesAt(before.url)).toBe(values);
  await before.stop();

  const { code, stdout } = await brainkit(['key', 'rotate', `--data=${folder}`]);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`${weak.length} in all`)]);
  expect(stdout).not.toContain(keyIn(folder));
  expect(plainValues(folder, keyIn(folder))).toEqual(plain);
  expect(statSync(join(folder, 'key')).mode & 0o077).toBe(0);
  const bytes = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  expect(weak.filter((sealed) => bytes.some((file) => file.includes(sealed)))).toEqual([]);
  const after = await serveFolder(folder);
  expect([after.hasWeakKey, await valuesAt(after.url)]).toEqual([false, values]);
});

test('with BRAINKIT_KEY, the new key must be given and strong, and the command can be run twice', async () => {
  const { folder, values } = await filledStore(testKey);
  const run = (env: object) =>
    brainkit(['key', 'rotate', `--data=${folder}`], { env: { BRAINKIT_KEY: testKey, ...env } });
  expect((await run({})).stderr).toContain('Set BRAINKIT_NEW_KEY');
  expect((await run({ BRAINKIT_NEW_KEY: 'short' })).stderr).toContain('BRAINKIT_NEW_KEY must be at least');
  await expect(rotate(folder, { current: `${testKey}!`, next: newKey })).rejects.toThrow('not the encryption key');
  expect((await rotate(folder, { current: testKey, next: newKey })).values).toBeGreaterThan(3);
  expect(await run({ BRAINKIT_NEW_KEY: newKey })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('already'),
  });
  expect(existsSync(join(folder, 'key'))).toBe(false);
  await expect(serveFolder(folder, { key: testKey })).rejects.toThrow('not the encryption key');
  expect(await valuesAt((await serveFolder(folder, { key: newKey })).url)).toBe(values);
});

test('a folder that has no store is refused, and is not given one', async () => {
  const folder = scratchFolder();
  await expect(rotate(folder)).rejects.toThrow('There is no store');
  expect(readdirSync(folder)).toEqual([]);
});

test('a rotation that stops on either side of its commit leaves a store that opens', async () => {
  const { folder, values } = await filledStore();
  const oldKey = keyIn(folder);
  writeFileSync(join(folder, 'key.new'), newKey);
  const before = await serveFolder(folder);
  expect([await valuesAt(before.url), keyIn(folder)]).toEqual([values, oldKey]);
  await before.close();

  await rotate(folder, { next: newKey });
  renameSync(join(folder, 'key'), join(folder, 'key.new'));
  writeFileSync(join(folder, 'key'), oldKey);
  expect([await valuesAt((await serveFolder(folder)).url), keyIn(folder)]).toEqual([values, newKey]);
});

test('nothing changes when the new key cannot be saved, or a value cannot be read', async () => {
  const { folder } = await filledStore();
  const plain = plainValues(folder, keyIn(folder));
  mkdirSync(join(folder, 'key.new'));
  await expect(rotate(folder)).rejects.toThrow();
  rmSync(join(folder, 'key.new'), { recursive: true });
  expect(plainValues(folder, keyIn(folder))).toEqual(plain);

  inDatabase(folder, `update mcp_servers set sealed_headers = '[{"name":"B","sealedValue":"x"}]' where name = 'wiki'`);
  const sealed = inDatabase(folder, sealedQuery);
  await expect(rotate(folder)).rejects.toThrow('headers.B of the server wiki');
  expect(inDatabase(folder, sealedQuery)).toEqual(sealed);
});

test('a running server is unhealthy and writes nothing under the old key; then API tokens work, and OAuth tokens do not', async () => {
  const { folder, values } = await filledStore();
  const running = await serveFolder(folder);
  const flow = await beginOAuth(running.url);
  const { access_token } = await flow.redeem(await flow.newCode());
  const health = async () => (await fetch(`${running.url}/health`)).status;
  expect(await health()).toBe(200);
  await rotate(folder);
  expect(await health()).toBe(503);
  const write = running.brainbase.updateSecrets({ orchestration_id, set: { KEY: 'lost' } });
  await expect(write).rejects.toMatchObject({ status: 500 });
  await running.close();

  const { url } = await serveFolder(folder);
  expect(await valuesAt(url)).toBe(values);
  expect(plainValues(folder, keyIn(folder))).toContain('a secret');
  const statusWith = async (token: string) =>
    (await rpc(url, toolCall('validate_token'), { 'x-api-key': token })).status;
  expect([await statusWith('bf_api_demo'), await statusWith(access_token)]).toEqual([200, 401]);
});
