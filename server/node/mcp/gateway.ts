import express from 'express';
import type { Logger } from 'pino';
import { localLedger } from '../../core/auth/ledger.ts';
import { HttpError } from '../../core/basics/errors.ts';
import { deriveKey } from '../crypto/keys.ts';
import { forbidCaching } from '../express/caching.ts';
import { renderErrors } from '../express/errors.ts';
import { openExchanges } from '../express/exchange.ts';
import { listen, localUrl } from '../express/listen.ts';
import { type Exposure, guardOrigins } from '../express/origins.ts';
import { boundUnreadResponses } from '../express/outbox.ts';
import { closeGracefully, serverFor } from '../express/server.ts';
import { renderRpcError } from './endpoint.ts';
import { mcpRoutes } from './routes.ts';
import { type Upstream, upstreamBackend } from './upstream.ts';

export interface GatewayOptions extends Exposure {
  port: number;
  upstream: Upstream;
  key: string;
  log: Logger;
}

/** The MCP and OAuth server alone, with no store, in front of any Brainfish API. */
export async function startGateway(options: GatewayOptions): Promise<{ url: string; close(): Promise<void> }> {
  const { upstream, publicUrl } = options;
  const app = express().disable('x-powered-by').disable('etag');
  app.use(openExchanges(options.log), boundUnreadResponses(), forbidCaching, guardOrigins(options));
  app.get('/health', (_request, response) => void response.json({ status: 'ok' }));
  app.use(
    mcpRoutes({
      backend: upstreamBackend(upstream),
      sealingKey: deriveKey(options.key, 'oauth'),
      // A token opens one upstream, and is never unsealed for another.
      audience: [upstream.url, publicUrl].join(' '),
      publicUrl,
      ledger: localLedger(),
      now: () => new Date(),
    }),
    () => {
      throw new HttpError(404, 'Not Found');
    },
  );
  app.use(renderErrors(renderRpcError));
  const server = serverFor(app);
  return { url: localUrl(await listen(server, options)), close: () => closeGracefully(server) };
}
