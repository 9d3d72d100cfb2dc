import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { runProcess } from '../../scripts/test/support/cli.ts';
import { collectAnswer } from '../../sdk/index.ts';
import { startServer } from './testing.ts';

const question = { query: 'How do I reset my password?' };

async function started() {
  const server = await startServer();
  onTestFinished(server.close);
  return server;
}

test("it leaves the process's global dispatcher to Node", async () => {
  const program = `
    import { startServer } from 'brainkit/testing';
    const server = await startServer();
    await server.brainfish.listCollections();
    await server.close();
    const nodes = globalThis[Symbol.for('undici.globalDispatcher.1')];
    console.log(nodes instanceof (await import('undici')).Agent);`;
  const args = ['--input-type=module', '--eval', program];
  expect(await runProcess(process.execPath, args, { cwd: packagePath() })).toMatchObject({ stdout: 'false\n' });
});

test('it takes a port, refuses one that is in use, and frees it on close', async () => {
  const first = await started();
  const port = Number(new URL(first.url).port);
  await expect(startServer({ port })).rejects.toThrow(`Port ${port} on 127.0.0.1 is already in use`);
  await first.close();
  await using second = await startServer({ port });
  expect(second.url).toBe(first.url);
  expect((await second.brainfish.listCollections()).data).toHaveLength(3);
});

test.each(['4000', 'app.sock', Number.NaN, null, -1, 1.5, 65_536])('the port %s is refused', async (port) => {
  await expect(startServer({ port })).rejects.toThrow('port must be a whole number from 0 to 65,535');
});

test('it starts, answers, resets and closes with all but setImmediate faked, and schedules nothing', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { brainfish, reset, close } = await started();
  await brainfish.createCollection({ name: 'Birds' });
  expect((await collectAnswer(brainfish.generateAnswer(question))).conversationId).toBeTypeOf('string');
  await reset();
  expect((await brainfish.listCollections()).data).toHaveLength(3);
  // The SDK lets go of a stream in a timer of no length.
  vi.advanceTimersByTime(1);
  expect(vi.getTimerCount()).toBe(0);
  await close();
});

test('with setImmediate faked, its clients and helpers say why there is no answer, unless the time advances', async () => {
  const { brainfish, reset } = await started();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const calls = [brainfish.listCollections(), reset()];
  await Promise.all(calls.map((call) => expect(call).rejects.toThrow('setImmediate is faked. Leave it real')));
  vi.useRealTimers().useFakeTimers({ shouldAdvanceTime: true });
  expect((await brainfish.listCollections()).data).toHaveLength(3);
});

test("its clients fail with an abort's reason, before a response and during one", async () => {
  const { brainfish, fail, url } = await started();
  await fail({ operationId: 'listCollections', delayMs: 600_000, times: 1 });
  await fail({ operationId: 'generateAnswer', chunkDelayMs: 600_000 });
  const reason = new Error('Enough');
  const [early, late] = [new AbortController(), new AbortController()];

  const list = brainfish.listCollections({}, { signal: early.signal });
  const faultsLeft = async () => (await (await fetch(`${url}/sandbox/faults`)).json()).faults;
  await expect.poll(faultsLeft, { timeout: 20_000 }).toHaveLength(1);
  early.abort(reason);
  await expect(list).rejects.toBe(reason);

  const answer = brainfish.generateAnswer(question, { signal: late.signal });
  await expect(collectAnswer(answer, () => late.abort(reason))).rejects.toBe(reason);
});
