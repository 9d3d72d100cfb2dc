import { createBrainfishClient } from '../../sdk/index.ts';
import type { Backend } from './backend.ts';

/** The reference server's own REST API. Nothing is retried or paced, so a caller sees each fault and each 429. */
export function embeddedBackend(baseUrl: string, accepts: Backend['accepts']): Backend {
  return {
    clientFor: (credentials) =>
      createBrainfishClient({ ...credentials, baseUrl, retry: false, pacing: false, timeoutMs: false }),
    accepts,
    checkSpendsQuota: false,
    servesKitTools: true,
  };
}
