import { HttpHandler, HttpResponse } from 'msw';
import { allowingOrigin } from './cors.ts';
import type { Sandbox } from './index.ts';
import { forServiceWorker } from './service-worker.ts';
import { forXhr } from './xhr.ts';

class SandboxHandler extends HttpHandler {
  /** MSW reads a body to log it, and leaves the failure of a cut stream as an unhandled rejection in the page. */
  override log(exchange: { request: Request; response: Response }): Promise<void> {
    return super.log(exchange).catch(() => {});
  }
}

/**
 * Handlers that pass the two APIs' paths, on any origin, to a sandbox, and leave every other request to MSW.
 * It also takes the promise of `createSandbox()`, for a set-up file that cannot await.
 */
export function sandboxHandlers(sandbox: Sandbox | Promise<Sandbox>): HttpHandler[] {
  if (!('serves' in Object(sandbox) || 'then' in Object(sandbox))) {
    throw new TypeError('sandboxHandlers takes what createSandbox() returns');
  }
  const anyMethod = /.+/;
  const handler = new SandboxHandler(
    anyMethod,
    async ({ request }) => (await sandbox).serves(request.url),
    // Like `fetch`, a sandbox rejects when a fault drops the connection.
    ({ request }) =>
      allowingOrigin(request, async () => (await sandbox).fetch(request))
        .then((response) => forXhr(request, response))
        .then(forServiceWorker, () => HttpResponse.error()),
  );
  return [handler];
}
