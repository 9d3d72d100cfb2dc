import { megabyte, weightOf } from '../bodies/budget.ts';
import type { JsonBody } from '../bodies/read-json.ts';
import type { Call } from '../core.ts';
import type { Exchange } from '../exchange.ts';
import type { Clock } from './clock.ts';
import { type Masker, maskHeaders } from './masking.ts';
import type { KnownOperations } from './operations.ts';
import type { Schemas } from './types.ts';

type Entry = Schemas['JournalEntry'];

/** What is known only of a request whose body was read. `values` counts those of the body that is kept. */
type Notes = Pick<Entry, 'body' | 'bodyOmitted' | 'fault'> & { values?: number };

/** Kept as text, which takes a known amount of memory and holds on to nothing of the request. */
interface StoredEntry {
  operationId: string | null;
  json: string;
  weight: number;
}

const mostEntries = 1000;
const mostWeight = 48 * megabyte;
const largestBody = 32 * 1024;

export class Journal {
  #log: { entries: StoredEntry[]; weight: number } = { entries: [], weight: 0 };

  readonly #notes = new WeakMap<Exchange, Notes>();

  constructor(
    private readonly clock: Clock,
    private readonly operations: KnownOperations,
    private readonly masker: Masker,
  ) {}

  /** Keeps a watched request's fault, and its body as it was sent, before a validator fills in its defaults. */
  note({ contract, operation, exchange }: Call, { value, bytes, values }: JsonBody, fault: Entry['fault']): void {
    const notes = this.#notes.get(exchange);
    if (!notes) return;
    if (bytes > largestBody) notes.bodyOmitted = true;
    else if (value !== undefined)
      Object.assign(notes, { body: this.masker.body(value, contract.bodySchema(operation)), values });
    notes.fault = fault;
  }

  list(operationId: string | undefined): Entry[] {
    if (operationId !== undefined) this.operations.find(operationId);
    return this.#log.entries
      .filter((entry) => operationId === undefined || entry.operationId === operationId)
      .map(({ json }) => JSON.parse(json));
  }

  clear(): void {
    this.#log = { entries: [], weight: 0 };
  }

  /** Records a request when it ends. */
  watch(exchange: Exchange): void {
    const { method, target, headers } = exchange.request;
    if (method === 'OPTIONS') return;
    // A request from before a reset stays with the list of its own time.
    const log = this.#log;
    const time = this.clock.now().toISOString();
    const notes: Notes = {};
    this.#notes.set(exchange, notes);
    exchange.onEnd((status, durationMs) => {
      const { operation, requestId, refusal } = exchange;
      const { values = 0, fault, ...body } = notes;
      const operationId = operation?.operationId ?? null;
      const json = JSON.stringify({
        time,
        method,
        path: this.masker.url(target, operation),
        operationId,
        status,
        durationMs,
        requestId,
        headers: maskHeaders(headers),
        ...body,
        refusal,
        fault,
      } satisfies Entry);
      const weight = weightOf({ bytes: json.length, values });
      log.entries.push({ operationId, json, weight });
      log.weight += weight;
      while (log.entries.length > mostEntries || log.weight > mostWeight)
        log.weight -= log.entries.shift()?.weight ?? 0;
    });
  }
}
