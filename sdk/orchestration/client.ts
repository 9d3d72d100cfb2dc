import type { Client } from 'openapi-fetch';
import type { ClientOptions } from '../core/options.ts';
import { Transport } from '../core/transport.ts';
import {
  defaultBaseUrl,
  neverRetried,
  type OrchestrationMethods,
  routes,
  writeOnlyFields,
} from '../generated/orchestration/methods.ts';
import type { paths } from '../generated/orchestration/schema.ts';
import { decodeDetail } from './envelope.ts';

export interface OrchestrationClient extends OrchestrationMethods {
  /** The plain openapi-fetch client, with the base URL and credentials set. It neither retries nor throws. */
  raw: Client<paths>;
}

/** A client for Brainbase's orchestration MCP API. */
export function createOrchestrationClient(options: ClientOptions): OrchestrationClient {
  const api = { defaultBaseUrl, routes, writeOnlyFields, neverRetried, decode: decodeDetail };
  const transport = new Transport<paths>(api, options);
  return { ...transport.methods<OrchestrationMethods>(), raw: transport.raw };
}
