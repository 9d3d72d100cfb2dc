import type { Client } from 'openapi-fetch';
import type { Success } from './attempt.ts';
import { type ClientContext, prepareCall } from './call.ts';
import { type ApiOptions, connect } from './connection.ts';
import { mergeHeaders } from './headers.ts';
import { type ClientIdentity, identityKey } from './identity.ts';
import type { CallOptions, ClientOptions } from './options.ts';
import { allItems } from './paging.ts';
import { apiPromise, apiStream } from './results.ts';
import { sendWithRetries } from './retry.ts';
import type { Route } from './route.ts';
import type { Values } from './values.ts';

/** What differs between the APIs: the spec, and what each client's folder adds to it. */
export interface Api extends Pick<ClientContext, 'spec' | 'decodeError' | 'kitNotFound' | 'pacer'> {
  /** Reads the API's events from a response. Only an API with a streamed operation has it. */
  readEvents?(success: Success): AsyncIterable<unknown>;
}

function methodFor(client: Api & ClientContext, operation: string, route: Route): unknown {
  const send = async (sentTo: Route, args: Values = {}, options: CallOptions = {}): Promise<Success> =>
    sendWithRetries(prepareCall(client, operation, sentTo, args, options));
  const { readEvents } = client;
  if (route.stream && readEvents) {
    return (args: Values = {}, options: CallOptions = {}) =>
      route.streamSwitch && args?.[route.streamSwitch] === false
        ? apiPromise(send({ ...route, stream: false }, args, options))
        : apiStream(() => prepareCall(client, operation, route, args, options), readEvents);
  }
  const method = (args?: Values, options?: CallOptions): Promise<unknown> => apiPromise(send(route, args, options));
  const { paging } = route;
  if (!paging) return method;
  return Object.assign(method, {
    all: (args?: Values, options?: CallOptions) => allItems(operation, method, { ...route, paging }, args, options),
  });
}

/** A method for each operation of the API's spec, and `raw`. */
export function createClient<Methods, Paths extends object, Sent>(
  api: Api,
  given: ClientOptions<Sent>,
): Methods & { raw: Client<Paths> } {
  // From here on, another library's `Request` stands in for the global one.
  const options = given as unknown as ApiOptions;
  const { spec } = api;
  const client = { ...api, ...connect(spec, options), options };
  const methods = Object.entries(spec.routes).map(([name, route]) => [name, methodFor(client, name, route)]);
  const credentials = (): unknown[] => [
    options.token,
    ...Object.keys(spec.credentialHeaders).map((name) => options[name]),
    mergeHeaders(options.headers),
  ];
  const identity: ClientIdentity = { spec, baseUrl: client.baseUrl, credentials };
  return { ...Object.fromEntries(methods), raw: client.raw, [identityKey]: identity };
}
