import { HttpError } from '../basics/errors.ts';
import { type Release, Semaphore } from '../basics/queues.ts';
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

function busy(): HttpError {
  const message = 'The server holds too many large request bodies. Nothing was changed: send it again shortly';
  return new HttpError(429, message, undefined, { 'Retry-After': '5' });
}

/**
 * Bounds the memory of the large bodies in flight. A body is charged only for the bytes that have come, and queues to
 * be parsed only once it is whole, so nobody ever waits for a slow sender.
 */
export class BodyBudget {
  readonly #received: Quota;
  readonly #ordinary: Semaphore;
  readonly #huge: Semaphore;

  constructor(private readonly limits = defaultBudget) {
    this.#received = new Quota({ bytes: limits.receivedBytes, bytesPerCaller: limits.receivedBytesPerCaller });
    this.#ordinary = new Semaphore(limits.parsedOrdinaryBytes);
    this.#huge = new Semaphore(limits.parsedHugeBytes);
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
  async acquire(size: BodySize, clientGone: AbortSignal): Promise<Release> {
    const queue = size.bytes > this.limits.largestOrdinaryBytes ? this.#huge : this.#ordinary;
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort(busy());
    const timer = setTimeout(giveUp, this.limits.longestWaitMs);
    if (clientGone.aborted) giveUp();
    clientGone.addEventListener('abort', giveUp);
    try {
      return await queue.acquire(waiting.signal, weightOf(size));
    } finally {
      clearTimeout(timer);
      clientGone.removeEventListener('abort', giveUp);
    }
  }
}
