import { expect, test } from 'vitest';
import { demoId, orchestration_id } from '../../test/support/servers.ts';
import { applyMcpServers, demoSeed, faultsFor, sweepFaults, syncCatalog } from '../index.ts';
import {
  answerText,
  appClients,
  collectionId,
  found,
  documentId as id,
  ignore,
  mayPass,
  plainClient,
  random,
  retrying,
  sleep,
  tolerating,
} from './test/jobs.ts';

const file = (name) => ({ url: `https://example.com/${name}`, title: name, content: `About ${name}` });
const server = (name) => ({ orchestration_id, name, command: 'run' });
const footer = '\nWrite to us for help.';
const ifLost = (step) => (error) => (error.status === undefined ? step() : Promise.reject(error));

const sound = {
  'appends again only if its text is missing': async (sandbox) => {
    const call = plainClient(sandbox.fetch);
    await retrying(async () => {
      const { text } = await call('GET', `/documents/${id}`);
      if (!text.includes(footer)) await call('PUT', `/documents/${id}`, { text: text + footer });
    });
  },
  'writes times and random titles': async ({ brainfish }) => {
    const { data } = await brainfish.createDocument({ collectionId, title: random() });
    await retrying(() =>
      brainfish.updateDocument({ id: data.id, text: `${random()} at ${Date.now()}` }).catch(withWait),
    );
  },
  'makes its calls in parallel': (sandbox) => {
    const { brainfish } = appClients(sandbox);
    return Promise.all(['A', 'B', 'C'].map((title) => brainfish.createDocument({ collectionId, title })));
  },
  'creates twice, and deletes one': async ({ brainfish }) => {
    const create = () => brainfish.createCollection({ name: 'News' });
    await create().catch(ifLost(create));
    const twins = (await brainfish.listCollections({})).data.filter(({ name }) => name === 'News');
    for (const twin of twins.slice(1)) await brainfish.deleteCollection({ id: twin.id });
  },
  'looks before it creates again': async ({ brainfish }) => {
    const name = random();
    const create = () => brainfish.createCollection({ name });
    const isThere = async () => (await brainfish.listCollections({})).data.some((each) => each.name === name);
    await create().catch(ifLost(async () => (await isThere()) || create()));
  },
  'updates after a 409': async ({ brainbase }) => {
    await brainbase.createMcpServer(server('files')).catch(async (error) => {
      tolerating(409)(error);
      await brainbase.updateMcpServer(server('files'));
    });
  },
  'believes a 409, and leaves out what depends on it': async ({ brainfish }) => {
    for (const name of ['one', 'two']) {
      const made = await brainfish.createCatalog({ name, slug: name, source: 'external' }).catch(tolerating(409));
      if (made) await brainfish.syncCatalogContent({ id: made.data.id, files: [file(name)] });
    }
  },
  'believes a 404 on a delete': async ({ brainbase }) => {
    await brainbase.deleteMcpServer({ orchestration_id, name: 'crm' }).catch(tolerating(404));
    await brainbase.createMcpServer(server('crm')).catch(tolerating(409));
  },
  'creates what a read did not find': async ({ brainfish }) => {
    const stored = await brainfish.getDocument({ id }).catch(tolerating(404));
    if (stored) await brainfish.updateDocument({ id, text: 'New' });
    else await brainfish.createDocument({ collectionId, title: 'Reset your password', text: 'New' });
  },
  'creates what an update did not find': async ({ brainfish }) => {
    const updated = await brainfish.updateDocument({ id, text: 'New' }).catch(tolerating(404));
    if (!updated) await brainfish.createDocument({ collectionId, title: 'Reset your password', text: 'New' });
  },
  'believes a 404 on an update, and then a 409 on a create': async ({ brainbase }) => {
    const updated = await brainbase.updateMcpServer(server('crm')).catch(tolerating(404));
    if (!updated) await brainbase.createMcpServer(server('crm')).catch(tolerating(409));
  },
  'reaches the same end by another route': async ({ brainbase }) => {
    const papers = { orchestration_id: demoId(102), name: 'scratch' };
    await brainbase.createMcpServer({ ...papers, command: 'old' });
    const wanted = { ...papers, command: random(), env: { KEY: random() } };
    await brainbase.updateMcpServer(wanted).catch(async () => {
      await brainbase.deleteMcpServer(papers);
      await brainbase.createMcpServer(wanted);
    });
  },
  'loses only a write that changes nothing': ({ brainfish }) =>
    brainfish.updateCollection({ id: collectionId, name: 'Help Center' }).catch(ignore),
  'stores a note of its failure, and throws': ({ brainfish }) =>
    brainfish.createDocument({ collectionId, title: 'Report' }).catch(async (error) => {
      await brainfish.createDocument({ collectionId, title: 'The report failed' });
      throw error;
    }),
  'does without an optional read': async ({ brainfish }) => {
    await brainfish.validateToken({}).catch(ignore);
    await brainfish.generateArticleSuggestion({ content: 'Refunds take five days.' }).catch(tolerating(409));
  },
  'asks again when a stream is cut': async (sandbox) => {
    const text = await retrying(() => answerText(sandbox));
    await sandbox.brainfish.updateDocument({ id, text });
  },
  'syncs a draft of its files, and then the files': async ({ brainfish }) => {
    const { data } = await brainfish.createCatalog({ name: 'Manuals', source: 'external' });
    for (const content of ['Draft', 'Final']) {
      await brainfish.syncCatalogContent({ id: data.id, files: [{ ...file('a'), content }] });
    }
  },
  'syncs two files, and then only one': async ({ brainfish }) => {
    for (const names of [['a', 'b'], ['a']])
      await brainfish.syncCatalogContent({ id: demoId(701), files: names.map(file) });
  },
  'has faults and resets of its own': async (sandbox) => {
    await sandbox.brainfish.createCollection({ name: 'Undone' }).catch(ignore);
    await sandbox.reset();
    await sandbox.fail({ operationId: 'updateDocument', status: 500, times: 1 });
    await appClients(sandbox).brainfish.updateDocument({ id, text: 'New' });
  },
  'arranges its data with an operation that the vendor lacks': async (sandbox) => {
    await sandbox.brainbase.getCaller({});
    await appClients(sandbox).brainfish.listCollections({});
  },
};

function withWait(error) {
  throw Object.assign(error, { waitMs: error.status === 429 ? 1000 : 0 });
}

test.each(Object.entries(sound))('no finding for a job that %s', async (_what, job) => {
  const { findings, leftOut } = await sweepFaults(job);
  expect({ findings, leftOut }).toEqual({ findings: [], leftOut: [] });
});

const faulty = {
  'appends again after a lost answer': [
    ({ fetch }) => {
      const call = plainClient(fetch);
      return retrying(async () => {
        const { text } = await call('GET', `/documents/${id}`);
        await call('PUT', `/documents/${id}`, { text: text + footer });
      });
    },
    'duplicate-write updateDocument',
  ],
  'retries a create with a new random title': [
    ({ fetch }) => retrying(() => plainClient(fetch)('POST', '/documents', { collectionId, title: random() })),
    'duplicate-write createDocument',
  ],
  'retries a create after a 5xx, though not after a lost connection': [
    ({ fetch }) => {
      const create = () => plainClient(fetch)('POST', '/collections', { name: 'News' });
      return create().catch((error) => (error.status >= 500 ? create() : Promise.reject(error)));
    },
    'duplicate-write createCollection',
  ],
  'starts all over, and then throws': [
    async ({ brainfish }) => {
      const create = () => brainfish.createCollection({ name: 'News' });
      await create();
      await brainfish.listCatalogs({}).catch(async (error) => {
        await create();
        throw error;
      });
    },
    'duplicate-write createCollection',
  ],
  'takes a failed list for an empty one, and creates': [
    async ({ brainfish }) => {
      const { data } = await brainfish.listCollections({}).catch(() => ({ data: [] }));
      if (!data.some(({ name }) => name === 'Billing')) await brainfish.createCollection({ name: 'Billing' });
    },
    'duplicate-write createCollection',
  ],
  'takes a failed read for nothing to do': [
    async ({ brainfish }) => {
      if (await brainfish.getDocument({ id }).catch(ignore)) await brainfish.deleteDocument({ id });
    },
    'lost-write deleteDocument',
  ],
  'syncs half of a list whose page failed': [
    async ({ brainfish }) => {
      const { data: catalog } = await brainfish.createCatalog({ name: 'Titles', source: 'external' });
      const first = await brainfish.listDocuments({ limit: 2 });
      const second = await brainfish.listDocuments({ limit: 2, offset: 2 }).catch(() => ({ data: [] }));
      await brainfish.syncCatalogContent({
        id: catalog.id,
        files: [...first.data, ...second.data].map((d) => file(d.id)),
      });
    },
    'lost-write syncCatalogContent',
  ],
  'appends to a text that it failed to read': [
    async ({ brainfish }) => {
      const stored = await brainfish.getDocument({ id }).catch(ignore);
      await brainfish.updateDocument({ id, text: `${stored?.data.text ?? ''}\n\nOne more line.` });
    },
    'lost-write updateDocument',
  ],
  'stores an answer whose stream was cut': [
    async (sandbox) =>
      sandbox.brainfish.updateDocument({ id, text: await answerText(sandbox, { onCut: ignore, needsEnd: false }) }),
    'lost-write updateDocument',
  ],
  'syncs its files in batches': [
    async ({ brainfish }) => {
      const { data } = await brainfish.createCatalog({ name: 'Manuals', source: 'external' });
      for (const name of ['a', 'b']) await brainfish.syncCatalogContent({ id: data.id, files: [file(name)] });
    },
    'lost-write syncCatalogContent',
  ],
  'swallows the failure of an update with a time in it': [
    ({ brainfish }) => brainfish.updateDocument({ id, text: `At ${performance.now()}` }).catch(ignore),
    'lost-write updateDocument',
  ],
  'swallows the failure of a new secret value': [
    async ({ brainbase }) => {
      await brainbase.createMcpServer({ ...server('files'), env: { KEY: 'old' } });
      await brainbase.updateMcpServer({ ...server('files'), env: { KEY: 'new' } }).catch(ignore);
    },
    'lost-write updateMcpServer',
  ],
  'settles its parallel writes, and looks at none': [
    ({ brainfish }) => Promise.allSettled([1, 2].map(() => brainfish.createCollection({ name: random() }))),
    'lost-write createCollection',
  ],
  'leaves its loop at a 409': [
    async ({ brainbase }) => {
      const createAll = async () => {
        for (const name of ['one', 'two']) await brainbase.createMcpServer(server(name));
      };
      await createAll().catch(tolerating(409));
    },
    'lost-write createMcpServer',
  ],
  'is silent when it runs out of attempts': [
    ({ fetch }) =>
      retrying(() => plainClient(fetch)('PUT', `/documents/${id}`, { text: 'New' })).catch((error) => {
        if (!mayPass(error)) throw error;
      }),
    'lost-write updateDocument',
  ],
  'does not await its write': [
    ({ brainfish }) =>
      void sleep(20)
        .then(() => brainfish.deleteDocument({ id }))
        .catch(ignore),
    'lost-write deleteDocument',
  ],
  'swallows a failure between resets, and closes its sandbox': [
    async (sandbox) => {
      await sandbox.reset();
      await sandbox.clearFaults();
      await sandbox.brainfish.deleteDocument({ id }).catch(ignore);
      await sandbox.reset();
      await sandbox.close();
    },
    'lost-write deleteDocument',
  ],
};

test.each(Object.entries(faulty))('a finding for a job that %s', async (_what, [job, finding]) => {
  expect(await found(job)).toEqual([finding]);
});

test("a call that says it is set-up meets no fault, and one on the sandbox's own client does", async () => {
  const { findings } = await sweepFaults(async (sandbox) => {
    const headers = { authorization: 'Bearer bf_api_demo', 'brainkit-set-up': 'true' };
    await sandbox.fetch(`/v1/documents/${id}`, { method: 'DELETE', headers });
    await appClients(sandbox).brainfish.listCatalogs({});
    await sandbox.brainfish.deleteDocument({ id: demoId(699) }).catch(ignore);
  });
  expect(findings).toMatchObject([{ kind: 'lost-write', operationId: 'deleteDocument', fault: { skip: 1 } }]);
});

test('of many like calls a few are tried, and the rest are counted', async () => {
  const { findings, leftOut, runs } = await sweepFaults(async ({ brainfish }) => {
    for (let number = 1; number <= 20; number++) {
      const created = brainfish.createCollection({ name: `Part ${number}` });
      await (number === 20 ? created.catch(ignore) : created);
    }
  });
  expect(findings).toMatchObject([{ kind: 'lost-write', fault: { skip: 19 } }]);
  expect(leftOut).toMatchObject([{ operationId: 'createCollection', count: 16 }]);
  // Three runs have no fault, and one confirms the finding. A create also meets a gateway's 502 after its write.
  expect(runs).toBe(4 + 4 * (faultsFor('createCollection').length + 1));
});

test.each([
  ['a new catalog', 'Manuals'],
  ['a catalog that is there', 'Product updates'],
])('syncCatalog gets no finding on %s', async (_what, name) => {
  const { source } = demoSeed().teams[0].catalogs[0];
  const input = { name, source, files: ['a', 'b', 'c'].map(file) };
  const { findings, warnings, leftOut } = await sweepFaults((sandbox) =>
    syncCatalog(appClients(sandbox).brainfish, input),
  );
  expect({ findings, warnings, leftOut }).toEqual({ findings: [], warnings: [], leftOut: [] });
});

test('applyMcpServers gets no finding as it creates, updates and removes', async () => {
  const servers = [
    { name: 'tickets', command: 'tickets', env: { KEY: 'new' } },
    { name: 'files', command: 'files', env: { KEY: 'value' } },
  ];
  const { findings, warnings, leftOut } = await sweepFaults(async (sandbox) => {
    const applied = await applyMcpServers(appClients(sandbox).brainbase, { orchestration_id, servers, prune: true });
    expect(applied).toMatchObject({ created: ['files'], updated: ['tickets'], removed: ['crm', 'search-index'] });
  });
  expect({ findings, warnings, leftOut }).toEqual({ findings: [], warnings: [], leftOut: [] });
});
