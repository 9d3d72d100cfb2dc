// Not the global, which a test may fake.
import { performance } from 'node:perf_hooks';
import type { Request, RequestHandler, Response } from 'express';
import { ServerBusy } from '../../core/basics/errors.ts';
import { Roster } from '../../core/basics/roster.ts';
import { megabyte, smallBodyBytes } from '../../core/bodies/budget.ts';
import { Quota } from '../../core/quota.ts';
import { clearInterval, setInterval } from '../basics/real-timers.ts';

declare global {
  namespace Express {
    interface Locals {
      outbox: Outbox;
    }
  }
}

export const outboxLimits = {
  bytes: 192 * megabyte,
  bytesPerCaller: 128 * megabyte,
  longestStallMs: 30_000,
  /** While another response needs the room. */
  longestStallWhenFullMs: 2000,
  sweepMs: 1000,
};

// A socket tells of progress only when it has taken a whole write, so a large body is written in pieces.
const pieceBytes = 128 * 1024;

/** The part of one response that its client has yet to read. */
class Outbox {
  /** A piece keeps its whole chunk in memory, so this falls only when every piece has gone. */
  heldBytes = 0;
  /** When the client last read, or had nothing to read. */
  readAt = performance.now();
  #pieces: Uint8Array[] = [];
  #whenSent: (() => void) | undefined;
  #isClosed = false;
  readonly #leave: () => void;

  constructor(
    private readonly request: Request,
    private readonly response: Response,
    private readonly all: Outboxes,
  ) {
    this.#leave = all.add(this);
    response.on('drain', () => {
      this.readAt = performance.now();
      this.#flush();
    });
    response.once('close', () => this.#close());
  }

  get caller(): string {
    return this.response.locals.exchange.caller ?? '';
  }

  /** Takes a chunk at once, and passes it to the socket as the client reads. */
  write(chunk: string | Uint8Array): void {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    if (this.#isClosed) return;
    if (this.heldBytes === 0) this.readAt = performance.now();
    if (this.heldBytes + bytes.length > smallBodyBytes) this.all.makeRoom(this, bytes.length, 0);
    this.#hold(bytes.length);
    for (let start = 0; start < bytes.length; start += pieceBytes) {
      this.#pieces.push(bytes.subarray(start, start + pieceBytes));
    }
    this.#flush();
  }

  whenSent(then: () => void): void {
    this.#whenSent = then;
    this.#flush();
  }

  /** Called now and then. It also watches what is piped to the response, such as a file or a remote server's answer. */
  checkProgress(): void {
    const { socket, writableLength } = this.response;
    // Node does not close a response that is pipelined behind another when their connection ends.
    if (!socket && this.request.socket.destroyed) this.response.destroy().emit('close');
    else if (!socket || writableLength === 0) this.readAt = performance.now();
    else if (performance.now() - this.readAt > outboxLimits.longestStallMs) this.cutOff();
  }

  cutOff(): void {
    this.response.locals.exchange.refusal = 'The client did not read the response in time';
    this.#close();
    // A plain close would leave the system holding what it has buffered for the client.
    if (!this.request.socket.destroyed) this.request.socket.resetAndDestroy();
  }

  #flush(): void {
    while (!this.#isClosed && !this.response.writableNeedDrain) {
      const piece = this.#pieces.shift();
      if (!piece) break;
      this.response.write(piece);
    }
    if (this.#isClosed || this.#pieces.length > 0) return;
    if (!this.response.writableNeedDrain) this.#hold(-this.heldBytes);
    const whenSent = this.#whenSent;
    this.#whenSent = undefined;
    whenSent?.();
  }

  #hold(bytes: number): void {
    this.heldBytes += bytes;
    this.all.quota.add(this.caller, bytes);
  }

  #close(): void {
    this.#isClosed = true;
    this.#pieces = [];
    this.#hold(-this.heldBytes);
    this.#leave();
  }
}

/** The open responses of one server. */
class Outboxes {
  readonly quota = new Quota(outboxLimits);
  readonly #open = new Roster<Outbox>();
  #sweep: NodeJS.Timeout | undefined;

  /** Gives the function that removes it. */
  add(outbox: Outbox): () => void {
    this.#sweep ??= setInterval(() => this.#checkAll(), outboxLimits.sweepMs).unref();
    return this.#open.add(outbox);
  }

  /** Cuts off clients that have read nothing for that long, the slowest first, until the bytes fit. Says if they do. */
  makeRoom(newcomer: Outbox, bytes: number, stalledMs: number): boolean {
    const { caller } = newcomer;
    // A response that is larger than a whole share is sent when it has that share to itself.
    const needed = Math.min(bytes, outboxLimits.bytesPerCaller - newcomer.heldBytes);
    if (this.quota.fits(caller, needed)) return true;
    const stalledSince = performance.now() - stalledMs;
    const stalled = [...this.#open].filter(
      (other) => other !== newcomer && other.heldBytes > 0 && other.readAt <= stalledSince,
    );
    for (const other of stalled.sort((a, b) => a.readAt - b.readAt)) {
      // Another caller's response makes no room in this caller's share.
      if (other.caller === caller || this.quota.fitsShareOf(caller, needed)) other.cutOff();
      if (this.quota.fits(caller, needed)) return true;
    }
    return false;
  }

  #checkAll(): void {
    for (const outbox of this.#open) outbox.checkProgress();
    if (this.#open.size > 0) return;
    clearInterval(this.#sweep);
    this.#sweep = undefined;
  }
}

/**
 * Bounds the memory of the responses that clients have not read, and cuts off a client that stalls.
 * A stream must be written to `response.locals.outbox`, or be piped.
 */
export function boundUnreadResponses(): RequestHandler {
  const all = new Outboxes();
  return (request, response, next) => {
    const outbox = new Outbox(request, response, all);
    response.locals.outbox = outbox;
    const end = response.end.bind(response);
    // V8 puts a function that is assigned straight to a property in its old space, and the whole request would follow it.
    const endThroughOutbox = (...sent: unknown[]): Response => {
      const [body] = sent;
      const isLarge = (typeof body === 'string' || body instanceof Uint8Array) && body.length > smallBodyBytes;
      if (!isLarge) {
        outbox.whenSent(() => Reflect.apply(end, response, sent));
        return response;
      }
      // Only a GET is sure to have changed nothing. Any other response takes the room that it needs.
      if (
        request.method === 'GET' &&
        !all.makeRoom(outbox, Buffer.byteLength(body), outboxLimits.longestStallWhenFullMs)
      ) {
        for (const name of ['Content-Type', 'ETag']) response.removeHeader(name);
        request.next?.(new ServerBusy('Too many large responses are waiting to be read'));
        return response;
      }
      outbox.write(body);
      outbox.whenSent(end);
      return response;
    };
    response.end = endThroughOutbox;
    next();
  };
}
