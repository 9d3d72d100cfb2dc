import type { Values } from '../../runner/call.ts';
import { type Case, writing } from '../../runner/case.ts';
import { at } from '../../runner/http.ts';
import { canary } from '../../runner/redactor.ts';
import { nestedJson } from '../values.ts';
import { freeKey, newOrchestration, newServer, publicUrl, refusedOnWrite, stored } from './fixtures.ts';

const marker = 'rejected-value-4711';

const unfitFields: [field: string, fields: Values][] = [
  ['name', { name: undefined }],
  ['colour', { colour: marker }],
  ['is_enabled', { is_enabled: marker }],
  ['args', { args: marker }],
  ['command', { command: `${marker}\0` }],
  ['headers', { headers: { 'X-Key': `${marker}\r\nX-Other: 1` } }],
  ['headers', { headers: { 'not a token': marker } }],
];

function variables(count: number): Record<string, string> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`V${index}`, 'x']));
}

export const badInputCases: Case[] = [
  writing('orchestration.input.malformed', 'bodies that are not a JSON object', async (t) => {
    const key = await newServer(t);
    const before = await stored(t, key);
    for (const body of ['', 'null', '[]', '"text"', '{"icon":"a",}', `{"env":{"KEY":${canary()}}}`]) {
      await t.refused('invalid_value', 'updateMcpServer', key, { raw: { body } });
    }
    t.equal('the server', await stored(t, key), before);
  }),

  writing('orchestration.input.fields', 'each message names the field', async (t) => {
    const key = await freeKey(t);
    for (const [field, fields] of unfitFields) {
      const { json, text } = await t.refused('invalid_value', 'createMcpServer', { ...key, url: publicUrl, ...fields });
      t.contains('the message', String(at(json, 'detail', 'message')), field);
      t.lacks('the body', text, marker);
    }
    t.equal('the refused server', await stored(t, key), undefined);
  }),
  writing('orchestration.input.fields', 'a name in an update', async (t) => {
    await t.refused('invalid_value', 'updateMcpServer', await newServer(t), { body: { name: 'renamed' } });
  }),

  writing('orchestration.input.limits', 'at each limit of a server, and one past it', async (t) => {
    const sized = (extra: number): Values[] => [
      { args: Array(256 + extra).fill('x') },
      { env: variables(256 + extra) },
      { env: { KEY: 'x'.repeat(32_768 + extra) } },
    ];
    await refusedOnWrite(t, 'invalid_value', sized(1));
    const key = await newServer(t, { orchestration_id: await newOrchestration(t) });
    for (const fields of sized(0)) await t.accepted('updateMcpServer', { ...key, ...fields });
  }),
  writing('orchestration.input.limits', 'a deeply nested body', async (t) => {
    await t.refused('invalid_value', 'updateMcpServer', await newServer(t), {
      raw: { body: `{"env":${nestedJson(50_000)}}` },
    });
  }),
  writing('orchestration.input.limits', 'the 201st server', async (t) => {
    const orchestration_id = await newOrchestration(t);
    for (let made = 0; made < 200 && !t.isStaged; made += 10) {
      const batch = Array.from({ length: 10 }, (_, index) => `server-${made + index}`);
      await t.together(batch.map((name) => t.ok('createMcpServer', { orchestration_id, name, command: 'npx' })));
    }
    await t.refused('invalid_value', 'createMcpServer', { orchestration_id, name: 'one-more', command: 'npx' });
  }),

  writing('orchestration.input.method', 'PATCH on a server', async (t) => {
    const args = await newServer(t);
    const { status, headers, json } = await t.send({ operationId: 'updateMcpServer', args, raw: { method: 'PATCH' } });
    t.equal('the status', status, 405);
    t.contains('the Allow header', headers.get('allow') ?? '', 'PUT');
    t.equal('the type of detail', typeof at(json, 'detail'), 'string');
  }),

  writing('orchestration.input.path-values', 'deletes of names that hold URL syntax', async (t) => {
    const key = await newServer(t, { orchestration_id: await newOrchestration(t), name: 'a' });
    for (const name of ['a$$b', 'a/b', 'a/', 'a?b', 'a#b', '%61', 'x/../a']) {
      await t.refused('server_not_found', 'deleteMcpServer', { ...key, name });
    }
    t.has('the server named a', await stored(t, key), { name: 'a' });
  }),
];
