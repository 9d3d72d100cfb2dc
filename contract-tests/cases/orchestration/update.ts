import type { Values } from '../../runner/call.ts';
import { type Case, type Script, writing } from '../../runner/case.ts';
import { canary } from '../../runner/redactor.ts';
import { namesOf, newOrchestration, newServer, publicUrl, type ServerFields, stored } from './fixtures.ts';

/** Sends a change for `env`, then for `headers`, to a server that has `A` and `B` in both. */
function merges(change: (map: 'env' | 'headers') => Values, expectedKeys: string[]): Script {
  return async (t) => {
    for (const [map, other] of [
      ['env', 'headers'],
      ['headers', 'env'],
    ] as const) {
      const values = { A: canary(), B: canary() };
      const key = await newServer(t, { env: values, headers: values });
      const answered = await t.ok('updateMcpServer', { ...key, ...change(map) });
      t.same(`${map}_keys in the answer`, answered[`${map}_keys`], expectedKeys);
      const listed = await stored(t, key);
      t.same(`${map}_keys in the list`, listed?.[`${map}_keys`] ?? ['no server'], expectedKeys);
      t.same(`${other}_keys in the list`, listed?.[`${other}_keys`] ?? [], ['A', 'B']);
    }
  };
}

const first = { url: publicUrl, command: 'one', args: ['a'], is_enabled: false, icon: 'old', icon_color: '#111111' };
const second = {
  url: `${publicUrl}/2`,
  command: 'two',
  args: ['b'],
  icon: 'new',
  icon_color: '#222222',
  is_enabled: true,
};

export const updateCases: Case[] = [
  writing('orchestration.update.partial', 'one field at a time', async (t) => {
    const key = await newServer(t, first);
    const { id, created_at } = (await stored(t, key)) ?? {};
    const expected: Values = { ...first, id, created_at };
    for (const [field, value] of Object.entries(second)) {
      expected[field] = value;
      const { status, json } = await t.accepted('updateMcpServer', { ...key, [field]: value });
      t.equal('the status', status, 200);
      t.has(`the server after a change of ${field}`, json, expected);
    }
    t.has('the listed server', await stored(t, key), expected);
  }),

  writing('orchestration.update.name-fixed', 'a name in the body', async (t) => {
    const key = await newServer(t, { orchestration_id: await newOrchestration(t) });
    // The guide lets a server refuse the field or ignore it.
    await t.send({ operationId: 'updateMcpServer', args: key, body: { name: 'renamed' } });
    const { servers } = await t.ok('listMcpServers', { orchestration_id: key.orchestration_id });
    t.equal('the names', namesOf(servers), [key.name]);
  }),

  writing(
    'orchestration.update.omitted-env-keeps',
    'a change of icon',
    merges(() => ({ icon: 'x' }), ['A', 'B']),
  ),
  writing(
    'orchestration.update.omitted-env-keeps',
    'an empty body',
    merges(() => ({}), ['A', 'B']),
  ),
  writing(
    'orchestration.update.empty-env-keeps',
    'an empty object',
    merges((map) => ({ [map]: {} }), ['A', 'B']),
  ),
  writing(
    'orchestration.update.null-env-clears',
    'null',
    merges((map) => ({ [map]: null }), []),
  ),
  writing(
    'orchestration.update.env-replaces',
    'one old key and one new',
    merges((map) => ({ [map]: { B: canary(), C: canary() } }), ['B', 'C']),
  ),

  writing('orchestration.update.null-args-clears', 'null', async (t) => {
    const key = await newServer(t, { command: 'npx', args: ['-y', 'files-mcp'] });
    t.has('the answer', await t.ok('updateMcpServer', { ...key, args: null }), { args: [] });
    t.has('the listed server', await stored(t, key), { args: [] });
  }),

  writing('orchestration.update.null-enabled-refused', 'null, beside a valid change', async (t) => {
    const key = await newServer(t, { env: { A: canary() } });
    const before = await stored(t, key);
    await t.refused('invalid_value', 'updateMcpServer', { ...key, is_enabled: null, env: null });
    t.equal('the listed server', await stored(t, key), before);
  }),

  writing('orchestration.update.transport', 'from a URL to a command and back', async (t) => {
    const key = await newServer(t);
    await t.refused('transport_required', 'updateMcpServer', { ...key, url: null });
    for (const transport of [
      { url: null, command: 'npx' },
      { url: publicUrl, command: null },
    ]) {
      t.has('the answer', await t.ok('updateMcpServer', { ...key, ...transport }), transport);
      await t.refused('transport_required', 'updateMcpServer', { ...key, url: null, command: null });
    }
  }),

  writing('orchestration.update.parallel', 'eight fields at once', async (t) => {
    const key = await newServer(t, first);
    const changes: ServerFields = { ...second, env: { A: canary() }, headers: { B: canary() } };
    await t.together(
      Object.entries(changes).map(([field, value]) => t.ok('updateMcpServer', { ...key, [field]: value })),
    );
    t.has('the listed server', await stored(t, key), { ...second, env_keys: ['A'], headers_keys: ['B'] });
  }),

  writing('orchestration.delete.removes', 'one of two servers', async (t) => {
    const [doomed, kept] = [await newServer(t, { env: { A: canary() } }), await newServer(t)];
    const { status, text } = await t.accepted('deleteMcpServer', doomed);
    t.equal('the answer', { status, text }, { status: 204, text: '' });
    t.equal('the deleted server', await stored(t, doomed), undefined);
    t.has('the other server', await stored(t, kept), { name: kept.name });
    await t.refused('server_not_found', 'deleteMcpServer', doomed);
    const again = await t.ok('createMcpServer', { ...doomed, url: publicUrl });
    t.equal('env_keys of a new server of that name', again.env_keys, []);
  }),
];
