import { expect, test } from 'vitest';
import { suite } from '../index.ts';
import { mutations } from './mutations/index.ts';

test('every documented or essential rule has a mutation that breaks it', () => {
  const unproven = suite.rules.filter(
    ({ id, basis }) => basis !== 'assumed' && !mutations.some(({ rule }) => rule === id),
  );
  expect(unproven.map(({ id }) => id)).toEqual([]);
});
