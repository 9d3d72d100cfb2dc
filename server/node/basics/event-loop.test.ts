import { expect, test } from 'vitest';
import { yieldToEventLoop } from './event-loop.ts';

test('long steps that wait at once let other work run between them', async () => {
  const order: string[] = [];
  const step = async (name: string) => {
    await yieldToEventLoop();
    order.push(name);
    setImmediate(() => order.push('others'));
  };
  await Promise.all(['a', 'b', 'c'].map(step));
  expect(order).toEqual(['a', 'others', 'b', 'others', 'c']);
});
