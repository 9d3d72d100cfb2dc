import { createBrainfishClient } from '../../../sdk/index.ts';
import type { Core } from '../../core/core.ts';
import { fetchHandler } from '../../core/fetch/index.ts';
import type { Backend } from './backend.ts';

// The core serves any origin, and no connection is made to this one.
const baseUrl = 'http://localhost';

/** The reference server's own REST API. Nothing is retried or paced, so a caller sees each fault and each 429. */
export function embeddedBackend(core: Core, scopesOf: (token: string) => Promise<string[] | undefined>): Backend {
  const fetch = fetchHandler(core);
  return {
    clientFor: (credentials) =>
      createBrainfishClient({ ...credentials, baseUrl, fetch, retry: false, pacing: false, timeoutMs: false }),
    accepts: async (token) => (await scopesOf(token)) !== undefined,
    isReadOnly: async (token) => !(await scopesOf(token))?.includes('write'),
    checkSpendsQuota: false,
    servesKitTools: true,
  };
}
