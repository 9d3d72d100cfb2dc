import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectWhole, fixturePath, formats } from '../../test/support/old-stores.ts';
import { testKey } from '../../test/support/postgres.ts';
import { orchestration_id, scratchFolder, serveFolder } from '../../test/support/servers.ts';
import { inDatabase } from '../../test/support/sqlite.ts';
import { storeTests } from '../../test/support/store-tests.ts';
import { Vault } from '../crypto/vault.ts';

const wiki = { orchestration_id, name: 'wiki', command: 'wiki' };
const allBytes = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();

storeTests(async () => ({ kind: 'folder', path: scratchFolder() }));

test('data outlives a restart, and no value or token is in the folder', async () => {
  const folder = join(scratchFolder(), 'new', 'data');
  const first = await serveFolder(folder);
  await first.brainbase.updateSecrets({ orchestration_id, set: { KEY: 'canary-secret' } });
  await first.brainbase.createMcpServer({ ...wiki, env: { A: 'canary-env' }, headers: { B: 'canary ${KEY}' } });
  await first.brainbase.createAgent({
    title: 'a',
    secrets: { OWN: 'canary-agent-secret' },
    mcp_servers: [{ name: 'a', command: 'a', env: { A: 'canary-own' } }],
  });
  await first.brainbase.deleteMcpServer({ orchestration_id, name: 'crm' });
  const before = await first.brainbase.listMcpServers({ orchestration_id });
  expect(allBytes(folder)).toContain('wiki');
  expect(allBytes(folder)).not.toMatch(/canary|demo-tickets-secret|bbpat_demo/);
  await first.close();

  const second = await serveFolder(folder);
  expect(await second.brainbase.listMcpServers({ orchestration_id })).toEqual(before);
  const [{ sealed_value }] = inDatabase(folder, "select sealed_value from secrets where key = 'KEY'");
  expect(new Vault(readFileSync(join(folder, 'key'), 'utf8').trim()).open(sealed_value)).toBe('canary-secret');
  for (const name of ['key', 'brainkit.db']) expect(statSync(join(folder, name)).mode & 0o077).toBe(0);
});

test('twenty parallel creates of one name give one server', async () => {
  const { brainbase } = await serveFolder(scratchFolder());
  const outcomes = await Promise.allSettled(Array.from({ length: 20 }, () => brainbase.createMcpServer(wiki)));
  expect(outcomes.map((outcome) => outcome.reason?.status ?? 201).sort()).toEqual([201, ...Array(19).fill(409)]);
});

test('a write that is refused halfway leaves nothing', async () => {
  const { brainbase } = await serveFolder(scratchFolder());
  const before = await brainbase.listOrchestrations();
  const [{ group_id, members }] = before.items;
  await expect(brainbase.createOrchestration({ group_id, name: 'x', members })).rejects.toMatchObject({ status: 409 });
  expect(await brainbase.listOrchestrations()).toEqual(before);
});

test('a response that breaks the spec becomes a 500', async () => {
  const folder = scratchFolder();
  const { brainbase } = await serveFolder(folder);
  inDatabase(folder, `update mcp_servers set args = '[1]'`);
  await expect(brainbase.listMcpServers({ orchestration_id })).rejects.toMatchObject({
    status: 500,
    body: { detail: 'Internal Server Error' },
  });
});

test.each<[string, (folder: string) => unknown, string | undefined, RegExp]>([
  ['another key', () => {}, 'another-key-of-some-length', /^BRAINKIT_KEY is not the encryption key/],
  ['a lost key file', (folder) => rmSync(join(folder, 'key')), undefined, /^The store's key is missing/],
  [
    'a newer format',
    (folder) => inDatabase(folder, "update meta set value = '999' where name = 'format'"),
    undefined,
    /newer brainkit/,
  ],
])('a store with %s is refused', async (_, damage, key, message) => {
  const folder = scratchFolder();
  await (await serveFolder(folder)).close();
  damage(folder);
  await expect(serveFolder(folder, { key })).rejects.toThrow(message);
});

test('a file that is not a database is refused and left alone', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'brainkit.db'), 'my notes '.repeat(100));
  await expect(serveFolder(folder)).rejects.toThrow(/^Cannot use the data folder .*not a database/);
  expect(readFileSync(join(folder, 'brainkit.db'), 'utf8')).toBe('my notes '.repeat(100));
});

test.each(formats)('a store of %s opens whole', async (format) => {
  const folder = scratchFolder();
  copyFileSync(fixturePath(format, 'brainkit.db'), join(folder, 'brainkit.db'));
  await expectWhole(fixturePath(format, 'sqlite.json'), () =>
    serveFolder(folder, { key: testKey, allowDemoCredentials: true, rateLimit: null }),
  );
});

test('the stores of format 10 have rows in every table', () => {
  const folder = scratchFolder();
  copyFileSync(fixturePath('format-10', 'brainkit.db'), join(folder, 'brainkit.db'));
  const dump = readFileSync(fixturePath('format-10', 'postgres.sql'), 'utf8');
  const tables = Array.from(dump.matchAll(/^CREATE TABLE public\.(\w+)/gm), ([, name]) => name);
  expect(tables.length).toBeGreaterThan(20);
  expect(tables.filter((name) => !dump.includes(`INSERT INTO public.${name} `))).toEqual([]);
  const inFile = inDatabase(folder, "select name from pragma_table_list where type = 'table' and schema = 'main'").map(
    ({ name }) => name,
  );
  expect(inFile.filter((name) => inDatabase(folder, `select 1 from ${name} limit 1`).length === 0)).toEqual([]);
});
