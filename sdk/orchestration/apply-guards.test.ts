import { expect, test } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { applyMcpServers } from '../index.ts';
import { orchestration_id } from '../test/support/brainbase.ts';
import { failureOf } from '../test/support/stub.ts';

const db = { name: 'db', command: 'db' };
const stored = { env: { KEY: 'only-copy' }, headers: { Dsn: '${TICKETS_TOKEN}?key=only-copy' } };

async function orchestration() {
  const { brainbase } = await sandbox();
  await brainbase.createMcpServer({ orchestration_id, ...db, ...stored });
  const apply = (servers, flags = {}) => applyMcpServers(brainbase, { orchestration_id, servers, ...flags });
  return { brainbase, apply, list: () => brainbase.listMcpServers({ orchestration_id }) };
}

const inMap = (fields: object) => ({ db: { command: 'db', ...stored, ...fields } });

test.each([
  ['an empty value', inMap({ env: { KEY: '' } }), {}, 'env.KEY'],
  ['a blank value, with prune', inMap({ env: { KEY: ' ' } }), { prune: true }, 'env.KEY'],
  ['a null value', inMap({ env: { KEY: null } }), {}, 'env.KEY'],
  ['a left-out value that refers to a secret', inMap({ headers: {} }), {}, 'headers.Dsn'],
  ['an entry of a list with no values', [db], {}, 'env.KEY, db headers.Dsn'],
])('%s erases nothing without dropValues', async (_, servers, flags, lost) => {
  const { apply, list } = await orchestration();
  const before = await list();
  await expect(apply(servers, flags)).rejects.toThrow(`for good: db ${lost}. Give them`);
  expect(await list()).toEqual(before);
  const { updated, resent } = await apply(servers, { ...flags, dropValues: true });
  expect([...updated, ...resent]).toEqual(['db']);
});

test('a value that someone stores during the run is not erased', async () => {
  const { brainbase, apply, list } = await orchestration();
  const onPlan = () => brainbase.updateMcpServer({ orchestration_id, name: 'crm', env: { THEIRS: 'v' } });
  await expect(apply({ crm: { command: 'crm' } }, { onPlan })).rejects.toThrow('gained env.THEIRS during the run');
  expect((await list()).servers[0]).toMatchObject({ name: 'crm', env_keys: ['THEIRS'] });
});

test("a run that would pass the server's limit is refused before its first write, and one that reaches it is done", async () => {
  const { brainbase, apply, list } = await orchestration();
  const many = (prefix: string, length: number) =>
    Array.from({ length }, (_, index) => ({ ...db, name: prefix + index }));
  await apply(many('old', 150), { prune: true });
  const before = await list();
  await expect(apply(many('new', 150), { prune: true })).rejects.toThrow('at most 200 servers. This one has 150');
  await expect(apply(many('new', 51), { dryRun: true })).rejects.toThrow('Add 1 fewer');
  expect(await list()).toEqual(before);
  expect((await apply(many('new', 50))).created).toHaveLength(50);
  await expect(brainbase.createMcpServer({ orchestration_id, ...db })).rejects.toThrow('at most 200');
});

test('every fault of every server in a list is named at once', async () => {
  const { apply } = await orchestration();
  const { message } = await failureOf(apply([{ ...db, args: [1], env: { A: '${a}' } }, db, { name: '-' }]));
  expect(message.split('\n').map((line) => line.split(' ', 2).join(' '))).toEqual([
    'db: args[0]',
    'db: env.A',
    'db: the',
    '"-": a',
    '"-": url',
  ]);
});
