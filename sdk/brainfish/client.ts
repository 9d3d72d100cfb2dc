import type { Client } from 'openapi-fetch';
import type { CallOptions, ClientOptions, Credential } from '../core/options.ts';
import { Pacer } from '../core/pacer.ts';
import { allItems } from '../core/paging.ts';
import type { Route, Values } from '../core/route.ts';
import { type OpenStream, type Send, Transport } from '../core/transport.ts';
import {
  type BrainfishMethods,
  defaultBaseUrl,
  neverRetried,
  routes,
  writeOnlyFields,
} from '../generated/brainfish/methods.ts';
import type { paths } from '../generated/brainfish/schema.ts';
import { answerEvents } from './answer.ts';
import { decodeEnvelope } from './envelope.ts';

export interface BrainfishClientOptions extends ClientOptions {
  /** Needed by `generateAnswer` and `generateFollowUps`, and sent with no other method. */
  agentKey?: Credential | undefined;
  /** `false` sends each call at once, whatever the rate-limit headers say. Default true. */
  pacing?: boolean;
}

export interface BrainfishClient extends BrainfishMethods {
  /** The plain openapi-fetch client, with the base URL and credentials set. It does not retry, pace or throw. */
  raw: Client<paths>;
}

const documentedRateLimit = 25;

function adapt(send: Send, route: Route): unknown {
  if (route.stream) {
    return (args?: Values, options?: CallOptions) => answerEvents(() => send(args, options) as Promise<OpenStream>);
  }
  const all = (args?: Values, options?: CallOptions): unknown =>
    allItems(send as Parameters<typeof allItems>[0], args, options);
  return route.paged ? Object.assign(send, { all }) : send;
}

/** A client for Brainfish. Each method takes exactly the arguments of its MCP tool. */
export function createBrainfishClient(options: BrainfishClientOptions): BrainfishClient {
  const { agentKey, pacing = true } = options;
  const pacer = pacing ? new Pacer(documentedRateLimit) : undefined;
  const api = { defaultBaseUrl, routes, writeOnlyFields, neverRetried, decode: decodeEnvelope, agentKey, pacer };
  const transport = new Transport<paths>(api, options);
  return { ...transport.methods<BrainfishMethods>(adapt), raw: transport.raw };
}
