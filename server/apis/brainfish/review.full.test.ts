import { readFileSync } from 'node:fs';
import { describe } from 'vitest';
import { fixturePath } from '../../test/support/old-stores.ts';
import { execute, hasPostgres, scratchDatabase, testKey } from '../../test/support/postgres.ts';
import { releasedSuggestions, reviewTests } from '../../test/support/review.ts';
import { serve } from '../../test/support/servers.ts';

async function serveReleased(preparation: string) {
  const url = await scratchDatabase();
  await execute(url, readFileSync(fixturePath('format-4', 'postgres.sql'), 'utf8'));
  await execute(url, preparation);
  return serve({ location: { kind: 'postgres', url }, key: testKey, allowDemoCredentials: true, rateLimit: null });
}

describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
  reviewTests({
    fresh: () => serveReleased('delete from suggestions'),
    released: () => serveReleased(releasedSuggestions),
  });
});
