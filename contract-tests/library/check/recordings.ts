import { Contract } from '../../../server/core/contract.ts';
import { TrafficChecker } from '../../../server/core/traffic/checker.ts';
import { CannotRun } from '../../engine/http/interruptions.ts';
import { type ReplyContent, toContent } from '../../engine/http/messages.ts';
import { passesScreen } from '../../har/screens.ts';
import { ServerSide } from '../../har/server-side.ts';
import type { PassedOver, Totals } from './results.ts';
import { type ApiCall, notModified, type ScopedEntry } from './scope.ts';

const mostOriginsNamed = 3;

/** Undefined unless the whole body is known. */
function wholeReply({ method, url, request, response }: ApiCall): ReplyContent | undefined {
  if (!response) return undefined;
  const { status, body, isCut } = response;
  if (body === undefined || isCut || method === 'HEAD' || status === notModified) return undefined;
  return toContent(
    { method, url, headers: request.headers, body: request.body },
    status,
    response.headers['content-type'] ?? '',
    body,
  );
}

/** The same request again may have begun before this one failed, or have had a new token that the recorder removed. */
function hidesWhetherRetried({ status, isEndKnown, isSanitized, request: { headers } }: ApiCall): boolean {
  return (status >= 400 && !isEndKnown) || (status === 401 && isSanitized && !headers.authorization);
}

/** Checks both sides of the exchanges in HAR files, and keeps the totals. */
export class Recordings {
  private readonly passedOver: PassedOver = { otherHosts: 0, preflights: 0, otherPaths: 0, redirects: 0, cached: 0 };
  private exchanges = 0;
  private incomplete = 0;
  readonly #server = new ServerSide();
  readonly #checker = new TrafficChecker(
    this.#server.specs.map((spec) => Contract.of({ spec }, 'spec')),
    (operationId, body) => passesScreen(operationId, 'body', body),
  );

  constructor(private readonly bases: string[]) {}

  totals(): Totals {
    const { exchanges, incomplete, passedOver } = this;
    return { ...this.#checker.report(), exchanges, incomplete, passedOver };
  }

  /** Throws if the file cannot be read, or has nothing to check. */
  async add(path: string, batches: AsyncIterable<ScopedEntry[]>): Promise<void> {
    // Each file is a run of its own, so none of its requests is a retry of another file's.
    this.#checker.forgetFailures();
    const before = this.exchanges;
    const likelyOrigins = new Set<string>();
    for await (const entries of batches) for (const entry of entries) this.#take(entry, likelyOrigins);
    if (this.exchanges === before) throw new CannotRun(this.#nothingToCheck(path, [...likelyOrigins]));
  }

  #take(entry: ScopedEntry, likelyOrigins: Set<string>): void {
    if ('reason' in entry) {
      const { reason, method, elsewhere } = entry;
      this.passedOver[reason]++;
      if (elsewhere && this.#checker.route({ method, target: elsewhere.target, headers: {} }))
        likelyOrigins.add(elsewhere.origin);
    } else this.#check(entry);
    // A test that moves a sandbox's clock, or resets it, has no need to wait.
    if (entry.target?.startsWith('/sandbox/') && entry.method !== 'GET') this.#checker.forgetFailures();
  }

  #check(call: ApiCall): void {
    const { method, target, startedAt, endedAt, isSanitized, request, response } = call;
    const reply = wholeReply(call);
    // The client of a 304 is handed the 200 from its cache.
    const status = call.status === notModified ? 200 : call.status;
    const seen = response ? { status, headers: response.headers, body: reply?.json } : null;
    const { headers, body } = request;
    const routed = this.#checker.add({
      method,
      target,
      headers,
      body,
      isSanitized,
      startedAt,
      endedAt,
      response: seen,
    });
    if (hidesWhetherRetried(call)) this.#checker.forgetFailures();
    this.exchanges++;
    if (!routed) return;
    const { operationId, requestBody } = routed.operation;
    if (!reply || (requestBody && body === undefined)) this.incomplete++;
    for (const mistake of reply ? this.#server.mistakesIn(operationId, reply, response?.headers ?? {}) : [])
      this.#checker.note({ side: 'server', operationId, ...mistake });
  }

  #nothingToCheck(path: string, likelyOrigins: string[]): string {
    const origins = likelyOrigins.slice(0, mostOriginsNamed).join(' and ');
    return [
      `${path} has no API call to ${this.bases.join(' or ')}, so there is nothing to check.`,
      "Give the API's base URL with --url, including any path before /v1 or /v2.",
      ...(origins ? [`The file has calls to ${origins}.`] : []),
    ].join(' ');
  }
}
