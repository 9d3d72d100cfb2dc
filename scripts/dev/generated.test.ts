import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { generateSources } from './generate/sources.ts';

test('the generated files match the specs', async () => {
  const stale = [];
  for (const [path, source] of await generateSources()) {
    if ((await readFile(path, 'utf8')) !== source) stale.push(path);
  }
  expect(stale, 'run `npm run generate`').toEqual([]);
});
