import { Contract } from '../../../server/core/contract.ts';
import { TrafficChecker } from '../../../server/core/traffic/checker.ts';
import type { TrafficReport } from '../../../server/core/traffic/types.ts';
import { CannotRun } from '../../engine/http/interruptions.ts';
import { type ReplyContent, toContent } from '../../engine/http/messages.ts';
import type { HarEntry, RecordedMessage, RecordedResponse } from '../../har/entry.ts';
import { readHar } from '../../har/read.ts';
import { ServerSide } from '../../har/server-side.ts';
import type { PassedOver } from './results.ts';
import { fromVersion, isMeantForApi, targetUnder } from './scope.ts';

const notModified = 304;
const mostOriginsNamed = 3;

/** Undefined unless the whole body is known. */
function wholeReply(entry: HarEntry, request: RecordedMessage, response: RecordedResponse): ReplyContent | undefined {
  const { method, url } = entry;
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
function hidesWhetherRetried({ status, isEndKnown, isSanitized }: HarEntry, { headers }: RecordedMessage): boolean {
  return (status >= 400 && !isEndKnown) || (status === 401 && isSanitized && !headers.authorization);
}

/** Checks both sides of the exchanges in HAR files, and keeps the totals. */
export class Recordings {
  readonly bases: string[];
  readonly passedOver: PassedOver = { otherHosts: 0, preflights: 0, otherPaths: 0, redirects: 0, cached: 0 };
  exchanges = 0;
  incomplete = 0;
  readonly #server = new ServerSide();
  readonly #checker = new TrafficChecker(this.#server.specs.map((spec) => Contract.of({ spec }, 'spec')));

  constructor(bases: string[] | undefined) {
    this.bases = bases ?? this.#server.specs.flatMap(({ servers = [] }) => servers.map(({ url }) => url));
  }

  report(): TrafficReport {
    return this.#checker.report();
  }

  /** Throws if the file cannot be read, or has nothing to check. */
  add(path: string): void {
    // Each file is a run of its own, so none of its requests is a retry of another file's.
    this.#checker.forgetFailures();
    const before = this.exchanges;
    const likelyOrigins = new Set<string>();
    for (const entry of readHar(path)) {
      const url = URL.parse(entry.url);
      const target = url ? targetUnder(this.bases, url) : undefined;
      const reason = target === undefined ? 'otherHosts' : this.#reasonToPassOver(entry, target);
      if (reason) this.passedOver[reason]++;
      else if (target) this.#check(entry, target);
      if (url && reason?.startsWith('other') && this.#isOperation(entry, fromVersion(url.pathname) ?? ''))
        likelyOrigins.add(url.origin);
      // A test that moves a sandbox's clock, or resets it, has no need to wait.
      if (target?.startsWith('/sandbox/') && entry.method !== 'GET') this.#checker.forgetFailures();
    }
    if (this.exchanges === before) throw new CannotRun(this.#nothingToCheck(path, [...likelyOrigins]));
  }

  #isOperation({ method }: HarEntry, target: string): boolean {
    return this.#checker.route({ method, target, headers: {} }) !== undefined;
  }

  #reasonToPassOver(entry: HarEntry, target: string): keyof PassedOver | undefined {
    const { method, status, isCached, isPageResource } = entry;
    if (method === 'OPTIONS') return 'preflights';
    if (isPageResource || !isMeantForApi(target, status)) return 'otherPaths';
    if (status >= 300 && status < 400 && status !== notModified) return 'redirects';
    return isCached ? 'cached' : undefined;
  }

  #check(entry: HarEntry, target: string): void {
    const { method, startedAt, endedAt, isSanitized } = entry;
    const [request, response] = [entry.request(), entry.response()];
    const reply = response && wholeReply(entry, request, response);
    // The client of a 304 is handed the 200 from its cache.
    const status = entry.status === notModified ? 200 : entry.status;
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
    if (hidesWhetherRetried(entry, request)) this.#checker.forgetFailures();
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
