import { expect, test } from 'vitest';
import { hasTooManyValues } from './body-values.ts';

const many = (text) => text.repeat(1_000_002);

test.each([
  ['commas and quotes in a string', false, () => JSON.stringify({ text: many('",[') })],
  ['indented JSON', false, () => JSON.stringify(Array(600_000).fill(0), null, 2)],
  ['numbers after a string that ends in a backslash', true, () => `["\\\\"${many(',0')}]`],
  ['events', true, () => many('data:1\n\n')],
  ['events whose lines end in CR', true, () => many('data:1\r\r')],
  ['an event after one with an odd quote', true, () => `data:"\\\n\ndata:[${many('0,')}0]\n\n`],
])('%s: %s', (_name, isTooMany, text) => {
  expect(hasTooManyValues(text())).toBe(isTooMany);
});
