import { expect, test } from 'vitest';
import { loadSpec, specNames } from '../../openapi/lib/node/specs.ts';
import { failureOf } from '../../sdk/test/support/stub.ts';
import { serve } from '../test/support/servers.ts';
import { schemaProblem } from './schema-issues.ts';

test('a field error can stand beside a form field', async () => {
  const { brainfish } = await serve();
  const errors = await Promise.all(
    [
      brainfish.createCollection({ name: 'a', color: 'red' }),
      brainfish.createDocument({ collectionId: 'nope' }),
      brainfish.listDocuments({ limit: 101, offset: -1 }),
      brainfish.generateAnswer({ query: 'a', conversationId: 'ABC' }).next(),
    ].map(failureOf),
  );
  expect(errors.flatMap((error) => error.validationErrors.map(({ field, message }) => `${field} ${message}`))).toEqual([
    'color must be a colour such as #FF5733',
    'collectionId must be a UUID',
    'limit must be at most 100',
    'offset must be at least 0',
    'conversationId must be 25 lower-case letters and digits',
  ]);
});

test('each pattern and format in the specs has words of its own', () => {
  const used = new Map<string, string>();
  for (const name of specNames) {
    JSON.stringify(loadSpec(name), (key, value) => {
      if ((key === 'pattern' || key === 'format') && typeof value === 'string') used.set(value, key);
      // A bad key is reported as that, whatever its pattern.
      return key === 'propertyNames' ? undefined : value;
    });
  }
  const general = schemaProblem('pattern', 'must match pattern "^unknown$"');
  expect(used.size).toBeGreaterThan(5);
  expect([...used].filter(([rule, key]) => schemaProblem(key, `must match ${key} "${rule}"`) === general)).toEqual([]);
});
