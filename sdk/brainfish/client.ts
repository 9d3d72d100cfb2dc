import type { Client } from 'openapi-fetch';
import { createClient } from '../core/client.ts';
import type { ClientOptions, Credential } from '../core/options.ts';
import { Pacer } from '../core/pacer.ts';
import type { BrainfishMethods } from '../generated/brainfish/methods.ts';
import { spec } from '../generated/brainfish/routes.ts';
import type { paths } from '../generated/brainfish/schema.ts';
import { answerEvents } from './answer.ts';
import { decodeEnvelope, kitNotFound } from './envelope.ts';

export interface BrainfishClientOptions<Sent = Request> extends ClientOptions<Sent> {
  /** Needed by `generateAnswer`. It also goes with `generateFollowUps`, and with no other method. */
  agentKey?: Credential | undefined;
}

export interface BrainfishClient extends BrainfishMethods {
  /** The plain openapi-fetch client, with the base URL and credentials set. It does not retry, pace or throw. */
  raw: Client<paths>;
}

const documentedRateLimit = 25;

/** A client for Brainfish. Each method takes exactly the arguments of its MCP tool. */
export function createBrainfishClient<Sent = Request>(options: BrainfishClientOptions<Sent>): BrainfishClient {
  const pacer = new Pacer(documentedRateLimit);
  const api = { spec, decodeError: decodeEnvelope, kitNotFound, pacer, readEvents: answerEvents };
  return createClient<BrainfishMethods, paths, Sent>(api, options);
}
