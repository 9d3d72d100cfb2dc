import { Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSandbox, faultsFor, sweepFaults } from '../index.ts';
import { appClients, brief, collectionId, found, ignore, never, plainClient, retrying } from './test/jobs.ts';

test('a sound job gets no finding, after a run for each fault and three with none', async () => {
  const result = await sweepFaults(({ brainfish }) => brainfish.deleteCollection({ id: collectionId }));
  expect(result).toEqual({ findings: [], warnings: [], runs: 3 + faultsFor('deleteCollection').length, leftOut: [] });
});

test('a create that is sent again is found, and its line repeats it', async () => {
  const job = async ({ fetch }) => {
    const call = plainClient(fetch);
    await call('POST', '/collections', { name: 'Private first' });
    await retrying(() => call('POST', '/collections', { name: 'Private second' }));
  };
  const result = await sweepFaults(job);
  expect(result.findings).toEqual([
    {
      side: 'client',
      kind: 'duplicate-write',
      operationId: 'createCollection',
      field: null,
      message:
        'After call 2 of createCollection failed (connection dropped after), createCollection was applied more often than with no fault',
      count: 2,
      fault: { operationId: 'createCollection', name: 'connection dropped after', drop: 'after', skip: 1, times: 1 },
      repeat: "await sandbox.fail({ operationId: 'createCollection', drop: 'after', skip: 1, times: 1 });",
    },
  ]);
  expect(JSON.stringify(result)).not.toMatch(/Private|bf_api/);

  await using sandbox = await createSandbox();
  await new Function('sandbox', `return (async () => { ${result.findings[0].repeat} })()`)(sandbox);
  await job(sandbox);
  const names = (await sandbox.brainfish.listCollections({})).data.map(({ name }) => name);
  expect(names.filter((name) => name.startsWith('Private')).sort()).toEqual([
    'Private first',
    'Private second',
    'Private second',
  ]);
});

test('a swallowed failure is a lost write', async () => {
  const job = ({ brainfish }) => brainfish.createDocument({ collectionId, title: 'A' }).catch(ignore);
  expect(await found(job)).toEqual(['lost-write createDocument']);
});

test("the SDK's retries get no finding", async () => {
  expect(await found((sandbox) => appClients(sandbox).brainfish.listCollections({}))).toEqual([]);
});

test('a job that never ends with no fault is a hang', async () => {
  const result = await sweepFaults(never, { timeoutMs: 20 });
  expect([brief(result), result.runs, result.findings[0].fault]).toEqual([['hang null'], 1, null]);
});

test('a job that throws with no fault is refused, with its error and what it sent wrongly', async () => {
  const job = ({ fetch }) => plainClient(fetch)('POST', '/collections', { nmae: 'Private' });
  const error = await sweepFaults(job).catch((thrown) => thrown);
  expect(error.message).toMatch(/^sweepFaults: the job threw in the run with no fault.*unknown-field: nmae/s);
  expect(error.cause.status).toBe(422);
});

test('a job that misses the sandbox, or does not repeat itself, is refused', async () => {
  await expect(sweepFaults(() => {})).rejects.toThrow(/let in no call.*sandboxHandlers/);
  let isDone = false;
  const once = async ({ brainfish }) => {
    await brainfish.listCollections({});
    if (!isDone) await brainfish.createCollection({ name: 'News' });
    isDone = true;
  };
  await expect(sweepFaults(once)).rejects.toThrow('differ in how often they apply createCollection');
});

test.each([
  [{ timeout: 1 }, 'timeout is not a known option. Did you mean timeoutMs?'],
  [{ timeoutMs: '500' }, 'timeoutMs must be a whole number from 1 to 600,000'],
  [{ timeoutMs: Number.POSITIVE_INFINITY }, 'timeoutMs must be a whole number'],
  [{ concurrency: 0 }, 'concurrency must be a whole number from 1 to 64'],
  [{ seed: 42 }, "seed is the sandbox's data"],
  [{ seed: { teems: [] } }, 'teems'],
  [null, 'the options must be a plain object'],
])('the options %j are refused', async (options, message) => {
  await expect(sweepFaults(never, options)).rejects.toThrow(message);
});

test('fake timers are refused, since a job would sleep for ever on them', async () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  await expect(sweepFaults(never)).rejects.toThrow('needs real timers');
});

test('a job that is no function is refused, and a sweep leaves the globals as they were', async () => {
  await expect(sweepFaults(Promise.resolve())).rejects.toThrow('the job must be a function');
  const globals = () => [
    setTimeout,
    clearTimeout,
    Date,
    Date.now,
    performance.now,
    AbortSignal.timeout,
    Socket.prototype.setTimeout,
  ];
  const before = globals();
  await Promise.allSettled([sweepFaults(() => {}), sweepFaults(never, { timeoutMs: 20 })]);
  for (const [index, value] of globals().entries()) expect(value).toBe(before[index]);
});
