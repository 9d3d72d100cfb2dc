import { HttpError, InvalidRequest, isRefusal, type Refusal } from '../basics/errors.ts';
import { smallBodyBytes } from '../bodies/budget.ts';
import { type BodySource, readJson } from '../bodies/read-json.ts';
import type { Exchange } from '../exchange.ts';
import type { Reply } from '../handlers.ts';
import { type Inspection, isSetUp, notTheVendors, type TrafficChecker } from '../traffic/checker.ts';
import type { RoutedRequest } from '../traffic/invalid-requests.ts';
import { type SentBody, waitHeaders } from '../traffic/types.ts';
import { AppTime, canWaitUnseen } from './app-time.ts';

export interface ReporterOptions {
  /** Refuses the app's unknown fields, and its calls to operations that the vendor lacks. */
  strict?: boolean | undefined;
  /** For a host with sockets: waits for the requests that have been sent to arrive. */
  letRequestsArrive?(): Promise<void>;
}

/** What is known so far of one of the app's calls. */
interface Watched {
  request: RoutedRequest;
  startedAt: number;
  inspection?: Inspection;
  /** Kept only until it is known whether the host has validated it. */
  body?: SentBody | undefined;
  errorBody?: unknown;
  isInjected?: boolean;
  isRecorded?: boolean;
}

/** Whether a refusal to read a body is the sender's mistake, and not a lost connection or a busy server. */
function blamesBody(refusal: Refusal): boolean {
  if (refusal instanceof HttpError) return refusal.status === 413 || refusal.status === 415;
  return refusal.issues.every(({ place, keyword }) => place === 'body' && keyword !== 'incomplete');
}

/** Feeds a sandbox's requests to the checker. In a strict sandbox, it also refuses what a server might let pass. */
export class Reporter {
  readonly #watched = new WeakMap<Exchange, Watched>();
  readonly #time = new AppTime();
  #arrivals: Promise<void> | undefined;

  constructor(
    private readonly checker: TrafficChecker,
    private readonly options: ReporterOptions,
  ) {}

  /** For a request under an API's prefix. */
  watch(exchange: Exchange): void {
    if (exchange.request.method === 'OPTIONS') return;
    const request = this.checker.route(exchange.request);
    if (isSetUp(exchange.request)) this.checker.forgetFailures();
    else if (!request) this.checker.addUnknownRoute(exchange.request);
    else {
      this.#watched.set(exchange, { request, startedAt: this.#time.now() });
      exchange.onEnd((status) => this.#record(exchange, status));
    }
  }

  /** For a request under no prefix. One that has a credential and finds nothing was meant for an API. */
  watchStray(exchange: Exchange): void {
    const { request } = exchange;
    if (isSetUp(request) || this.checker.credentialsIn(request).length === 0) return;
    exchange.onEnd((status) => status === 404 && !exchange.route && this.checker.addUnknownRoute(request));
  }

  /** Reads a small body that the server has no use for. It tells a retry from another call, and may hold a stray field. */
  async readUnused(exchange: Exchange, source: BodySource | undefined): Promise<void> {
    const watched = this.#watched.get(exchange);
    const { expect, 'transfer-encoding': encoding } = exchange.request.headers;
    // Such a body is the remote server's, or may be long in coming.
    if (!watched || watched.request.operation['x-passthrough'] || expect || encoding) return;
    const rules = { maxBytes: smallBodyBytes, caller: 'sandbox' };
    this.#inspect(watched, source ? await readJson(source, rules).catch(() => undefined) : { value: undefined });
    await this.#letRequestsArrive();
  }

  /** Call it before a validator changes the body. Gives what a strict sandbox refuses the call with. */
  inspect(exchange: Exchange, value: unknown): Refusal | undefined {
    const watched = this.#watched.get(exchange);
    if (!watched) return undefined;
    const { request, unknownNames } = watched.inspection ?? this.#inspect(watched, { value });
    if (!this.options.strict) return undefined;
    if (request.operation['x-origin'] !== 'vendor') return new HttpError(404, notTheVendors(request.operation));
    return unknownNames.length > 0 ? new InvalidRequest(unknownNames) : undefined;
  }

  async beforeInjectedError(exchange: Exchange): Promise<void> {
    const watched = this.#watched.get(exchange);
    if (!watched) return;
    watched.isInjected = true;
    await this.#letRequestsArrive();
  }

  /** `error` is what was thrown, if the reply is a refusal. */
  noteReply(exchange: Exchange, { status, body, events }: Reply, error: unknown): void {
    const watched = this.#watched.get(exchange);
    if (!watched) return;
    if (!watched.inspection && isRefusal(error) && blamesBody(error)) this.#inspect(watched, { refusal: error });
    if (exchange.isValidated) watched.body = undefined;
    if (status >= 400) watched.errorBody = body;
    // A stream that nobody reads to its end never ends.
    if (events) this.#record(exchange, status);
  }

  /** A refusal is so quick that a like call, sent at the same time, would arrive after it and look like its retry. */
  #letRequestsArrive(): Promise<void> | undefined {
    this.#arrivals ??= this.options.letRequestsArrive?.().finally(() => {
      this.#arrivals = undefined;
    });
    return this.#arrivals;
  }

  #inspect(watched: Watched, body: SentBody | undefined): Inspection {
    watched.body = body;
    watched.inspection = this.checker.inspect(watched.request, body);
    return watched.inspection;
  }

  #record(exchange: Exchange, status: number | null): void {
    const watched = this.#watched.get(exchange);
    if (!watched || watched.isRecorded) return;
    watched.isRecorded = true;
    const { request, startedAt, body, errorBody, isInjected } = watched;
    if (!exchange.isValidated) this.checker.validate(request, body);
    const names = status !== null && status >= 400 && !canWaitUnseen() ? waitHeaders : [];
    const headers = Object.fromEntries(names.map((name) => [name, exchange.connection.getHeader(name)]));
    this.checker.record(watched.inspection ?? this.checker.inspect(request, undefined), {
      startedAt,
      endedAt: this.#time.now(),
      clientTime: Date.now(),
      response: status === null ? null : { status, headers, body: errorBody ?? null, isInjected },
    });
    watched.body = undefined;
  }
}
