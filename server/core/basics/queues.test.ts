import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Semaphore, singleFlight } from './queues.ts';

test('a job whose signal aborts leaves the queue at once, and takes no place from the next', async () => {
  const semaphore = new Semaphore(1);
  const release = await semaphore.acquire();
  const leaving = new AbortController();
  const [dropped, next] = [semaphore.run(async () => 'ran', leaving.signal), semaphore.run(async () => 'next')];
  leaving.abort('gone');
  await expect(dropped).rejects.toBe('gone');
  release();
  expect([await next, semaphore.isIdle]).toEqual(['next', true]);
});

test('a light waiter does not pass a heavy one, and is admitted when the heavy one leaves', async () => {
  const semaphore = new Semaphore(3);
  await semaphore.acquire();
  const leaving = new AbortController();
  const heavy = semaphore.acquire(leaving.signal, 3);
  const light = semaphore.acquire().then(() => 'admitted');
  expect(await Promise.race([light, setImmediate('waiting')])).toBe('waiting');
  leaving.abort('gone');
  await expect(heavy).rejects.toBe('gone');
  expect(await light).toBe('admitted');
});

test('calls during a run share the one run that follows it, and another key does not wait', async () => {
  const started: string[] = [];
  const run = singleFlight((key) => setImmediate(started.push(key)));
  const first = run('a');
  await Promise.resolve();
  expect(await Promise.all([first, run('a'), run('a'), run('b')])).toEqual([1, 3, 3, 2]);
  expect(started).toEqual(['a', 'b', 'a']);
});
