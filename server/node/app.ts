import express, { type Express, type RequestHandler } from 'express';
import type { Egress } from '../apis/orchestration/node/egress.ts';
import { forward } from '../apis/orchestration/node/forward.ts';
import { identify } from '../core/auth/identify.ts';
import { storedLedger } from '../core/auth/stored-ledger.ts';
import { HttpError } from '../core/basics/errors.ts';
import type { Core } from '../core/core.ts';
import { bindCore } from './express/binder.ts';
import { forbidCaching } from './express/caching.ts';
import { answerErrors } from './express/errors.ts';
import { openExchanges } from './express/exchange.ts';
import { lazily } from './express/lazy.ts';
import { type Exposure, guardOrigins } from './express/origins.ts';
import { boundUnreadResponses } from './express/outbox.ts';
import { siteRoutes } from './express/site.ts';

export interface AppParts {
  core: Core;
  exposure: Exposure;
  egress: Egress;
  /** Seals OAuth codes and tokens. */
  sealingKey: Uint8Array;
}

const mcpRequests = /^(POST \/|\w+ \/(mcp|authorize|token|register|\.well-known\/.*)\/?)$/;

async function loadMcp({ core, sealingKey, exposure: { publicUrl } }: AppParts): Promise<RequestHandler> {
  const { runtime } = core;
  const [{ mcpRoutes }, { embeddedBackend }] = await Promise.all([
    import('./mcp/routes.ts'),
    import('./mcp/embedded.ts'),
  ]);
  return mcpRoutes({
    backend: embeddedBackend(core, async (token) => (await identify(runtime, token, ['brainfish']))?.scopes),
    sealingKey,
    audience: publicUrl ?? 'reference server',
    publicUrl,
    ledger: storedLedger(runtime.store),
    now: runtime.now,
  });
}

export function createApp(parts: AppParts): Express {
  const { core, exposure, egress } = parts;
  const app = express().disable('x-powered-by').disable('etag');
  app.use(openExchanges(core.runtime.log), boundUnreadResponses(), forbidCaching, (_request, response, next) => {
    core.receive(response.locals.exchange);
    next();
  });
  app.use(guardOrigins(exposure));
  app.use(bindCore(core, (remote, request, response) => forward(remote, request, response, egress)));
  app.use(lazily(mcpRequests, () => loadMcp(parts)));
  app.use(siteRoutes(core.runtime.store, exposure.publicUrl), () => {
    throw new HttpError(404, 'Not Found');
  });
  app.use(answerErrors((error, exchange) => core.refuse(error, exchange)));
  return app;
}
