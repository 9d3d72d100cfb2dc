import { ConnectionDropped } from '../errors.ts';
import { type Connection, Exchange } from '../exchange.ts';
import { eventStreamHeaders, formatEvent, jsonType, type Reply } from '../handlers.ts';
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

  constructor(private readonly request: Request) {
    const { pathname, search } = new URL(request.url);
    const path = withoutDoubledSlash(pathname);
    const head = { method: request.method, target: path + search, path, headers: Object.fromEntries(request.headers) };
    this.exchange = new Exchange(head, this);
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

  respond({ status, headers, body, text, events }: Reply): Response {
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
  #streamOf(events: AsyncIterable<object>, status: number): ReadableStream<Uint8Array> {
    const { signal } = this.request;
    const iterator = events[Symbol.asyncIterator]();
    const encoder = new TextEncoder();
    const ended = new AbortController();
    const end = (): void => {
      ended.abort();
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
      if (ended.signal.aborted) return;
      if (next && !next.done) controller.enqueue(encoder.encode(formatEvent(next.value)));
      else if (!next || this.#losesAnswer) fail(controller, networkError());
      else {
        controller.close();
        end();
      }
    };
    const start = (controller: ReadableStreamDefaultController): void =>
      signal.addEventListener('abort', () => fail(controller, signal.reason), { signal: ended.signal });
    return new ReadableStream({ start, pull, cancel: end }, { highWaterMark: 0 });
  }
}
