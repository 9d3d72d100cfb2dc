import createFetchClient, { type Client } from 'openapi-fetch';
import { mergeHeaders, resolveCredential } from './credentials.ts';
import { Deadline } from './deadline.ts';
import { isApiError, RequestError } from './errors.ts';
import { apiFailure, type Decoder, networkFailure } from './failures.ts';
import { type CallOptions, type CallSettings, type ClientOptions, type Credential, settingsFor } from './options.ts';
import type { Pacer } from './pacer.ts';
import { valuesOfFields } from './redact.ts';
import { isRetryable, mayHaveLanded, retryDelayMs } from './retry.ts';
import { type RequestParts, type Route, splitArguments, type Values } from './route.ts';
import { wait } from './wait.ts';

/** What differs between the APIs. */
export interface Api {
  defaultBaseUrl: string;
  routes: Record<string, Route>;
  writeOnlyFields: string[];
  neverRetried: string[];
  decode: Decoder;
  agentKey?: Credential | undefined;
  pacer?: Pacer | undefined;
}

/** An event stream whose headers have come. Each further read goes through `deadline`. */
export interface OpenStream {
  response: Response;
  deadline: Deadline;
}

interface Call {
  operation: string;
  route: Route;
  parts: RequestParts;
  settings: CallSettings;
  options: CallOptions;
}

// openapi-fetch types each path on its own; the methods reach it by a path that is only known at run time.
type UntypedRequest = (method: string, path: string, init: object) => Promise<{ error?: unknown; response: Response }>;

export type Send = (args?: Values, options?: CallOptions) => Promise<unknown>;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Sends one API's calls: credentials, time-outs, retries and errors. */
export class Transport<Paths extends object> {
  /** openapi-fetch with the base URL and credentials set, and nothing else. */
  readonly raw: Client<Paths>;
  readonly #api: Api;
  readonly #options: ClientOptions;
  readonly #fetch: (request: Request) => Promise<Response>;

  constructor(api: Api, options: ClientOptions) {
    const baseUrl = options.baseUrl ?? api.defaultBaseUrl;
    if (!/^https?:\/\/[^@/?#]+(\/[^?#]*)?$/i.test(baseUrl) && !(globalThis.location && !/[:@?#]/.test(baseUrl))) {
      throw new TypeError('baseUrl must be an http(s) URL with no user, query or fragment, or a path in a browser');
    }
    this.#api = api;
    this.#options = options;
    this.#fetch = (request) => (options.fetch ?? fetch)(request);
    this.raw = createFetchClient<Paths>({
      baseUrl,
      // A redirect would carry the body, and any credential but `Authorization`, to another origin.
      redirect: 'manual',
      fetch: async (request) => {
        for (const [name, value] of Object.entries(await this.#headers(!!api.agentKey))) {
          if (!request.headers.has(name)) request.headers.set(name, value);
        }
        return this.#fetch(request);
      },
    });
  }

  /** One method for each operation. `adapt` may wrap the plain call. */
  methods<Methods>(adapt: (send: Send, route: Route) => unknown = (send) => send): Methods {
    return Object.fromEntries(
      Object.entries(this.#api.routes).map(([operation, route]) => [
        operation,
        adapt((args, options) => this.#send(operation, route, args, options), route),
      ]),
    ) as Methods;
  }

  async #send(operation: string, route: Route, args: Values = {}, options: CallOptions = {}): Promise<unknown> {
    const { pacer, agentKey, neverRetried } = this.#api;
    const settings = settingsFor(this.#options, options);
    // A signal of our own, so that many calls can share the caller's without a listener warning.
    const signal = options.signal && AbortSignal.any([options.signal]);
    const call = { operation, route, parts: splitArguments(route, args), settings, options };
    if (route.agentKey && !agentKey) throw new TypeError(`${operation} needs the client's agentKey option`);
    const repeatable = route.retrySafe && (route.readOnly || settings.safeWrites);
    let outcomeUnknown = false;
    let admittedBefore = pacer?.admitted;
    for (let attempt = 1; ; attempt++) {
      await pacer?.acquire(settings.maxWaitMs, signal);
      try {
        return await this.#attempt(call).finally(pacer?.release);
      } catch (error) {
        if (signal?.aborted || !(error instanceof RequestError)) throw error;
        outcomeUnknown ||= !route.readOnly && mayHaveLanded(error);
        const delayMs = retryDelayMs(error, attempt, settings);
        const mayRetry = attempt < settings.attempts && delayMs <= settings.maxWaitMs;
        if (!mayRetry || !isRetryable(error, repeatable, neverRetried)) {
          error.outcomeUnknown = outcomeUnknown;
          if (outcomeUnknown) error.message += '. The outcome is unknown: the change may have been applied';
          throw error;
        }
        await wait(delayMs, signal);
        // Losing the window to this client's other calls is queueing, and spends no attempt.
        if (isApiError(error, 429) && pacer?.admitted !== admittedBefore) attempt--;
        admittedBefore = pacer?.admitted;
      }
    }
  }

  async #headers(withAgentKey?: boolean, ...extra: (Values | undefined)[]): Promise<Record<string, string>> {
    const credentials: Values = { authorization: `Bearer ${await resolveCredential(this.#options.token, 'token')}` };
    if (withAgentKey) credentials['agent-key'] = await resolveCredential(this.#api.agentKey, 'agentKey');
    return mergeHeaders(credentials, this.#options.headers, ...extra);
  }

  #attempt({ operation, route, parts, settings, options }: Call): Promise<unknown> {
    const deadline = new Deadline(operation, settings.timeoutMs, options.signal);
    return deadline.run(async () => {
      const accept = route.passthrough ? { accept: 'application/json, text/event-stream' } : undefined;
      const headers = await this.#headers(route.agentKey, accept, options.headers, parts.headers);
      const secrets = (): string[] => [
        ...Object.entries(headers).flatMap(([name, value]) =>
          /auth|key|token|secret|cookie/.test(name) ? value.replace(/^Bearer /i, '') : [],
        ),
        ...valuesOfFields(parts.body, this.#api.writeOnlyFields),
      ];
      const lost = (thrown: unknown): never => {
        throw networkFailure(operation, thrown, secrets());
      };
      // Serialised first, so that an argument which is not JSON is no network failure.
      const json = JSON.stringify(parts.body);
      deadline.signal.throwIfAborted();
      const { error, response } = await (this.raw.request as UntypedRequest)(route.method, route.path, {
        params: { path: parts.path, query: parts.query },
        body: parts.body,
        bodySerializer: () => json,
        headers,
        parseAs: 'stream',
        // A Request that follows a signal is slow to make, so only a custom fetch gets one.
        ...(this.#options.fetch
          ? { signal: deadline.signal, fetch: this.#fetch }
          : { fetch: (request: Request) => fetch(request, { signal: deadline.signal }) }),
      }).catch(lost);
      this.#api.pacer?.observe(response);
      if (!response.ok) throw apiFailure(operation, response, error, this.#api.decode, secrets());
      if (route.passthrough) return response;
      if (route.stream && /event-stream/i.test(response.headers.get('content-type') ?? '')) {
        return { response, deadline } satisfies OpenStream;
      }
      const body = parseJson(await response.text().catch(lost));
      if (route.empty && body === '') return undefined;
      if (!route.stream && body && typeof body === 'object') return route.empty ? undefined : body;
      throw apiFailure(operation, response, body, this.#api.decode, secrets());
    });
  }
}
