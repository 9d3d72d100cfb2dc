import { resetTime, retryAfterMs, timeIn } from '../../../sdk/core/rate-limit.ts';
import { type Ending, type SeenResponse, waitHeaders } from './types.ts';

// Timers fire early, clocks are coarse, and a response is seen a little before or after the client gets it.
const toleranceMs = 100;
// A later repeat is a new attempt, by a person or a schedule.
const longestRetryGapMs = 30_000;
const mostRecentRequests = 2000;
const mostFailuresOfOne = 16;
const passingStatuses = [408, 423, 425, 429];

/** An exchange, as far as retries go. */
export interface Attempt extends Ending {
  /** The same for the same request with the same credentials. Undefined if part of the request is not known. */
  fingerprint: number | undefined;
  isRead: boolean;
  /** The status and the code. */
  outcome: string | undefined;
  /** The spec says that waiting does not cure this error. */
  isNeverRetried: boolean;
}

/** Notes a finding, and gives a function that takes it back. */
export type Accuse = (kind: 'early-retry' | 'pointless-retry', problem: string) => () => void;

interface Failure extends Pick<SeenResponse, 'status' | 'isInjected'>, Pick<Attempt, 'endedAt' | 'outcome'> {
  /** Undefined for an error that cannot pass. */
  waitMs: number | undefined;
}

/** What is remembered of one request. */
interface History {
  /** Those that no repeat has followed yet, oldest first. Parallel calls each have their own. */
  failures: Failure[];
  succeededAt: number | undefined;
  /** The client repeats this read after a success too, so a repeat is no sign of a retry. */
  isPolled: boolean;
  retractLast: (() => void) | undefined;
}

/** The shortest wait that the response can be read to ask for, since a client may go by any of its headers and clocks. */
function askedWaitMs({ status, headers: sent }: SeenResponse, clientTime: number): number | undefined {
  // The first `Headers` would make Node load its whole HTTP client.
  const headers = new Map(waitHeaders.map((name) => [name, sent[name]?.toString().trim() ?? '']));
  const serverTime = timeIn(headers, 'date') ?? clientTime;
  const deadlines = [timeIn(headers, 'retry-after'), status === 429 ? resetTime(headers) : undefined];
  const untilDeadlines = deadlines.map((time) => time && time - Math.max(clientTime, serverTime));
  const waits = [retryAfterMs(headers), ...untilDeadlines].filter((wait) => wait !== undefined);
  return waits.length > 0 ? Math.min(...waits) : undefined;
}

function cannotPass({ status }: SeenResponse, { isRead, isNeverRetried }: Attempt): boolean {
  if (status >= 500) return isNeverRetried;
  // What a read looks for may be about to appear.
  return !passingStatuses.includes(status) && !(isRead && status === 404);
}

function failureOf(attempt: Attempt): Failure | undefined {
  const { response, endedAt, clientTime = endedAt, outcome } = attempt;
  if (!response || response.status < 400) return undefined;
  const waitMs = askedWaitMs(response, clientTime);
  if (waitMs === undefined && !cannotPass(response, attempt)) return undefined;
  return { status: response.status, isInjected: response.isInjected, endedAt, outcome, waitMs };
}

/** Finds a request that is sent again too early, or after an error that cannot pass. When in doubt, it finds nothing. */
export class Retries {
  /** By fingerprint. When `#recent` is full, it replaces `#older`. */
  #recent = new Map<number, History>();
  #older = new Map<number, History>();
  /** By status, when the client last began a read or ended a write that got it. No response counts as 0. */
  readonly #movedOnAt = new Map<number, number>();

  add(attempt: Attempt, accuse: Accuse): void {
    const { fingerprint, response, isRead, startedAt, endedAt } = attempt;
    if (fingerprint !== undefined) this.#follow(this.#historyOf(fingerprint), attempt, accuse);
    const status = response?.status ?? 0;
    this.#movedOnAt.set(status, Math.max(isRead ? startedAt : endedAt, this.#movedOnAt.get(status) ?? 0));
  }

  forget(): void {
    this.#recent.clear();
    this.#older.clear();
    this.#movedOnAt.clear();
  }

  #historyOf(fingerprint: number): History {
    const known = this.#recent.get(fingerprint);
    if (known) return known;
    const history = this.#older.get(fingerprint) ?? {
      failures: [],
      succeededAt: undefined,
      isPolled: false,
      retractLast: undefined,
    };
    if (this.#recent.size >= mostRecentRequests) [this.#older, this.#recent] = [this.#recent, new Map()];
    this.#recent.set(fingerprint, history);
    return history;
  }

  #follow(history: History, attempt: Attempt, accuse: Accuse): void {
    const { failures, succeededAt } = history;
    const { response, isRead, startedAt, endedAt } = attempt;
    if (isRead && succeededAt !== undefined && succeededAt <= startedAt && !history.isPolled) {
      history.isPolled = true;
      history.retractLast?.();
    }
    // A call that began before the failure ended ran beside it.
    const index = failures.findIndex((failure) => failure.endedAt <= startedAt);
    const repeated = index < 0 ? undefined : failures.splice(index, 1)[0];
    if (repeated) this.#judge(history, repeated, attempt, accuse);
    const failure = failureOf(attempt);
    if (failure && failures.length < mostFailuresOfOne) failures.push(failure);
    history.succeededAt = response && response.status < 400 ? (succeededAt ?? endedAt) : undefined;
  }

  #judge(history: History, failure: Failure, { startedAt, response }: Attempt, accuse: Accuse): void {
    const { waitMs, outcome, status, isInjected, endedAt } = failure;
    const gapMs = startedAt - endedAt;
    if (waitMs !== undefined) {
      if (gapMs < waitMs - toleranceMs) accuse('early-retry', `before the wait that its ${outcome} asked for was over`);
      return;
    }
    // A real error that a repeat did not get again could pass after all.
    const hasPassed = !isInjected && response?.status !== status;
    if (hasPassed || history.isPolled || gapMs > longestRetryGapMs || this.#hasMovedOnSince(failure)) return;
    const retract = accuse('pointless-retry', `unchanged after ${outcome}, which a retry cannot cure`);
    // Only a repeat that succeeded can turn out to be a poll.
    history.retractLast = response?.status === status ? undefined : retract;
  }

  /** Another call may have cured the error, or shown the client that its cause is gone. One that failed alike has not. */
  #hasMovedOnSince({ status, endedAt }: Failure): boolean {
    return [...this.#movedOnAt].some(([other, time]) => other !== status && time >= endedAt);
  }
}
