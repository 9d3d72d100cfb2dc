import { expect, test } from 'vitest';
import { demoId, orchestration_id } from '../../test/support/servers.ts';
import { collectAnswer, createSandbox, sweepFaults } from '../index.ts';
import { answerText, appClients, documentId, found, ignore, plainClient, retrying, tolerating } from './test/jobs.ts';

const limit = 4;
const rethrow = (error) => Promise.reject(error);
const titlesOf = (documents) => documents.map(({ title }) => title);

/** Reads pages until one is short. `next` gives the offset that follows a page. */
async function readPages({ brainfish }, next = (offset, page) => offset + page.length, onError = rethrow) {
  const documents = [];
  for (let offset = 0; ; ) {
    const query = { limit, offset, sort: 'title' };
    const { data } = await brainfish.listDocuments(query).catch(onError);
    documents.push(...data);
    if (data.length < limit) return documents;
    offset = await next(offset, data);
  }
}

async function eachOfThree({ brainfish }, onError) {
  const { data } = await brainfish.listDocuments({ limit: 3 });
  const read = await Promise.all(data.map(({ id }) => brainfish.getDocument({ id }).catch(onError)));
  return read.flatMap((each) => each?.data.title ?? []);
}

const sound = {
  'reads every page': async (sandbox) => titlesOf(await readPages(sandbox)),
  'stops after two pages': async ({ brainfish }) => [
    await brainfish.listDocuments({ limit: 2 }),
    await brainfish.listDocuments({ limit: 2, offset: 2 }),
  ],
  'jumps to the last page': async ({ brainfish }) => {
    const { pagination } = await brainfish.listDocuments({ limit: 1 });
    return brainfish.listDocuments({ limit: 1, offset: pagination.total - 1 });
  },
  'deletes as it pages, and allows for that': (sandbox) =>
    readPages(sandbox, async (offset, page) => {
      await sandbox.brainfish.deleteDocument({ id: page.at(-1).id }).catch(tolerating(404));
      return offset + page.length - 1;
    }).then(ignore),
  'looks one item ahead, and stops early': async ({ brainfish }) => {
    for (const offset of [0, limit]) await brainfish.listDocuments({ limit: limit + 1, offset });
  },
  'leaves out the newest': async ({ brainfish }) => {
    for (const offset of [1, 16]) await brainfish.listDocuments({ limit: 15, offset });
  },
  'has a flag for its failure, among data that has both values of a flag': ({ brainfish }) =>
    brainfish.listDocuments({}).then(
      ({ data }) => ({ ok: true, data }),
      () => ({ ok: false, data: [] }),
    ),
  'gives null for a failure': ({ brainfish }) => brainfish.getDocument({ id: documentId }).catch(() => null),
  'gives the status': ({ brainfish }) =>
    brainfish.listCollections({}).then(
      (body) => ({ status: 200, body }),
      ({ status = 599 }) => ({ status }),
    ),
  'lists the ids that failed': async (sandbox) => {
    const failed = [];
    return { done: await eachOfThree(sandbox, () => void failed.push(documentId)), failed };
  },
  'does without a second document': async ({ brainfish }) => [
    (await brainfish.getDocument({ id: documentId })).data.title,
    ...(await brainfish.getDocument({ id: demoId(602) }).then(
      ({ data }) => [data.title],
      () => [],
    )),
  ],
  'leaves out an item that is not found': (sandbox) => eachOfThree(sandbox, tolerating(404)),
  'counts the items that failed': async (sandbox) => {
    let failed = 0;
    const titles = await eachOfThree(sandbox, () => void failed++);
    return `${titles.join('\n')}\n${failed} failed`;
  },
  'says that its search failed': ({ brainfish }) =>
    brainfish.searchDocuments({ query: 'password' }).then(
      ({ data }) => titlesOf(data),
      () => 'Try again',
    ),
  'does without a read that only adds to its result': async ({ brainfish }) => ({
    title: (await brainfish.getDocument({ id: documentId })).data.title,
    related: titlesOf((await brainfish.searchDocuments({ query: 'password' }).catch(ignore))?.data ?? []),
  }),
  'retries, and returns how long that took': async ({ fetch }) => {
    const start = performance.now();
    return [await retrying(() => plainClient(fetch)('GET', '/collections')), performance.now() - start];
  },
  "reads an answer with the SDK's reader": (sandbox) =>
    collectAnswer(appClients(sandbox).brainfish.generateUserAnswer({ query: 'How do I reset my password?' })),
  'returns what JSON cannot hold': ({ brainfish }) => brainfish.listCollections({}).then(() => 1n),
};

test.each(Object.entries(sound))('no finding for a job that %s', async (_what, job) => {
  expect(await found(job)).toEqual([]);
});

const noPage = () => ({ data: [] });
const faulty = {
  'takes a failed page for the last': [
    async (sandbox) => titlesOf(await readPages(sandbox, undefined, noPage)),
    'listDocuments',
  ],
  'only counts its pages, and takes a failed one for the last': [
    async (sandbox) => ({ count: (await readPages(sandbox, undefined, noPage)).length }),
    'listDocuments',
  ],
  'takes a failed search for no results': [
    async ({ brainfish }) => titlesOf((await brainfish.searchDocuments({ query: 'password' }).catch(noPage)).data),
    'searchDocuments',
  ],
  'leaves out an item that failed': [async (sandbox) => new Set(await eachOfThree(sandbox, ignore)), 'getDocument'],
  'returns an answer that has no end': [(sandbox) => answerText(sandbox, { needsEnd: false }), 'generateUserAnswer'],
  'takes each chunk of a stream for whole events': [
    (sandbox) => answerText(sandbox, { joinsChunks: false }),
    'generateUserAnswer',
  ],
  'is one item off in its offsets': [(sandbox) => readPages(sandbox, (offset) => offset + limit + 1), 'listDocuments'],
  'asks for the total, and is then one item off': [
    async (sandbox) => {
      await sandbox.brainfish.listDocuments({ limit: 1, sort: 'title' });
      await readPages(sandbox, (offset) => offset + limit + 1);
    },
    'listDocuments',
  ],
  'sends the number of the page as its offset': [
    ({ brainfish }) => Promise.all([0, 1, 2].map((offset) => brainfish.listDocuments({ limit, offset }))),
    'listDocuments',
  ],
  'deletes as it pages': [
    (sandbox) =>
      readPages(sandbox, async (offset, page) => {
        await sandbox.brainfish.deleteDocument({ id: page.at(-1).id });
        return offset + page.length;
      }),
    'listDocuments',
  ],
};

test.each(Object.entries(faulty))('a partial result from a job that %s', async (_what, [job, operationId]) => {
  expect(await found(job)).toEqual([`partial-result ${operationId}`]);
});

test('the line for an answer that ends early repeats it', async () => {
  const job = (sandbox) => answerText(sandbox, { needsEnd: false });
  const { findings } = await sweepFaults(job);
  expect(findings).toMatchObject([{ count: 2, fault: { name: 'stream closed with no end' } }]);
  await using sandbox = await createSandbox();
  await new Function('sandbox', `return (async () => { ${findings[0].repeat} })()`)(sandbox);
  expect(await job(sandbox)).toBe('TheAnswerSoFar');
});

test('a token in the message of an error, or of its cause, is one leak, and is not shown', async () => {
  const result = await sweepFaults(async ({ fetch }) => {
    for (const path of ['/collections', '/catalogs']) {
      await plainClient(fetch)('GET', path).catch(() => {
        throw new Error('The sync failed', { cause: new Error('Sent Bearer bf_api_demo') });
      });
    }
  });
  expect(result.findings).toMatchObject([{ side: 'client', kind: 'leak', operationId: 'listCollections' }]);
  expect(JSON.stringify(result)).not.toContain('bf_api');
});

test('a token is a leak even if the job also puts it in a server', async () => {
  const server = { orchestration_id, name: 'crm', headers: { Authorization: 'Bearer bf_api_demo' } };
  const job = async ({ brainbase, brainfish }) => {
    await brainbase.updateMcpServer(server);
    await brainfish.validateToken().catch(() => Promise.reject(new Error('Sent bf_api_demo')));
  };
  expect(await found(job)).toEqual(['leak validateToken']);
});

test('a secret that the job was storing is a leak too', async () => {
  const set = { WIKI_TOKEN: 'a long private value' };
  const job = ({ brainbase }) =>
    brainbase.updateSecrets({ orchestration_id, set }).catch(() => {
      throw new Error(`Could not store ${JSON.stringify(set)}`);
    });
  expect(await found(job)).toEqual(['leak updateSecrets']);
});

test.each([
  ['an id', orchestration_id, { is_enabled: true }, []],
  ['an address', 'https://crm.example.com', { url: 'https://crm.example.com/mcp' }, []],
  ['a header', 'a-long-private-value', { headers: { Key: 'a-long-private-value' } }, ['leak updateSecrets']],
  ['a query', 'a-long-private-value', { url: 'https://a.example/?key=a-long-private-value' }, ['leak updateSecrets']],
  ['an address with a package', 'https://a.example/@acme/crm@1', { url: 'https://a.example/@acme/crm@1' }, []],
  ['an address with a port', 'https://a.example:8443/@acme', { url: 'https://a.example:8443/@acme' }, []],
  ...['https://private@a.example/', 'https://me:a/private/@a.example/', 'me:private@a.example/'].map((url) => [
    url,
    url,
    { url },
    ['leak updateSecrets'],
  ]),
  [
    'a URL with a key',
    'https://a.example/?key=private',
    { url: 'https://a.example/?key=private' },
    ['leak updateSecrets'],
  ],
])('a stored secret that the job also sends as %s', async (_what, value, fields, findings) => {
  const job = async ({ brainbase }) => {
    await brainbase.updateSecrets({ orchestration_id, set: { CRM: value } });
    await brainbase.updateMcpServer({ orchestration_id, name: 'crm', ...fields }).catch(({ status }) => {
      // The API always refuses a URL with a user, and the job must pass its run with no fault.
      if (status !== 400 || !/private\/?@/.test(value)) throw new Error(`Could not use ${value}`);
    });
  };
  expect(await found(job)).toEqual(findings);
});
