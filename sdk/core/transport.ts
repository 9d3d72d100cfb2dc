import createFetchClient, { type Client } from 'openapi-fetch';
import { mergeHeaders, resolveCredential } from './credentials.ts';
import { Deadline } from './deadline.ts';
import { RequestError } from './errors.ts';
import { apiFailure, type Decoder, networkFailure } from './failures.ts';
import { type CallOptions, type CallSettings, type ClientOptions, settingsFor } from './options.ts';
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
}

interface Call {
  operation: string;
  route: Route;
  parts: RequestParts;
  settings: CallSettings;
  options: CallOptions;
}

// openapi-fetch types each path on its own; the methods reach it by a path that is only known at run time.
type UntypedRequest = (
  method: string,
  path: string,
  init: object,
) => Promise<{ data?: unknown; error?: unknown; response: Response }>;

function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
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
        for (const [name, value] of Object.entries(await this.#headers())) {
          if (!request.headers.has(name)) request.headers.set(name, value);
        }
        return this.#fetch(request);
      },
    });
  }

  /** One method for each operation. */
  methods<Methods>(): Methods {
    return Object.fromEntries(
      Object.entries(this.#api.routes).map(([operation, route]) => [
        operation,
        (args?: Values, options?: CallOptions) => this.send(operation, route, args, options),
      ]),
    ) as Methods;
  }

  async send(operation: string, route: Route, args: Values = {}, options: CallOptions = {}): Promise<unknown> {
    const settings = settingsFor(this.#options, options);
    // A signal of our own, so that many calls can share the caller's without a listener warning.
    const signal = options.signal && AbortSignal.any([options.signal]);
    const call = { operation, route, parts: splitArguments(route, args), settings, options };
    let outcomeUnknown = false;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#attempt(call);
      } catch (error) {
        if (signal?.aborted || !(error instanceof RequestError)) throw error;
        outcomeUnknown ||= !route.readOnly && mayHaveLanded(error);
        const delayMs = retryDelayMs(error, attempt, settings);
        const mayRetry = attempt < settings.attempts && delayMs <= settings.maxWaitMs;
        if (!mayRetry || !isRetryable(error, route, this.#api.neverRetried)) {
          error.outcomeUnknown = outcomeUnknown;
          if (outcomeUnknown) error.message += '. The outcome is unknown: the change may have been applied';
          throw error;
        }
        await wait(delayMs, signal);
      }
    }
  }

  async #headers(...extra: (Values | undefined)[]): Promise<Record<string, string>> {
    const token = await resolveCredential(this.#options.token, 'token');
    return mergeHeaders({ authorization: `Bearer ${token}` }, this.#options.headers, ...extra);
  }

  #attempt({ operation, route, parts, settings, options }: Call): Promise<unknown> {
    const deadline = new Deadline(operation, settings.timeoutMs, options.signal);
    return deadline.run(async () => {
      const headers = await this.#headers(options.headers, parts.headers);
      const secrets = (): string[] => [
        ...Object.entries(headers).flatMap(([name, value]) =>
          /auth|key|token|secret|cookie/.test(name) ? value.replace(/^Bearer /i, '') : [],
        ),
        ...valuesOfFields(parts.body, this.#api.writeOnlyFields),
      ];
      // Serialised first, so that an argument which is not JSON is no network failure.
      const json = JSON.stringify(parts.body);
      deadline.signal.throwIfAborted();
      const { data, error, response } = await (this.raw.request as UntypedRequest)(route.method, route.path, {
        params: { path: parts.path, query: parts.query },
        body: parts.body,
        bodySerializer: () => json,
        headers,
        parseAs: 'text',
        signal: deadline.signal,
        fetch: this.#fetch,
      }).catch((thrown) => {
        throw networkFailure(operation, thrown, secrets());
      });
      const body = response.ok ? parseJson(data) : error;
      if (response.ok && route.empty && !data) return undefined;
      if (response.ok && body && typeof body === 'object') return route.empty ? undefined : body;
      throw apiFailure(operation, response, body, this.#api.decode, secrets());
    });
  }
}
