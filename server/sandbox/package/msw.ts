import { type HttpHandler, HttpResponse, http } from 'msw';
import type { Sandbox } from './index.ts';

/**
 * Handlers that pass the two APIs' paths, on any origin, to a sandbox, and leave every other request to MSW.
 * It also takes the promise of `createSandbox()`, for a set-up file that cannot await.
 */
export function sandboxHandlers(sandbox: Sandbox | Promise<Sandbox>): HttpHandler[] {
  const handler = http.all(
    async ({ request }) => (await sandbox).serves(request.url),
    // Like `fetch`, a sandbox rejects when a fault drops the connection.
    async ({ request }) => (await sandbox).fetch(request).catch(() => HttpResponse.error()),
  );
  return [handler];
}
