import { HttpHandler, HttpResponse } from 'msw';
import { refuseUnknownOptions } from '../../sdk/core/input.ts';
import { cancellable } from './cancellable.ts';
import { allowingOrigin } from './cors.ts';
import type { Sandbox } from './index.ts';
import { mountAt, withUrl } from './mount.ts';
import { forServiceWorker } from './service-worker.ts';
import { forXhr } from './xhr.ts';

export interface SandboxHandlersOptions {
  /** Serves under this origin and path alone. In a page it may be relative. Default: the root of every origin. */
  baseUrl?: string | undefined;
}

class SandboxHandler extends HttpHandler {
  /** MSW reads a body to log it, and leaves the failure of a cut stream as an unhandled rejection in the page. */
  override log(exchange: { request: Request; response: Response }): Promise<void> {
    return super.log(exchange).catch(() => {});
  }
}

/**
 * Handlers that pass the two APIs' paths to a sandbox, and leave every other request to MSW.
 * It also takes the promise of `createSandbox()`, for a set-up file that cannot await.
 */
export function sandboxHandlers(
  sandbox: Sandbox | Promise<Sandbox>,
  options: SandboxHandlersOptions = {},
): HttpHandler[] {
  if (!('serves' in Object(sandbox) || 'then' in Object(sandbox))) {
    throw new TypeError('sandboxHandlers takes what createSandbox() returns');
  }
  refuseUnknownOptions('sandboxHandlers', options, ['baseUrl']);
  const mount = mountAt(options.baseUrl);
  const anyMethod = /.+/;
  const handler = new SandboxHandler(
    anyMethod,
    async ({ request }) => {
      const url = mount(request.url);
      return url !== undefined && (await sandbox).claims(url, request);
    },
    // Like `fetch`, a sandbox rejects when a fault drops the connection.
    ({ request }) =>
      allowingOrigin(request, async () =>
        (await sandbox).fetch(await withUrl(request, mount(request.url) ?? request.url)),
      )
        .then((response) => forXhr(request, response))
        .then(cancellable)
        .then(forServiceWorker, () => HttpResponse.error()),
  );
  return [handler];
}
