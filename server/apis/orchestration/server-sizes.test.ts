import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { demoId, orchestration_id, scratchFolder, serve, serveFolder } from '../../test/support/servers.ts';

const agent_id = demoId(202);
const texts = Array(30).fill('a'.repeat(32_768));
const env = Object.fromEntries(texts.map((text, index) => [`K${index}`, text]));
const tooLarge = (megabytes: number) => ({
  code: 'invalid_value',
  message: expect.stringContaining(`${megabytes} MB in all`),
});

function execute(folder: string, statements: string) {
  const database = new Libsql(join(folder, 'brainkit.db'));
  database.exec(statements);
  database.close();
}

test('no list reads a value', async () => {
  const folder = scratchFolder();
  const { brainbase } = await serveFolder(folder);
  await brainbase.updateAgent({ agent_id, mcp_servers: [{ name: 'own', command: 'a', env: { A: 'b' } }] });
  const lists = () =>
    Promise.all([
      brainbase.listMcpServers({ orchestration_id }),
      brainbase.listInheritedMcpServers({ agent_id }),
      brainbase.listAgents(),
      brainbase.getAgentTools({ agent_id }),
      brainbase.getManifest({ agent_id }),
    ]);
  const before = await lists();
  expect(before[3].mcp_servers[0].env_keys).toEqual(['A']);
  // A read that needed these columns would now fail.
  for (const table of ['mcp_servers', 'agent_mcp_servers']) {
    execute(folder, `alter table ${table} drop column sealed_env; alter table ${table} drop column sealed_headers`);
  }
  expect(await lists()).toEqual(before);
});

test('large values are listed by name, and a manifest is refused when they pass its limit', async () => {
  const { brainbase, brainbaseAs } = await serve();
  const manifest = () => brainbaseAs('bbpat_demo_agent_202').getManifest({ agent_id });
  const add = (index: number) => brainbase.createMcpServer({ orchestration_id, name: `s${index}`, command: 'a', env });
  for (let index = 0; index < 12; index++) await add(index);
  expect((await manifest()).servers.find(({ name }) => name === 's0').env).toEqual(env);
  await add(12);
  await expect(manifest()).rejects.toMatchObject(tooLarge(16));
  expect((await brainbase.listMcpServers({ orchestration_id })).servers).toHaveLength(16);
});

test("what an orchestration's list shows is limited, and older data past the limit can shrink", async () => {
  const folder = scratchFolder();
  const { brainbase } = await serveFolder(folder);
  const add = (index: number) =>
    brainbase.createMcpServer({ orchestration_id, name: `s${index}`, command: 'a', args: texts });
  for (let index = 0; index < 8; index++) await add(index);
  await expect(add(8)).rejects.toMatchObject(tooLarge(8));
  expect((await brainbase.listMcpServers({ orchestration_id })).servers).toHaveLength(11);

  execute(folder, "update mcp_servers set icon = args where name like 's_'");
  await brainbase.updateMcpServer({ orchestration_id, name: 's0', args: null });
  await expect(brainbase.updateMcpServer({ orchestration_id, name: 's0', args: ['a'] })).rejects.toMatchObject(
    tooLarge(8),
  );
});

test("what a group's list of agents shows is limited, but an ordinary agent is always taken", async () => {
  const { brainbase } = await serve();
  const add = (args: string[]) =>
    brainbase.createAgent({ title: 'a', mcp_servers: [{ name: 'a', command: 'a', args }] });
  for (let index = 0; index < 17; index++) await add(texts);
  await expect(add(texts)).rejects.toMatchObject(tooLarge(16));
  await add(['a']);
});

test("the values that an agent's rows keep from earlier writes are limited", async () => {
  const { brainbase } = await serve();
  const kept = (count: number) => Array.from({ length: count }, (_, index) => ({ name: `s${index}`, command: 'a' }));
  const add = (count: number) =>
    brainbase.updateAgent({ agent_id, mcp_servers: [...kept(count), { name: `s${count}`, command: 'a', env }] });
  for (let count = 0; count < 12; count++) await add(count);
  await expect(add(12)).rejects.toMatchObject(tooLarge(16));
});
