import type { Request, Response } from 'express';
import type { Clock } from './clock.ts';
import { maskBody, maskHeaders, maskUrl } from './masking.ts';
import { knownOperation } from './operations.ts';
import type { Schemas } from './types.ts';

type Entry = Schemas['JournalEntry'];

const mostEntries = 1000;
const largestBody = 32 * 1024;

function bodyOf({ body }: Request, operationId: string): Pick<Entry, 'body' | 'bodyOmitted'> {
  if (body === undefined) return {};
  if (JSON.stringify(body).length > largestBody) return { bodyOmitted: true };
  return { body: maskBody(body, knownOperation(operationId).bodySchema) };
}

export class Journal {
  #entries: Entry[] = [];

  readonly #bodies = new WeakMap<Request, ReturnType<typeof bodyOf>>();

  constructor(private readonly clock: Clock) {}

  /** Keeps a body as it was sent, before the validator fills in its defaults. */
  noteBody(request: Request, operationId: string): void {
    this.#bodies.set(request, bodyOf(request, operationId));
  }

  list(operationId: string | undefined): Entry[] {
    if (operationId === undefined) return this.#entries;
    knownOperation(operationId);
    return this.#entries.filter((entry) => entry.operationId === operationId);
  }

  clear(): void {
    this.#entries = [];
  }

  /** Records a request to either API when it ends. */
  watch(request: Request, response: Response): void {
    if (!/^\/v[12](\/|$)/.test(request.path) || request.method === 'OPTIONS') return;
    // A request from before a reset stays with the list of its own time.
    const entries = this.#entries;
    const [time, started] = [this.clock.now().toISOString(), performance.now()];
    response.once('close', () => {
      const { operation, requestId, refusal, fault } = response.locals;
      entries.push({
        time,
        method: request.method,
        path: maskUrl(request.originalUrl, operation),
        operationId: operation?.operationId ?? null,
        status: response.headersSent ? response.statusCode : null,
        durationMs: Math.round((performance.now() - started) * 10) / 10,
        requestId,
        headers: maskHeaders(request.headers),
        ...this.#bodies.get(request),
        refusal,
        fault,
      });
      if (entries.length > mostEntries) entries.shift();
    });
  }
}
