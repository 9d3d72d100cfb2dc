import { describe, expect, test } from 'vitest';
import { collectAnswer } from '../../../sdk/index.ts';
import { generateCollection, generateDocument } from '../../apis/brainfish/seed-generators.ts';
import { generateAgent, generateOrchestration, generateServer } from '../../apis/orchestration/seed-generators.ts';
import { hosts } from '../../test/support/hosts.ts';
import { sandbox } from '../../test/support/sandbox.ts';
import { inCollection, seedOf } from '../../test/support/seeds.ts';
import { demoId, orchestration_id } from '../../test/support/servers.ts';

const withDocuments = (...documents: object[]) => ({ teams: [{ name: 'A', collections: [{ name: 'C', documents }] }] });
const withServers = (...mcp_servers: object[]) => ({
  groups: [{ name: 'G', orchestrations: [{ id: orchestration_id, name: 'O', mcp_servers }] }],
});
const group_id = demoId(1);

describe.each(hosts)('on $host', ({ open }) => {
  test('an empty seed gives empty lists, to the demo credentials', async () => {
    const { brainbase, brainfish, call } = await open({});
    expect((await brainfish.listCollections()).data).toEqual([]);
    expect((await collectAnswer(brainfish.generateAnswer({ query: 'password' }))).citations).toEqual([]);
    expect(await brainbase.listAgents({ group_id })).toMatchObject({ items: [] });
    expect((await call('/v1/documents', { headers: { authorization: 'Bearer bf_api_demo' } })).status).toBe(200);
  });

  test("a seed with a token gets no other, and the other API's client says what it lacks", async () => {
    const { brainbase, brainfish, call } = await open({ teams: [{ name: 'A', tokens: [{ token: 't' }] }] });
    expect((await brainfish.listDocuments()).data).toEqual([]);
    expect((await call('/v1/documents', { headers: { authorization: 'Bearer bf_api_demo' } })).status).toBe(401);
    await expect(brainbase.listAgents({ group_id })).rejects.toThrow('Give the seed one in groups[0].tokens');
  });

  test('the object is not changed, and a later change to it has no effect', async () => {
    const make = () => withDocuments({ title: 'Heron', text: undefined }, { generate: 2 });
    const seed = make();
    const { brainfish, reset } = await open(seed);
    expect(seed).toStrictEqual(make());
    seed.teams[0].collections[0].documents.length = 0;
    await reset();
    expect((await brainfish.listDocuments()).pagination.total).toBe(3);
  });

  test('generated documents follow the written ones, and can be searched and asked about', async () => {
    const seed = withDocuments({ title: 'Mine', children: [{ generate: 3, publish: false }] }, { generate: 120 });
    const { brainfish } = await open(seed);
    const { data: all } = await brainfish.listDocuments({ limit: 100 });
    expect((await brainfish.listDocuments()).pagination.total).toBe(124);
    expect(all.slice(0, 5).map(({ title, publishedAt }) => [title, publishedAt !== null])).toEqual([
      ['Mine', true],
      ['Export invoices in bulk', false],
      ['Share dashboards on your phone', false],
      ['Archive contacts as an admin', false],
      ['Filter reports with the API', true],
    ]);
    expect(new Set(all.map(({ updatedAt }) => updatedAt)).size).toBe(100);
    const { id, title } = all[70];
    expect((await brainfish.searchDocuments({ query: title })).data[0].title).toBe(title);
    expect((await collectAnswer(brainfish.generateAnswer({ query: title }))).citations[0].id).toBe(id);
  });

  test('the other long lists can be generated', async () => {
    const { groups } = withServers({ name: 'mine', command: 'mine' }, { generate: 199 });
    const orchestrations = [...groups[0].orchestrations, { generate: 60 }];
    const { brainbase, brainfish } = await open({
      groups: [{ id: group_id, name: 'G', agents: [{ generate: 80 }], orchestrations }],
      teams: [{ name: 'A', collections: [{ generate: 170 }] }],
    });
    expect((await brainbase.listMcpServers({ orchestration_id })).servers).toHaveLength(200);
    expect((await brainbase.listAgents({ group_id, limit: 100 })).items).toHaveLength(80);
    expect((await brainbase.listOrchestrations({ group_id, limit: 100 })).items).toHaveLength(61);
    expect((await brainfish.listCollections()).pagination.total).toBe(170);
  });

  const circular = withDocuments();
  circular.teams.push(circular);

  test.each([
    ['teams[0].nmae: is not a known field', { teams: [{ nmae: 'A' }] }],
    ['collections[0].name: is required', { teams: [{ name: 'A', collections: [{}] }] }],
    [
      'collections[0].name: is not a known field',
      { teams: [{ name: 'A', collections: [{ name: 'C', generate: 1 }] }] },
    ],
    ['source: must be one of the allowed values: ', { teams: [{ name: 'A', catalogs: [{ name: 'C', source: 'x' }] }] }],
    ['documents[0].folder: can be read only for a seed file', withDocuments({ folder: 'docs' })],
    ['documents[0].generate: must be an integer', withDocuments({ generate: '5' })],
    ['documents[0].generate: must be at most 10000', withDocuments({ generate: 10_001 })],
    ['documents[1].generate: would make more than 10000', withDocuments({ generate: 1 }, { generate: 10_000 })],
    ['documents[0].title: cannot go with generate', withDocuments({ generate: 1, title: 'A' })],
    ['documents[0].createdAt: must be a real time', withDocuments({ createdAt: '2026-02-30T00:00:00Z' })],
    ['documents[1].urlId: is used earlier', withDocuments({ urlId: '0123456789' }, { urlId: '0123456789' })],
    ['documents[0]: gives its content twice', withDocuments({ generate: 1, text: 'A' })],
    ['documents[0].text is not well-formed Unicode', withDocuments({ text: '\ud800' })],
    ['mcp_servers[0].is_enabled: must be a boolean', withServers({ name: 'a', is_enabled: 1 })],
    ['mcp_servers[0]: An orchestration holds at most 200 servers', withServers({ generate: 201 })],
    [
      'groups[0].agents: A group holds at most 5000 agents',
      { groups: [{ name: 'G', agents: [{ title: 'A' }, { generate: 5000 }] }] },
    ],
    [
      'groups[0].orchestrations: A group holds at most 5000 orchestrations',
      { groups: [{ name: 'G', orchestrations: [{ generate: 5001 }] }] },
    ],
    ['seed: must be a plain object', [{}]],
    ['seed: must be a plain object', new Map()],
    ['seed: Converting circular structure', circular],
  ])('a wrong seed is refused with "%s"', async (reason, seed) => {
    await expect(open(seed)).rejects.toThrow(reason);
  });
});

test('an object on either host and a file generate the same bytes', async () => {
  const { teams } = withDocuments({ generate: 30 });
  const seed = { teams: [{ ...teams[0], tokens: [{ token: 't' }] }] };
  const servers = [await sandbox({ seed: seedOf(inCollection('generate: 30')) })];
  for (const { open } of hosts) servers.push(await open(seed));
  const pages = [];
  for (const { brainfish } of servers) pages.push(JSON.stringify((await brainfish.listDocuments({ limit: 30 })).data));
  expect(JSON.parse(pages[0])).toHaveLength(30);
  expect(new Set(pages).size).toBe(1);
});

test.each([generateDocument, generateCollection, generateAgent, generateOrchestration, generateServer])(
  '%o repeats no name within the limit',
  (generate) => {
    const names = Array.from({ length: 10_000 }, (_, index) => generate(index)).map(({ title, name }) => title ?? name);
    expect(new Set(names).size).toBe(10_000);
  },
);
