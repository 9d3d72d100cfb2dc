import { ConnectionDropped } from '../basics/errors.ts';
import { type Connection, Exchange } from '../exchange.ts';
import { eventStreamHeaders, formatEvent, jsonType, type Reply, type StreamPart } from '../handlers.ts';
import { withoutDoubledSlash } from '../route-table.ts';

/** What `fetch` rejects with when a connection is lost. */
export function networkError(): TypeError {
  return new TypeError('The connection was closed');
}

/** Makes the `Response` to one `Request`. */
export class FetchConnection implements Connection {
  readonly exchange: Exchange;
  readonly #headers = new Headers({ 'Cache-Control': 'no-store' });
  #losesAnswer = false;
  /** Why the client gets nothing more. It is boxed, because an abort's reason can be any value. */
  #cut: { reason: unknown } | undefined;
  /** Fails what the client now waits for: the response, or the rest of its stream. */
  #interrupt: ((reason: unknown) => void) | undefined;

  constructor(private readonly request: Request) {
    const { pathname, search } = new URL(request.url);
    const path = withoutDoubledSlash(pathname);
    const head = { method: request.method, target: path + search, path, headers: Object.fromEntries(request.headers) };
    this.exchange = new Exchange(head, this);
    const abort = (): void => this.#cutOff(request.signal.reason);
    request.signal.addEventListener('abort', abort);
    this.exchange.onEnd(() => request.signal.removeEventListener('abort', abort));
  }

  getHeader(name: string): string | undefined {
    return this.#headers.get(name) ?? undefined;
  }

  setHeader(name: string, value: string): void {
    this.#headers.set(name, value);
  }

  removeHeader(name: string): void {
    this.#headers.delete(name);
  }

  loseAnswer(): void {
    this.#losesAnswer = true;
  }

  drop(): void {
    this.#cutOff(networkError());
  }

  /** Rejects as soon as the connection is cut. The work behind the reply goes on, as it does on a server. */
  async respond(reply: Promise<Reply>): Promise<Response> {
    const ready = await new Promise<Reply>((resolve, reject) => {
      this.#interrupt = reject;
      if (this.#cut) reject(this.#cut.reason);
      reply.then(resolve, reject);
    });
    if (this.#cut) throw this.#cut.reason;
    return this.#responseOf(ready);
  }

  #cutOff(reason: unknown): void {
    this.#cut ??= { reason };
    this.#interrupt?.(reason);
  }

  #responseOf({ status, headers, body, text, events }: Reply): Response {
    const typeHeaders = body === undefined || text !== undefined ? {} : { 'Content-Type': jsonType };
    for (const [name, value] of Object.entries({ ...headers, ...(events ? eventStreamHeaders : typeHeaders) })) {
      this.setHeader(name, value);
    }
    const init = { status, headers: this.#headers };
    if (events) return new Response(this.#streamOf(events, status), init);
    if (this.#losesAnswer) throw networkError();
    const content = this.request.method === 'HEAD' ? undefined : (text ?? JSON.stringify(body));
    const response = new Response(content || null, init);
    this.exchange.end(status);
    return response;
  }

  /** Each event is produced when the client asks for it, so none is produced after the client has left. */
  #streamOf(events: AsyncIterable<StreamPart>, status: number): ReadableStream<Uint8Array> {
    const iterator = events[Symbol.asyncIterator]();
    const encoder = new TextEncoder();
    let hasEnded = false;
    const end = (): void => {
      hasEnded = true;
      iterator.return?.().catch(() => {});
      this.exchange.end(status);
    };
    const fail = (controller: ReadableStreamDefaultController, reason: unknown): void => {
      controller.error(reason);
      end();
    };
    const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
      const next = await iterator.next().catch((error) => {
        if (!(error instanceof ConnectionDropped)) this.exchange.failure = error;
      });
      if (hasEnded) return;
      if (next && !next.done) controller.enqueue(encoder.encode(formatEvent(next.value)));
      else if (!next || this.#losesAnswer) fail(controller, networkError());
      else {
        controller.close();
        end();
      }
    };
    const start = (controller: ReadableStreamDefaultController): void => {
      this.#interrupt = (reason) => fail(controller, reason);
    };
    return new ReadableStream({ start, pull, cancel: end }, { highWaterMark: 0 });
  }
}
