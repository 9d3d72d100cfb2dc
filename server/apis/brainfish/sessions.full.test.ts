import { readFileSync } from 'node:fs';
import { describe } from 'vitest';
import { fixturePath } from '../../test/support/old-stores.ts';
import { execute, hasPostgres, scratchDatabase, testKey } from '../../test/support/postgres.ts';
import { serve } from '../../test/support/servers.ts';
import { releasedConversations, sessionTests } from '../../test/support/sessions.ts';

const serveDatabase = (url: string, options = {}) =>
  serve({ location: { kind: 'postgres', url }, key: testKey, allowDemoCredentials: true, rateLimit: null, ...options });

describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
  sessionTests({
    fresh: async (options) => serveDatabase(await scratchDatabase(), options),
    async released() {
      const url = await scratchDatabase();
      await execute(url, readFileSync(fixturePath('format-4', 'postgres.sql'), 'utf8'));
      await execute(url, releasedConversations);
      return serveDatabase(url);
    },
  });
});
