import { expect, test, vi } from 'vitest';
import { Pacer } from './pacer.ts';

const date = 'Fri, 01 Jan 2027 00:00:00 GMT';
const now = Date.parse(date) / 1000;

test.each([
  [{ 'retry-after': '7' }, [7]],
  [{ 'retry-after': 'Fri, 01 Jan 2027 00:00:07 GMT' }, [7]],
  [{ 'retry-after': '3600' }, [61]],
  [{ 'x-ratelimit-reset': `${now + 9}` }, [9]],
  [{ 'x-ratelimit-reset': `${now - 9}` }, []],
  [{}, [60]],
])('after a 429 with %j, the waits in seconds are %j', async (headers, expected) => {
  using _clock = vi.spyOn(Date, 'now').mockReturnValue(0);
  const waits = [];
  const pacer = new Pacer((seconds) => waits.push(seconds));
  pacer.observe('token', { status: 429, headers: new Headers({ date, ...headers }) });
  await Promise.allSettled([pacer.take('token', AbortSignal.abort())]);
  expect(waits).toEqual(expected);
});
