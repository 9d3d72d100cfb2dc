import { EventEmitter, on, once } from 'node:events';
import https from 'node:https';
import { setTimeout as nodeSleep } from 'node:timers/promises';
import { setupServer } from 'msw/node';
import { afterAll, describe, expect, test } from 'vitest';
import { createSandbox, sweepFaults } from '../index.ts';
import { sandboxHandlers } from '../msw.ts';
import {
  appClients,
  brief,
  documentId,
  found,
  ignore,
  mayPass,
  never,
  plainClient,
  retrying,
  sleep,
} from './test/jobs.ts';

const list = ({ fetch }) => plainClient(fetch)('GET', '/collections');

async function forEver(step, wait) {
  for (;;) {
    try {
      return await step();
    } catch (error) {
      if (!mayPass(error)) throw error;
      await wait(error);
    }
  }
}

describe('retries', () => {
  test('one that is too early and one that cannot help are found, and their lines repeat them', async () => {
    const job = (sandbox) => list(sandbox).catch(() => sleep(300).then(() => list(sandbox)));
    const result = await sweepFaults(job);
    expect(brief(result).sort()).toEqual(['early-retry listCollections', 'pointless-retry listCollections']);
    for (const { kind, repeat } of result.findings) {
      await using sandbox = await createSandbox();
      await new Function('sandbox', `return (async () => { ${repeat} })()`)(sandbox);
      await job(sandbox);
      expect((await sandbox.report()).findings).toMatchObject([{ kind }]);
    }
  });

  test("they are found on the sandbox's own client too", async () => {
    const job = ({ brainfish }) => brainfish.listCollections({}).catch(() => brainfish.listCollections({}));
    expect((await found(job)).sort()).toEqual(['early-retry listCollections', 'pointless-retry listCollections']);
  });

  test('one that is too early only now and then is found', async () => {
    let refusals = 0;
    const job = (sandbox) =>
      list(sandbox).catch(async (error) => {
        if (error.status !== 429) throw error;
        await sleep(refusals++ === 0 ? 10 : error.waitMs);
        await list(sandbox);
      });
    expect(await found(job)).toEqual(['early-retry listCollections']);
  });

  test('a mistake that needs no fault is reported once', async () => {
    const { findings } = await sweepFaults(({ fetch }) => plainClient(fetch)('GET', '/collections?limt=5'));
    expect(findings).toMatchObject([{ kind: 'unknown-field', field: 'limt', fault: null }]);
  });
});

describe('waits', () => {
  test('a long back-off is skipped, and the job sees that time pass', async () => {
    const seen = [];
    const job = (sandbox) =>
      list(sandbox).catch(async (error) => {
        const readings = () => [Date.now(), Date.parse(new Date().toISOString()), performance.now()];
        const before = readings();
        await sleep(450_000);
        seen.push(...readings().map((reading, index) => reading - before[index]));
        throw error;
      });
    expect(await found(job, { timeoutMs: 600_000 })).toEqual([]);
    expect(seen).toHaveLength(8 * 3);
    expect(Math.min(...seen)).toBeGreaterThanOrEqual(449_990);
  });

  test.each([
    ['the global timer', sleep],
    ["Node's own timer", nodeSleep],
  ])('a wait that the server asked for is no hang, on %s', async (_timer, wait) => {
    const job = (sandbox) =>
      list(sandbox).catch((error) =>
        error.waitMs ? wait(error.waitMs).then(() => list(sandbox)) : Promise.reject(error),
      );
    expect(await found(job, { timeoutMs: 900 })).toEqual([]);
  });

  test('nor is it when the job waits out every 503', async () => {
    const job = async ({ fetch }) => {
      for (;;) {
        const { headers } = await fetch('/v2/agents', { headers: { authorization: 'Bearer session_demo' } });
        if (!headers.has('retry-after')) return;
        await sleep(Number(headers.get('retry-after')) * 1000);
      }
    };
    expect(await sweepFaults(job)).toMatchObject({ findings: [], leftOut: [] });
  });

  test('a long back-off that ends is no hang', async () => {
    expect(await sweepFaults((sandbox) => retrying(() => list(sandbox), 11))).toMatchObject({
      findings: [],
      leftOut: [],
    });
  });

  test('a time limit of the job that a skip sets off gives no finding', async () => {
    const job = async ({ brainfish }) => {
      await brainfish.validateToken({}).catch(ignore);
      const limit = new AbortController();
      const timer = setTimeout(() => limit.abort(), 2000);
      await nodeSleep(150);
      clearTimeout(timer);
      if (!limit.signal.aborted) await brainfish.deleteDocument({ id: documentId });
    };
    expect(await found(job)).toEqual([]);
  });

  test('waiting for a rate limit to end is no hang', async () => {
    const job = async (sandbox) => {
      await sandbox.settings({ rateLimit: 1 });
      const { brainfish } = appClients(sandbox);
      await brainfish.listCollections({});
      await brainfish.listCatalogs({});
    };
    expect(await found(job)).toEqual([]);
  });

  test('runs side by side find the same', async () => {
    const job = ({ fetch }) => retrying(() => plainClient(fetch)('POST', '/collections', { name: 'News' }));
    const [alone, together] = await Promise.all([sweepFaults(job), sweepFaults(job, { concurrency: 4 })]);
    expect(brief(alone)).toEqual(['duplicate-write createCollection']);
    expect(together.findings).toEqual(alone.findings);
  });
});

describe('hangs', () => {
  test('a promise that never settles is one, and ends the trials of its operation', async () => {
    const result = await sweepFaults((sandbox) => list(sandbox).catch(never), { timeoutMs: 1000 });
    expect(brief(result)).toEqual(['hang listCollections']);
    expect(result.leftOut).toMatchObject([{ operationId: 'listCollections', count: 7 }]);
  });

  test.each([
    ['a fixed wait', ({ waitMs }) => sleep(waitMs || 1000)],
    ['no wait', ({ waitMs }) => waitMs && sleep(waitMs)],
  ])('so is a retry without end, with %s', async (_wait, wait) => {
    const { findings } = await sweepFaults((sandbox) => forEver(() => list(sandbox), wait));
    const repeat = "await sandbox.fail({ operationId: 'listCollections', status: 500, code: 'internal_error' });";
    expect(findings).toMatchObject([{ kind: 'hang', repeat }]);
  });

  test('a loop that never lets a timer run is stopped', async () => {
    let calls = 0;
    const job = async (sandbox) => {
      for (; ; calls++) await list(sandbox).catch(ignore);
    };
    expect(await found(job, { timeoutMs: 500 })).toEqual(['hang listCollections']);
    const callsAtEnd = calls;
    await sleep(50);
    expect(calls).toBe(callsAtEnd);
  });
});

test('a rejection that a fault leaves unhandled is noted, and does not end the process', async () => {
  const result = await sweepFaults(({ brainfish }) => void brainfish.deleteDocument({ id: documentId }));
  expect(brief(result)).toEqual(['lost-write deleteDocument']);
  expect(result.leftOut).toMatchObject([{ operationId: 'deleteDocument', reason: expect.stringMatching(/unhandled/) }]);
});

test('any other unhandled rejection still reaches its listener', async () => {
  const heard = new Set();
  const listener = (reason) => heard.add(reason);
  process.on('unhandledRejection', listener);
  const sweeping = sweepFaults(list);
  void Promise.reject('not from the job');
  await sweeping.finally(() => process.off('unhandledRejection', listener));
  expect([...heard]).toEqual(['not from the job']);
});

describe('through MSW', () => {
  const server = setupServer();
  server.listen({ onUnhandledRequest: 'error' });
  afterAll(() => server.close());

  /** As axios calls in Node. */
  const httpFetch = (url, { method, headers, body }) =>
    new Promise((resolve, reject) => {
      const sent = https.request(url, { method, headers }, async (response) => {
        const init = { status: response.statusCode, headers: response.headers };
        resolve(new Response(Buffer.concat(await response.toArray()), init));
      });
      sent.on('error', reject).end(body);
    });
  const call = plainClient((...args) => fetch(...args));
  const throughMsw = (job) => (sandbox) => {
    server.resetHandlers(...sandboxHandlers(sandbox));
    return job();
  };

  test.each([
    ['fetch', call],
    ['node:https', plainClient(httpFetch)],
  ])('a job on %s is swept', async (_client, send) => {
    const job = throughMsw(() => retrying(() => send('POST', '/collections', { name: 'News' })));
    expect(await found(job)).toEqual(['duplicate-write createCollection']);
  });

  test('a worker that the first run starts serves the later ones', async () => {
    const inbox = new EventEmitter();
    const work = async () => {
      for await (const [resolve] of on(inbox, 'task')) resolve(call('POST', '/collections', { name: 'News' }));
    };
    const workers = [];
    const job = throughMsw(() => {
      workers[0] ??= work();
      return new Promise((resolve) => inbox.emit('task', resolve)).catch(ignore);
    });
    expect(await found(job)).toEqual(['lost-write createCollection']);
  });

  test('what a job leaves running does not reach a later run, even from the first', async () => {
    const starts = new EventEmitter();
    const stragglers = [];
    const job = throughMsw(async () => {
      starts.emit('start');
      await Promise.all(stragglers);
      const create = () => call('POST', '/collections', { name: 'Billing' });
      const straggler = once(starts, 'start').then(create);
      stragglers.push(straggler.then(() => 'stored').catch(() => 'refused'));
      await call('GET', '/collections?limit=1');
    });
    expect(await sweepFaults(job)).toMatchObject({ findings: [], runs: 11, leftOut: [] });
    expect(await Promise.all(stragglers.slice(0, -1))).toEqual(Array(10).fill('refused'));
  });
});
