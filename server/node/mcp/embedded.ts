import { createBrainfishClient } from '../../../sdk/index.ts';
import type { Core } from '../../core/core.ts';
import { fetchHandler } from '../../core/fetch/index.ts';
import { setUpHeader } from '../../core/traffic/checker.ts';
import type { Backend } from './backend.ts';

// A placeholder: requests go straight to the core, with no connection.
const baseUrl = 'http://localhost';
// A tool's call is this server's own, so a sandbox must not blame it on an app.
const headers = { [setUpHeader]: 'true' };

/** The reference server's own REST API. Nothing is retried or paced, so a caller sees each fault and each 429. */
export function embeddedBackend(core: Core, scopesOf: (token: string) => Promise<string[] | undefined>): Backend {
  const fetch = fetchHandler(core);
  return {
    clientFor: (credentials) =>
      createBrainfishClient({ ...credentials, baseUrl, fetch, headers, retry: false, pacing: false, timeoutMs: false }),
    accepts: async (token) => (await scopesOf(token)) !== undefined,
    isReadOnly: async (token) => !(await scopesOf(token))?.includes('write'),
    checkSpendsQuota: false,
    servesKitTools: true,
  };
}
