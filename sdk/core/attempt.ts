import type { Pass } from './allowance.ts';
import { errorLimitMb, readText, successLimitMb, type TextReader, textReader } from './body.ts';
import type { Call } from './call.ts';
import { clientHeaders, fetchWith } from './connection.ts';
import { Deadline } from './deadline.ts';
import { apiError, maskOf, networkError, setUpError, throwOnDrift, timeoutError } from './failures.ts';
import { describeThrown, isNetworkFailure, neverConnected, setUpProblem } from './fetch-errors.ts';
import { type HeaderValues, mergeHeaders } from './headers.ts';
import { notify, type RequestEvent } from './hooks.ts';
import { rateLimitOf } from './rate-limit.ts';
import type { Route } from './route.ts';
import { fieldsOf, isRecord, parseJson } from './values.ts';

// openapi-fetch types each path on its own; the methods reach it by a path that is only known at run time.
type UntypedRequest = (method: string, path: string, init: object) => Promise<{ response: Response }>;

export interface Success {
  /** The parsed body. A stream's is still to be read, through `attempt`. */
  data: unknown;
  response: Response;
  attempt: Attempt;
}

/** Names the form of the answer, where an operation has two. A mock goes by this alone. */
function acceptHeader({ passthrough, stream, streamSwitch }: Route): HeaderValues | undefined {
  if (passthrough) return { accept: 'application/json, text/event-stream' };
  return streamSwitch && !stream ? { accept: 'application/json' } : undefined;
}

/** One request and its response. */
export class Attempt {
  readonly deadline: Deadline;
  /** False for as long as it is sure that the server has not seen the request. */
  mayHaveArrived = false;
  /** Kept while the response is read, because Node's `fetch` stops following the signal of a collected `Request`. */
  request: Request | undefined;
  /** As it came, with nothing masked. */
  response: Response | undefined;
  /** The answer was a 429, in a window that the client's own calls had used up. */
  lostToOwnCalls = false;
  /** `fetch` threw for a reason of the host's own, which another attempt would not cure. */
  stoppedByHost = false;
  #reader: TextReader | undefined;

  constructor(
    readonly call: Call,
    private readonly event: Pick<RequestEvent, 'attempt' | 'reason'>,
    private readonly pass: Pass | undefined,
  ) {
    this.deadline = new Deadline(call.settings.timeoutMs, () => timeoutError(call), call.options.signal);
  }

  async run(): Promise<Success> {
    const { stream, passthrough } = this.call.route;
    try {
      const success = await this.deadline.run(() => this.#exchange());
      if (!stream && !passthrough) this.deadline.release();
      return success;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  readerOf(response: Response): TextReader {
    this.#reader ??= textReader(response);
    return this.#reader;
  }

  /** Gives up what is left of the response. */
  close(): void {
    this.deadline.release();
    this.deadline.end();
    this.#reader?.cancel();
  }

  async #exchange(): Promise<Success> {
    const { client, route, parts, json, options, fetchOptions, sentHeaders } = this.call;
    const headers = mergeHeaders(
      acceptHeader(route),
      await clientHeaders(client.spec, client.options, route.credentials),
      options.headers,
      parts.headers,
    );
    sentHeaders.push(headers);
    this.deadline.throwIfEnded();
    const { response } = await (client.raw.request as UntypedRequest)(route.method, route.path, {
      // A host that memoises GETs would answer a retry with the first failure. It exempts those with this flag.
      ...(route.method === 'get' && this.event.attempt > 1 && { keepalive: true }),
      ...fetchOptions,
      params: { path: parts.path, query: parts.query },
      body: parts.body,
      bodySerializer: () => json,
      headers,
      signal: client.takesSignals ? this.deadline.signal : undefined,
      parseAs: 'stream',
      fetch: (request: Request) => this.#send(request),
    });
    return { data: await this.#dataOf(response), response, attempt: this };
  }

  /** Throws on an error status, before openapi-fetch would read a body of any size. */
  async #send(request: Request): Promise<Response> {
    const { operation, client } = this.call;
    const { onRequest, onResponse } = client.options;
    const event = { operation, ...this.event, method: request.method, url: request.url };
    notify(onRequest, { ...event });
    const sentAt = performance.now();
    const response = await this.#fetch(request);
    const { status, headers } = response;
    this.response = response;
    if (this.pass) client.pacer?.observe(response, this.pass);
    this.lostToOwnCalls = status === 429 && client.pacer?.usedUpTheWindow() === true;
    if (onResponse) {
      const sentId = headers.get('x-request-id');
      const requestId = sentId === null ? undefined : maskOf(this.call)(sentId);
      const durationMs = Math.round(performance.now() - sentAt);
      notify(onResponse, { ...event, status, durationMs, requestId, rateLimit: rateLimitOf(headers) });
    }
    if (response.ok) return response;
    const body = await this.#readBody(response, errorLimitMb);
    // A browser gives a redirect the status 0.
    const isRedirect = status < 400 && status !== 304;
    if (isRedirect) throw apiError(this.call, response, body, 'the SDK follows no redirect. Check baseUrl');
    throwOnDrift(this.call, response, body);
    throw apiError(this.call, response, body);
  }

  async #fetch(request: Request): Promise<Response> {
    let response: Response;
    this.request = request;
    this.mayHaveArrived = true;
    try {
      response = await fetchWith(this.call.client.options, request, this.call.fetchOptions);
    } catch (thrown) {
      // `fetch` rejects with the reason of our own time-out too.
      this.deadline.throwIfEnded();
      throw this.#errorFor(thrown);
    }
    if (!fieldsOf(response).headers || response.bodyUsed) {
      throw new TypeError('fetch must resolve to a Response that has not been read');
    }
    // A `fetch` that ignores the signal may answer when nobody waits any more.
    if (this.deadline.signal.aborted) this.readerOf(response).cancel();
    this.deadline.throwIfEnded();
    return response;
  }

  #errorFor(thrown: unknown): unknown {
    const failure = describeThrown(thrown);
    const problem = setUpProblem(failure);
    if (problem) return setUpError(this.call, problem, thrown);
    this.mayHaveArrived = !neverConnected(failure);
    this.stoppedByHost = !isNetworkFailure(failure);
    // The host may need its own error back. A write's caller needs to hear that the outcome is unknown.
    return this.stoppedByHost && this.call.route.readOnly ? thrown : networkError(this.call, failure.message, thrown);
  }

  async #readBody(response: Response, limitMb: number): Promise<unknown> {
    const text = await readText(this.readerOf(response), limitMb).catch((thrown) => {
      // An error status says enough without its body.
      if (response.ok) throw networkError(this.call, describeThrown(thrown).message, thrown);
      return '';
    });
    if (text === undefined) throw apiError(this.call, response, '', `the body is larger than ${limitMb} MB`);
    return parseJson(text);
  }

  async #dataOf(response: Response): Promise<unknown> {
    const { route, hints } = this.call;
    if (route.passthrough) return response;
    if (route.stream && /event-stream/i.test(response.headers.get('content-type') ?? '')) return undefined;
    const body = await this.#readBody(response, successLimitMb);
    throwOnDrift(this.call, response, body);
    if (route.empty && (body === '' || isRecord(body))) return undefined;
    if (route.stream || !isRecord(body)) {
      throw apiError(this.call, response, body, 'the body is not what the operation returns');
    }
    const problem = hints.problemWith?.(body);
    if (problem) throw apiError(this.call, response, body, problem);
    return body;
  }
}
