import { expect, test } from 'vitest';
import { nextTurn } from '../next-turn.ts';

test('long steps that wait at once each get a turn of the event loop', async () => {
  const order: string[] = [];
  const step = async (name: string) => {
    await nextTurn();
    order.push(name);
    setImmediate(() => order.push('others'));
  };
  await Promise.all(['a', 'b', 'c'].map(step));
  expect(order).toEqual(['a', 'others', 'b', 'others', 'c']);
});
