import { defaultBaseUrl } from '../../../sdk/generated/brainfish/routes.ts';
import { createBrainfishClient, isApiError } from '../../../sdk/index.ts';
import type { Backend } from './backend.ts';

export interface Upstream {
  url: string;
  timeoutMs: number;
  attempts: number;
  baseDelayMs: number;
}

export const vendorUpstream: Upstream = { url: defaultBaseUrl, timeoutMs: 30_000, attempts: 3, baseDelayMs: 1000 };

// An MCP client gives up after a minute, so a longer wait is better reported than sat out.
const maxWaitMs = 30_000;

export function isVendorHost(url: string): boolean {
  return new URL(url).hostname.replace(/\.$/, '') === new URL(defaultBaseUrl).hostname;
}

export function upstreamBackend({ url: baseUrl, timeoutMs, attempts, baseDelayMs }: Upstream): Backend {
  const retry = { attempts, baseDelayMs, maxWaitMs, safeWrites: false };
  const clientFor: Backend['clientFor'] = (credentials) =>
    createBrainfishClient({ ...credentials, baseUrl, timeoutMs, retry, pacing: false });
  return {
    clientFor,
    checkSpendsQuota: true,
    servesKitTools: !isVendorHost(baseUrl),
    async accepts(token: string): Promise<boolean> {
      try {
        const { valid } = await clientFor({ token }).validateToken({}, { retry: { maxWaitMs: baseDelayMs * 2 } });
        if (typeof valid !== 'boolean') throw new Error("The API's answer does not have the documented shape");
        return valid;
      } catch (error) {
        // The limit is kept by token, so a 429 shows that the token is known.
        if (isApiError(error, 401) || isApiError(error, 429)) return error.status === 429;
        throw error;
      }
    },
  };
}
