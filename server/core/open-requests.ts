import { ServerBusy } from './basics/errors.ts';
import type { Release } from './basics/queues.ts';
import { megabyte } from './bodies/budget.ts';
import type { JsonBody } from './bodies/read-json.ts';
import type { Exchange } from './exchange.ts';
import { Quota } from './quota.ts';

export const openRequestLimits = { bytes: 96 * megabyte, bytesPerCaller: 64 * megabyte };

/** About what a request's own objects take on the heap. */
const bytesPerRequest = 16 * 1024;

/** Bounds the requests that are being handled, and so every queue that they can wait in. */
export class OpenRequests {
  readonly #quota = new Quota(openRequestLimits);

  /** Counts a request, with its headers, until it is released. */
  enter({ request: { target, headers } }: Exchange, caller: string, bodyBytes = 0): Release {
    return this.#take(caller, bytesPerRequest + target.length + Object.entries(headers).join().length + bodyBytes);
  }

  /** Counts a request from before its body is read until that body is released. */
  async hold(exchange: Exchange, caller: string, read: () => Promise<JsonBody>): Promise<JsonBody> {
    const releases = [this.enter(exchange, caller)];
    const release = (): void => {
      for (const releasePart of releases.splice(0)) releasePart();
    };
    try {
      const body = await read();
      releases.push(body.release);
      releases.push(this.#take(caller, body.unbudgetedBytes));
      return { ...body, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  #take(caller: string, bytes: number): Release {
    if (!this.#quota.fits(caller, bytes)) throw new ServerBusy('Too many requests are waiting');
    this.#quota.add(caller, bytes);
    return () => this.#quota.add(caller, -bytes);
  }
}
