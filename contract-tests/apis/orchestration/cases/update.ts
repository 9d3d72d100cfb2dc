import type { Values } from '../../../engine/http/json.ts';
import { canary } from '../../../engine/http/redactor.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { inWorkspace } from '../builders.ts';
import {
  idle,
  idleCommand,
  namesOf,
  newServer,
  otherIdleCommand,
  publicUrl,
  type ServerFields,
  stored,
} from '../fixtures.ts';
import type { RuleId } from '../rules.ts';

// Header names are in small letters, which is how some servers store them.
const keysOf = { env: ['A', 'B', 'C'], headers: ['x-a', 'x-b', 'x-c'] };

function valuesFor(keys: string[]): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, canary()]));
}

/** A case for `env` and one for `headers`. The server starts with the first two keys in both. */
function merges(
  rule: RuleId,
  change: (map: 'env' | 'headers', keys: string[]) => Values,
  keysAfter: (keys: string[]) => string[],
): Case[] {
  return (['env', 'headers'] as const).map((map) =>
    inWorkspace(rule, map, async (t) => {
      const other = map === 'env' ? 'headers' : 'env';
      const key = await newServer(t, {
        env: valuesFor(keysOf.env.slice(0, 2)),
        headers: valuesFor(keysOf.headers.slice(0, 2)),
      });
      await t.accepted('updateMcpServer', { ...key, ...change(map, keysOf[map]) });
      const listed = await stored(t, key);
      t.has('the listed server', listed, { name: key.name });
      t.same(`${map}_keys in the list`, listed?.[`${map}_keys`] ?? [], keysAfter(keysOf[map]));
      t.same(`${other}_keys in the list`, listed?.[`${other}_keys`] ?? [], keysOf[other].slice(0, 2));
    }),
  );
}

const unchanged = (keys: string[]): string[] => keys.slice(0, 2);

const first = { url: publicUrl, ...idle, args: ['a'], icon: 'old', icon_color: '#111111' };
const second = {
  url: `${publicUrl}/2`,
  command: otherIdleCommand,
  args: ['b'],
  icon: 'new',
  icon_color: '#222222',
  is_enabled: true,
};

export const updateCases: Case[] = [
  inWorkspace('orchestration.update.partial', 'one field at a time', async (t) => {
    const key = await newServer(t, first);
    const expected: Values = { ...first };
    for (const [field, value] of Object.entries(second)) {
      expected[field] = value;
      const { json } = await t.accepted('updateMcpServer', { ...key, [field]: value });
      if (json !== undefined) t.has(`the answer to a change of ${field}`, json, expected);
      t.has(`the server after a change of ${field}`, await stored(t, key), expected);
    }
  }),

  inWorkspace('orchestration.update.answer', 'a change, and an empty body', async (t) => {
    const key = await newServer(t, { env: { A: canary() } });
    const { id, created_at } = (await stored(t, key)) ?? {};
    for (const change of [{ icon: 'x' }, {}]) {
      const { status, json } = await t.accepted('updateMcpServer', { ...key, ...change });
      t.equal('the status', status, 200);
      t.has('the answer', json, { id, created_at, icon: 'x', env_keys: ['A'] });
    }
  }),

  inWorkspace('orchestration.update.name-fixed', 'a name in the body', async (t) => {
    const [key, name] = [await newServer(t), t.name()];
    // The guide lets a server refuse the field or ignore it.
    const { status } = await t.send({ operationId: 'updateMcpServer', args: key, body: { name } });
    const names = namesOf((await t.ok('listMcpServers', { orchestration_id: key.orchestration_id })).servers);
    t.contains('the names', names, key.name);
    t.lacks('the names', names, name);
    t.requires(status < 300 || [400, 409, 422].includes(status), `the update answered ${status}`);
  }),

  ...merges('orchestration.update.omitted-env-keeps', (map) => ({ icon: map }), unchanged),
  ...merges('orchestration.update.empty-env-keeps', (map) => ({ [map]: {} }), unchanged),
  ...merges(
    'orchestration.update.null-env-clears',
    (map) => ({ [map]: null }),
    () => [],
  ),
  ...merges(
    'orchestration.update.env-replaces',
    (map, keys) => ({ [map]: valuesFor(keys.slice(1)) }),
    (keys) => keys.slice(1),
  ),

  inWorkspace('orchestration.update.null-args-clears', 'null', async (t) => {
    const key = await newServer(t, { args: ['-y', 'files-mcp'] });
    const { json } = await t.accepted('updateMcpServer', { ...key, args: null });
    if (json !== undefined) t.has('the answer', json, { args: [] });
    t.has('the listed server', await stored(t, key), { args: [] });
  }),

  inWorkspace('orchestration.update.null-enabled-refused', 'null, beside a valid change', async (t) => {
    const key = await newServer(t, { env: { A: canary() } });
    const before = await stored(t, key);
    await t.refused(400, 'updateMcpServer', { ...key, is_enabled: null, env: null });
    t.equal('the listed server', await stored(t, key), before);
  }),

  // The guide does not say what `null` does to a transport, so it may be refused or ignored.
  inWorkspace('orchestration.create.transport-required', 'an update that takes the last one away', async (t) => {
    const key = await newServer(t);
    for (const command of [null, '']) {
      await t.send({ operationId: 'updateMcpServer', args: { ...key, command } });
      t.has('the listed server', await stored(t, key), { command: idleCommand });
    }
  }),

  inWorkspace('orchestration.update.transport', 'from a command to a URL and back', async (t) => {
    const key = await newServer(t);
    await t.refused('transport_required', 'updateMcpServer', { ...key, command: null });
    for (const transport of [
      { url: publicUrl, command: null },
      { url: null, command: idleCommand },
    ]) {
      t.has('the answer', await t.ok('updateMcpServer', { ...key, ...transport }), transport);
      await t.refused('transport_required', 'updateMcpServer', { ...key, url: null, command: null });
    }
  }),

  inWorkspace('orchestration.update.parallel', 'eight fields at once', async (t) => {
    const key = await newServer(t, first);
    const changes: ServerFields = { ...second, env: { A: canary() }, headers: { b: canary() } };
    await t.together(
      Object.entries(changes).map(([field, value]) => t.ok('updateMcpServer', { ...key, [field]: value })),
    );
    t.has('the listed server', await stored(t, key), { ...second, env_keys: ['A'], headers_keys: ['b'] });
  }),

  inWorkspace('orchestration.delete.removes', 'one of two servers', async (t) => {
    const [doomed, kept] = [await newServer(t, { env: { A: canary() } }), await newServer(t)];
    t.has('the answer', await t.accepted('deleteMcpServer', doomed), { status: 204 });
    t.equal('the deleted server', await stored(t, doomed), undefined);
    t.has('the other server', await stored(t, kept), { name: kept.name });
    await t.refused('server_not_found', 'deleteMcpServer', doomed);
    const again = await t.ok('createMcpServer', { ...doomed, ...idle });
    t.equal('env_keys of a new server of that name', again.env_keys ?? [], []);
  }),
];
