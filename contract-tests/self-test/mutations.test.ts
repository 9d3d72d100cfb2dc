import { expect, test } from 'vitest';
import { mutations } from '../apis/mutations.ts';
import { suite } from '../index.ts';

test('every documented or essential rule has a mutation that breaks it', () => {
  const unproven = suite.rules.filter(
    ({ id, basis }) => basis !== 'assumed' && !mutations.some(({ rule }) => rule === id),
  );
  expect(unproven.map(({ id }) => id)).toEqual([]);
});
