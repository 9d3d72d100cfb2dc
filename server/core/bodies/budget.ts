import { HttpError } from '../errors.ts';
import { Quota } from '../quota.ts';

export const megabyte = 2 ** 20;

/** A body up to this size is read for anyone who reaches its operation. Up to this weight, it needs no budget. */
export const smallBodyBytes = 64 * 1024;

export const defaultBudget = {
  /** Raw bytes that are arriving, or waiting to be parsed. They are outside the JavaScript heap. */
  receivedBytes: 256 * megabyte,
  receivedBytesPerCaller: 150 * megabyte,
  /** Parsed bodies take several times their size on the heap. Ordinary ones never wait behind huge ones. */
  largestOrdinaryBytes: 2 * megabyte,
  parsedOrdinaryBytes: 16 * megabyte,
  parsedHugeBytes: 50 * megabyte,
  longestWaitMs: 60_000,
};

export interface BodySize {
  bytes: number;
  values: number;
}

const bytesPerValue = 64;

/** A body's share of a budget. Its values count too, because `{}` takes far more than two bytes once parsed. */
export function weightOf({ bytes, values }: BodySize): number {
  return bytes + values * bytesPerValue;
}

export type Release = () => void;

function busy(): HttpError {
  const message = 'The server holds too many large request bodies. Nothing was changed: send it again shortly';
  return new HttpError(429, message, undefined, { 'Retry-After': '5' });
}

/** A weighted semaphore that serves in order of arrival. */
class Lane {
  #used = 0;
  readonly #waiting = new Set<{ weight: number; start(): void }>();

  constructor(
    private readonly capacity: number,
    private readonly longestWaitMs: number,
  ) {}

  acquire(wanted: number, signal: AbortSignal): Promise<Release> {
    const weight = Math.min(wanted, this.capacity);
    return new Promise((resolve, reject) => {
      const stopWaiting = (): void => {
        this.#waiting.delete(waiter);
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
      };
      const giveUp = (): void => {
        stopWaiting();
        reject(busy());
        this.#startWaiters();
      };
      const release = (): void => {
        this.#used -= weight;
        this.#startWaiters();
      };
      const start = (): void => {
        stopWaiting();
        this.#used += weight;
        resolve(release);
      };
      const waiter = { weight, start };
      const timer = setTimeout(giveUp, this.longestWaitMs);
      if (signal.aborted) return giveUp();
      signal.addEventListener('abort', giveUp);
      this.#waiting.add(waiter);
      this.#startWaiters();
    });
  }

  #startWaiters(): void {
    for (const { weight, start } of this.#waiting) {
      if (this.#used + weight > this.capacity) return;
      start();
    }
  }
}

/**
 * Bounds the memory of the large bodies in flight. A body is charged only for the bytes that have come, and queues to
 * be parsed only once it is whole, so nobody ever waits for a slow sender.
 */
export class BodyBudget {
  readonly #received: Quota;
  readonly #ordinary: Lane;
  readonly #huge: Lane;

  constructor(private readonly limits = defaultBudget) {
    this.#received = new Quota({ bytes: limits.receivedBytes, bytesPerCaller: limits.receivedBytesPerCaller });
    this.#ordinary = new Lane(limits.parsedOrdinaryBytes, limits.longestWaitMs);
    this.#huge = new Lane(limits.parsedHugeBytes, limits.longestWaitMs);
  }

  /** Charges for bytes that have come. It refuses and never waits: half-read bodies would wait for each other. */
  charge(caller: string, bytes: number): void {
    if (!this.#received.fits(caller, bytes)) throw busy();
    this.#received.add(caller, bytes);
  }

  refund(caller: string, bytes: number): void {
    this.#received.add(caller, -bytes);
  }

  /** Waits for room to parse and handle a whole body. */
  acquire(size: BodySize, signal: AbortSignal): Promise<Release> {
    const lane = size.bytes > this.limits.largestOrdinaryBytes ? this.#huge : this.#ordinary;
    return lane.acquire(weightOf(size), signal);
  }
}
