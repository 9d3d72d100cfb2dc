import { Socket } from 'node:net';
import { expect, test } from 'vitest';
import { demoId, orchestration_id } from '../../../test/support/servers.ts';
import { collectAnswer, sweepFaults } from '../../index.ts';
import { collectionId, ignore, plainClient, random, retrying, sleep } from '../test/jobs.ts';

const headers = { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' };
const limited = (fetch) => (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(15_000) });
const tickets = { orchestration_id, name: 'tickets' };
const papers = { orchestration_id: demoId(102), name: 'papers' };
const wiki = { orchestration_id, name: 'wiki', url: 'https://mcp.example.com/wiki' };
const query = 'How do I reset my password?';

/** Reads an answer to its end. `state` outlasts the attempt. */
async function answer({ fetch }, { stream = true, types = ['content'], state = { text: '' } } = {}) {
  const response = await limited(fetch)('/v1/users/answer', {
    method: 'POST',
    headers,
    body: JSON.stringify({ query }),
  });
  if (!response.ok) throw Object.assign(new Error('No answer'), { status: 400 });
  const decoder = new TextDecoder();
  let lines = '';
  for await (const chunk of response.body) lines += decoder.decode(chunk, { stream });
  const events = lines.match(/(?<=^data: ).*/gm).map((line) => JSON.parse(line));
  for (const { type, content } of events) if (types.includes(type)) state.text += content;
  if (!events.at(-1).complete) throw new Error('The answer ended early');
  return state.text;
}

/** Waits out one 429, for as long as `waitIn` reads from its headers. */
const waitingBy =
  (waitIn) =>
  async ({ fetch }) => {
    const call = () => limited(fetch)('/v1/auth/validate', { method: 'POST', headers });
    let response = await call();
    if (response.status === 429) response = await sleep(waitIn(response.headers)).then(call);
    if (!response.ok) throw new Error('Refused');
  };

const mistaken = {
  'no-time-limit listCollections': [
    ({ fetch }) => plainClient(fetch)('GET', '/collections?limit=1'),
    async ({ fetch, brainfish }) => {
      await brainfish.validateToken();
      await plainClient(fetch)('GET', '/collections?limit=1');
    },
  ],
  'first-page-only listDocuments': [
    async ({ brainfish }) => (await brainfish.listDocuments({})).data.map(({ id }) => id),
    async ({ brainfish }) => (await brainfish.listDocuments({ limit: 100, offset: 0 })).data.length,
  ],
  'first-page-only listCollections': [
    async ({ brainfish }) => {
      const billing = (await brainfish.listCollections({})).data.find(({ name }) => name === 'Billing');
      if (!billing) throw new Error('No such collection');
    },
  ],
  'first-page-only searchSessions': [async ({ brainfish }) => (await brainfish.searchSessions({})).data.length],
  'needs-retry-after validateToken': [waitingBy((sent) => sent.get('retry-after') * 1000)],
  'misread-field listDocuments': [
    async ({ brainfish }) => (await brainfish.listDocuments({ limit: 1 })).data.map(({ text = '' }) => text),
  ],
  'misread-field listInheritedMcpServers': [
    async ({ brainbase }) => {
      const { enabled, servers } = await brainbase.listInheritedMcpServers({ agent_id: demoId(201) });
      return { enabled, at: new Date(), on: servers.filter(({ isEnabled }) => isEnabled).length };
    },
  ],
  'misread-field generateUserAnswer': [
    async ({ brainfish }) => {
      const ids = [];
      await collectAnswer(brainfish.generateUserAnswer({ query }), (event) => ids.push(!event.conversation_id));
      return ids[0];
    },
  ],
  'misread-field createCollection': [({ brainfish }) => brainfish.createCollection({ name: `Private ${undefined}` })],
  'misread-field createDocument': [
    ({ brainfish }) => brainfish.createDocument({ collectionId, title: 'Private', text: `Title\n${undefined}` }),
  ],
  'misread-field null': [async ({ brainfish }) => (await brainfish.validateToken()).count + 1],
  'misread-stream generateUserAnswer': [
    (sandbox) => answer(sandbox, { stream: false }),
    (sandbox) => answer(sandbox, { types: ['progress', 'content'] }),
    (sandbox) => {
      const state = { text: '' };
      return retrying(() => answer(sandbox, { state }));
    },
  ],
  'misread-error validateToken': [
    async ({ fetch }) => {
      const response = await limited(fetch)('/v1/auth/validate', { method: 'POST', headers });
      const { error } = await response.json();
      if (error) throw new Error(error);
    },
  ],
  'misread-error createCollection': [
    async ({ fetch, brainfish }) => {
      await brainfish.validateToken();
      const readOnly = { ...headers, authorization: 'Bearer bf_api_demo_readonly' };
      await limited(fetch)('/v1/collections', { method: 'POST', headers: readOnly, body: '{"name":"Private"}' });
    },
  ],
  'ignored-switch listMcpServers': [
    async ({ brainbase }) => (await brainbase.listMcpServers({ orchestration_id })).servers.map(({ name }) => name),
    async ({ brainbase }) => {
      const { servers } = await brainbase.listMcpServers({ orchestration_id });
      if (servers.length === 0) await brainbase.updateSecrets({ orchestration_id, remove: ['TICKETS_TOKEN'] });
    },
  ],
  'lost-data updateMcpServer': [
    ({ brainbase }) => brainbase.updateMcpServer({ ...tickets, headers: { Private: 'eu' } }),
  ],
  'lost-data updateAgent': [
    ({ brainbase }) => brainbase.updateAgent({ agent_id: demoId(202), mcp_servers: [{ name: 'wiki', url: wiki.url }] }),
  ],
  'lost-data updateOrchestration': [
    ({ brainbase }) => brainbase.updateOrchestration({ orchestration_id, members: [demoId(204)] }),
  ],
  'lost-data deleteMcpServer': [
    async ({ brainbase }) => {
      await brainbase.deleteMcpServer(papers);
      await brainbase.createMcpServer({ ...papers, name: 'library', url: 'https://mcp.example.com/papers' });
    },
  ],
  'no-effect updateMcpServer': [({ brainbase }) => brainbase.updateMcpServer({ ...tickets, headers: {} })],
  'bad-secret createMcpServer': ['demo-tickets-secret', 'TICKETS_TOKEN', '$TICKETS_TOKEN'].map(
    (value) =>
      ({ brainbase }) =>
        brainbase.createMcpServer({ ...wiki, headers: { Private: `Bearer ${value}` } }),
  ),
  'bad-secret updateSecrets': [
    ({ brainbase }) => brainbase.updateSecrets({ orchestration_id, remove: ['TICKETS_TOKEN'] }),
    async ({ brainbase }) => {
      await brainbase.updateSecrets({ orchestration_id, remove: ['TICKETS_TOKEN'] });
      await brainbase.updateSecrets({ orchestration_id, set: { TICKETS_TOKEN: 'Private value' } });
    },
  ],
};

const sound = {
  'limits a call with a signal': ({ fetch }) => plainClient(limited(fetch))('GET', '/collections?limit=1'),
  'limits a call with a timer': ({ fetch }) => {
    const timer = setTimeout(ignore, 15_000).unref();
    return plainClient(fetch)('GET', '/collections?limit=1').finally(() => clearTimeout(timer));
  },
  'limits a call on its socket': ({ fetch }) => {
    const socket = new Socket().setTimeout(15_000);
    return plainClient(fetch)('GET', '/collections?limit=1').finally(() => socket.destroy());
  },
  'pages until it finds a name': async ({ brainfish }) => {
    for await (const { name, id } of brainfish.listCollections.all({})) if (name === 'Billing') return id;
  },
  'pages until it finds an id': async ({ brainfish }) => {
    for await (const { id, name } of brainfish.listCollections.all({})) if (id === collectionId) return name;
  },
  'refuses a list of more than a page': async ({ brainfish }) => {
    const { data, pagination } = await brainfish.listCollections({});
    if (pagination.total > data.length) throw new Error('Too many collections');
    if (!data.some(({ name }) => name === 'Billing')) throw new Error('No such collection');
  },
  'says that there is more': async ({ brainfish }) => {
    const { data, pagination } = await brainfish.listDocuments({});
    return { count: data.length, hasMore: pagination.total > data.length };
  },
  'passes a response on whole': ({ brainbase }) => brainbase.getOrchestration({ orchestration_id }),
  'throws a TypeError of its own': async ({ fetch }) => {
    const { ok, status } = await limited(fetch)('/v1/auth/validate', { method: 'POST', headers });
    if (!ok) throw new TypeError(`HTTP ${status}`);
  },
  'keeps a plain word among its secrets': async ({ brainbase }) => {
    await brainbase.updateSecrets({ orchestration_id, set: { QUEUE: 'tickets', MODE: 'server' } });
    await brainbase.updateMcpServer({ ...tickets, is_enabled: false });
  },
  "quotes JavaScript's errors in an article": ({ brainfish }) => {
    const text = "Cannot read properties of undefined\nCannot read property 'id' of undefined";
    return brainfish.createDocument({ collectionId, title: 'Errors', text });
  },
  'asks for the latest five': ({ brainfish }) => brainfish.listDocuments({ limit: 5 }),
  'gives a page with the total': async ({ brainfish }) => {
    const { data, pagination } = await brainfish.listDocuments({});
    return `${data.length} of ${pagination.total}`;
  },
  'waits for the end of the window': waitingBy((sent) => sent.get('x-ratelimit-reset') * 1000 - Date.now()),
  'writes a random title, and returns the time': async ({ brainfish }) => {
    const { data } = await brainfish.createDocument({ collectionId, title: random() });
    return data.createdAt;
  },
  'fetches the text that a list lacks': async ({ brainfish }) => {
    const [{ id, text }] = (await brainfish.listDocuments({ limit: 1 })).data;
    return text ?? (await brainfish.getDocument({ id })).data.text;
  },
  'reads a stream, and starts afresh after a failure': (sandbox) => retrying(() => answer(sandbox)),
  'says that the feature is off': async ({ brainbase }) => {
    const { enabled, servers } = await brainbase.listMcpServers({ orchestration_id });
    return enabled ? servers.length : 'off';
  },
  'adds a header beside the stored one': ({ brainbase }) =>
    brainbase.updateMcpServer({ ...tickets, headers: { Authorization: 'Bearer ${TICKETS_TOKEN}', Region: 'eu' } }),
  'clears the headers, and then removes their secret': async ({ brainbase }) => {
    await brainbase.updateMcpServer({ ...tickets, headers: null });
    await brainbase.updateSecrets({ orchestration_id, remove: ['TICKETS_TOKEN'] });
  },
  'takes one member out and another in': ({ brainbase }) =>
    brainbase.updateOrchestration({ orchestration_id, members: [201, 202, 204].map(demoId) }),
  'makes the replacement first': async ({ brainbase }) => {
    await brainbase.createMcpServer({ ...papers, name: 'library', url: 'https://mcp.example.com/papers' });
    await brainbase.deleteMcpServer(papers);
  },
};

test.each(Object.entries(mistaken).flatMap(([expected, jobs]) => jobs.map((job, index) => [expected, index + 1, job])))(
  'warns of %s, in job %i',
  async (expected, _number, job) => {
    const { warnings } = await sweepFaults(job);
    expect([...new Set(warnings.map(({ kind, operationId }) => `${kind} ${operationId}`))]).toEqual([expected]);
    expect(JSON.stringify(warnings)).not.toMatch(/Private|TICKETS|demo/);
  },
);

test.each(Object.entries(sound))('a job that %s gets no warning', async (_name, job) => {
  expect(await sweepFaults(job)).toMatchObject({ findings: [], warnings: [] });
});

test('a misread field is named, with its real name', async () => {
  const job = async ({ brainfish }) => (await brainfish.getDocument({ id: demoId(601) })).data.collection_id ?? null;
  expect((await sweepFaults(job)).warnings).toEqual([
    {
      kind: 'misread-field',
      operationId: 'getDocument',
      message: 'getDocument has no collection_id in its response, where the job looks for it. It is collectionId',
    },
  ]);
});
