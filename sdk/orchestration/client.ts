import type { Client } from 'openapi-fetch';
import { createClient } from '../core/client.ts';
import type { ClientOptions } from '../core/options.ts';
import type { OrchestrationMethods } from '../generated/orchestration/methods.ts';
import { spec } from '../generated/orchestration/routes.ts';
import type { paths } from '../generated/orchestration/schema.ts';
import { decodeDetail, kitNotFound } from './envelope.ts';

export interface OrchestrationClient extends OrchestrationMethods {
  /** The plain openapi-fetch client, with the base URL and credentials set. It neither retries nor throws. */
  raw: Client<paths>;
}

/** A client for Brainbase's orchestration MCP API. */
export function createOrchestrationClient<Sent = Request>(options: ClientOptions<Sent>): OrchestrationClient {
  return createClient<OrchestrationMethods, paths, Sent>({ spec, decodeError: decodeDetail, kitNotFound }, options);
}
