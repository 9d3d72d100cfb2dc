import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, stub } from '../../sdk/test/support/stub.ts';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { clientsOf, demoId, orchestration_id, scratchFolder } from '../../server/test/support/servers.ts';
import { brainkit } from '../test/support/cli.ts';

const agent_id = demoId(202);

async function pulled(token = 'bbpat_demo_publish') {
  const server = await sandbox();
  const cwd = scratchFolder();
  const path = join(cwd, 'brainkit.agent.yaml');
  const run = (...args: string[]) =>
    brainkit([...args, `--url=${server.url}`], { cwd, env: { BRAINBASE_TOKEN: token } });
  const read = () => readFileSync(path, 'utf8');
  const edit = (change: (text: string) => string) => writeFileSync(path, change(read()));
  expect(await run('agent', 'pull', `--agent=${agent_id}`)).toMatchObject({ code: 0, stderr: '' });
  const own = async () => (await server.brainbase.getAgent({ agent_id })).mcp_servers;
  return { ...server, cwd, run, read, edit, own };
}

const addNotes = (text: string) =>
  text.replace(
    'mcp_servers:\n',
    'mcp_servers:\n  # Mine\n  - name: notes\n    command: notes\n    is_enabled: true # on\n    # Rotate\n    env: { PORT: 0800 }\n',
  );

test('pull, edit, status, push and list', async () => {
  const { url, brainbase, run, read, edit, own } = await pulled();
  expect(read()).toMatch(/name: tickets # stored headers: X-Queue.*INHERITED, READ-ONLY.*orchestration: Support Desk/s);
  const inherited = await brainbase.listMcpServers({ orchestration_id });
  edit(
    (text) =>
      `\ufeff${addNotes(text).replace('/escalations', '/urgent').replace('search-index-mcp', 'edited').replaceAll('\n', '\r\n')}`,
  );

  const { stdout } = await run('agent', 'status');
  expect(stdout).toMatch(/crm +orchestration +suppressed.*tickets +orchestration +overridden/s);
  expect(stdout).toContain('Local changes: added notes, changed tickets, edited the inherited block');

  expect(await run('agent', 'push')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('not applied anywhere'),
  });
  expect(await own()).toMatchObject([
    { name: 'notes' },
    { url: 'https://mcp.example.com/urgent', headers_keys: ['X-Queue'] },
    { name: 'crm' },
  ]);
  expect(await brainbase.listMcpServers({ orchestration_id })).toEqual(inherited);
  const { servers } = await clientsOf(url).brainbaseAs('bbpat_demo_agent_202').getManifest({ agent_id });
  expect(servers.find(({ name }) => name === 'notes').env).toEqual({ PORT: '0800' });

  const listed = JSON.parse((await run('mcp', 'list', '--json')).stdout).servers.map(
    ({ name, origin }) => `${name}:${origin}`,
  );
  expect(listed).toEqual([
    'notes:agent',
    'tickets:agent',
    'crm:agent',
    'crm:orchestration',
    'search-index:orchestration',
    'tickets:orchestration',
  ]);
  await run('agent', 'pull', '--force');
  expect(read()).toMatch(/# Mine.*# Rotate.*is_enabled: true # on/s);
  expect(read()).not.toContain('0800');
  expect((await run('agent', 'status')).stdout).toContain('Local changes: none');
});

test('neither side is overwritten unless forced, with an agent-scoped token too', async () => {
  const { brainbase, run, read, edit, own } = await pulled('bbpat_demo_agent_202');
  edit(addNotes);
  const edited = read();
  await brainbase.removeSuppression({ agent_id, name: 'crm' });
  expect(await run('agent', 'pull')).toMatchObject({ code: 1, stderr: expect.stringContaining('added notes') });
  expect(await run('agent', 'push')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('changed since the last pull'),
  });
  expect(JSON.parse((await run('agent', 'status', '--json')).stdout).remoteChanged).toBe(true);
  expect([read(), (await own()).length]).toEqual([edited, 1]);
  expect((await run('agent', 'push', '--force')).code).toBe(0);
  expect(await own()).toHaveLength(3);
  expect((await run('agent', 'pull')).code).toBe(0);
});

test('a broken file names its line, and nothing is pushed or overwritten', async () => {
  const { run, read, edit, own } = await pulled();
  const [clean, before] = [read(), await own()];
  for (const [from, to, reason] of [
    ['name: crm', 'name: tickets', ':8:5: mcp_servers[1].name: is used by an earlier server'],
    ['is_enabled: false\n', 'enabled: false\n', ':9:5: mcp_servers[1].enabled: is not a known field'],
    ['    url: https://mcp.example.com/esc', '  url: https://mcp.example.com/esc', ':7:'],
    ['https://mcp.example.com/escalations', 'http://mcp.example.com', ':6:5: mcp_servers[0]: url must use https'],
  ]) {
    edit(() => clean.replace(from, to));
    expect(await run('agent', 'push')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`brainkit.agent.yaml${reason}`),
    });
  }
  expect((await run('agent', 'pull')).code).toBe(1);
  expect(await own()).toEqual(before);
  expect((await run('agent', 'push', `--agent=${demoId(201)}`)).stderr).toContain('belongs to another agent');
});

test('a push that would lose a stored value is refused, unless told to', async () => {
  const { run, read, edit, own } = await pulled();
  const clean = read();
  for (const [from, to] of [
    ['name: tickets', 'name: renamed'],
    ['/escalations\n', '/escalations\n    headers: { X-New: a }\n'],
  ]) {
    edit(() => clean.replace(from, to));
    expect(await run('agent', 'push')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('tickets headers.X-Queue'),
    });
  }
  expect((await own())[0].headers_keys).toEqual(['X-Queue']);
  await run('agent', 'push', '--drop-values');
  expect((await own())[0].headers_keys).toEqual(['X-New']);
});

test('a bare key erases nothing, and null does', async () => {
  const { run, read, edit, own } = await pulled();
  edit(addNotes);
  await run('agent', 'push');
  const [pushed, before] = [read(), await own()];
  for (const [from, to, reason] of [
    [/env: .*/, 'env:', 'notes env.PORT'],
    [/env: .*/, 'env:\n      # PORT: 1', 'notes env.PORT'],
    ['/escalations\n', '/escalations\n    headers:\n', 'tickets headers.X-Queue'],
    [/^mcp_servers:.*?\n\n/ms, 'mcp_servers:\n\n', 'mcp_servers: is blank'],
    [/^agent: .*/m, "agent: ''", 'agent: must not be empty'],
  ]) {
    edit(() => pushed.replace(from, to));
    expect(await run('agent', 'push', '--force')).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
  }
  expect(await own()).toEqual(before);
  edit(() => pushed.replace(/env: .*/, 'env: null').replace('/escalations\n', '/escalations\n    headers:\n'));
  expect((await run('agent', 'push')).stderr).not.toContain('notes');
  await run('agent', 'push', '--drop-values');
  expect(await own()).toMatchObject([{ env_keys: [] }, { headers_keys: [] }, {}]);
});

test('a forced push does not erase the values of a server that it never pulled', async () => {
  const { brainbase, run, own } = await pulled();
  const theirs = { name: 'theirs', command: 'x', env: { KEY: 'v' } };
  await brainbase.updateAgent({ agent_id, mcp_servers: [theirs] });
  expect((await run('agent', 'push', '--force')).stderr).toContain('theirs env.KEY');
  expect(await own()).toMatchObject([{ name: 'theirs' }]);
});

test("a forced pull replaces a broken file, but not another kind of file or another agent's", async () => {
  const { cwd, run, read, edit } = await pulled();
  const clean = read();
  const pull = (id = agent_id) => run('agent', 'pull', '--force', `--agent=${id}`);
  for (const [text, id, reason] of [
    ['services:\n  web: {}\n', agent_id, "is not an agent's file"],
    [`${clean}\n[`, demoId(201), 'belongs to another agent'],
  ]) {
    edit(() => text);
    expect([(await pull(id)).stderr, read()]).toEqual([expect.stringContaining(reason), text]);
  }
  const neighbour = join(cwd, 'brainkit.agent.yaml.tmp');
  writeFileSync(neighbour, 'mine');
  await pull();
  expect([read(), readFileSync(neighbour, 'utf8')]).toEqual([clean, 'mine']);
});

test('an edit that is saved while a command waits for the server is kept', async () => {
  const { brainbase, cwd, read, edit } = await pulled();
  const tools = await brainbase.getAgentTools({ agent_id });
  const { baseUrl } = await stub((response, request) => {
    edit((text) => `# Saved during ${request.method}\n${text}`);
    json(200, tools)(response, request);
  });
  const run = (name: string) => brainkit(['agent', name, `--url=${baseUrl}`], { cwd, env: { BRAINBASE_TOKEN: 't' } });
  expect((await run('pull')).stderr).toContain('was changed while the command ran');
  expect((await run('push')).code).toBe(0);
  expect(read().match(/Saved during \w+/g)).toHaveLength(3);
});

test('an answer that lacks the names of the stored values stops a pull and a push', async () => {
  const { brainbase, cwd, read } = await pulled();
  const [clean, tools] = [read(), await brainbase.getAgentTools({ agent_id })];
  const mcp_servers = tools.mcp_servers.map((server) => ({ ...server, headers_keys: undefined }));
  const { baseUrl, seen } = await stub(json(200, { ...tools, mcp_servers }));
  for (const name of ['pull', 'push']) {
    const { stderr } = await brainkit(['agent', name, `--url=${baseUrl}`], { cwd, env: { BRAINBASE_TOKEN: 't' } });
    expect(stderr).toMatch(/^brainkit: The server's answer cannot be used.*headers_keys/);
  }
  expect([read(), seen.map(({ method }) => method)]).toEqual([clean, ['GET', 'GET']]);
});

test('a blank value erases a stored one only when told to, and can then stay in the file', async () => {
  const { run, read, edit } = await pulled();
  const clean = read();
  for (const blank of ['""', '" "']) {
    edit(() => clean.replace('/escalations\n', `/escalations\n    headers: { X-Queue: ${blank} }\n`));
    expect(await run('agent', 'push')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('tickets headers.X-Queue'),
    });
  }
  expect((await run('agent', 'push', '--drop-values')).code).toBe(0);
  expect((await run('agent', 'push')).code).toBe(0);
});

test('a server with values is removed only if that is surely what the file means', async () => {
  const { brainbase, run, read, edit, own } = await pulled();
  const without = (name: string) => (text: string) => text.replace(new RegExp(`  - name: ${name}.*\n(    .*\n)*`), '');
  const clean = read();
  // A rename onto a name that the agent already has.
  edit((text) => without('crm')(text).replace('name: tickets', 'name: crm'));
  expect((await run('agent', 'push')).stderr).toContain('tickets headers.X-Queue');

  edit(() => without('tickets')(clean));
  const rotated = { name: 'tickets', url: 'https://mcp.example.com/escalations', headers: { 'X-Queue': 'new' } };
  await brainbase.updateAgent({ agent_id, mcp_servers: [rotated, { name: 'crm', is_enabled: false }] });
  expect((await run('agent', 'push', '--force')).stderr).toContain('tickets headers.X-Queue');

  await run('agent', 'pull', '--force');
  edit(without('tickets'));
  expect((await run('agent', 'push')).code).toBe(0);
  expect(await own()).toMatchObject([{ name: 'crm' }]);
});

test('a long number is pushed as it was typed, and again after the file was rewritten', async () => {
  const { url, run, edit } = await pulled();
  edit((text) => addNotes(text).replace('PORT: 0800', 'ID: 1234567890123456789, V: 1.10'));
  for (const _ of [1, 2]) await run('agent', 'push');
  const { servers } = await clientsOf(url).brainbaseAs('bbpat_demo_agent_202').getManifest({ agent_id });
  expect(servers.find(({ name }) => name === 'notes').env).toEqual({ ID: '1234567890123456789', V: '1.10' });
});
