import type { Call } from '../../core/core.ts';
import type { Exchange } from '../../core/exchange.ts';
import type { Reply } from '../../core/handlers.ts';
import type { Fault } from '../../core/sandbox/faults/plan.ts';
import type { Watcher } from '../../core/sandbox/sandbox.ts';
import { isSetUp, setUpHeader } from '../../core/traffic/checker.ts';
import { type JobCall, jobCall, noteApplied } from './calls.ts';
import type { JobClock } from './job-clock.ts';
import { applyProbe, type Probe } from './probe.ts';

const sweptHeader = 'brainkit-swept';

/** The report passes over a call with these headers, as over any that arranges data, but it still meets faults. */
export const sweptSetUp = { [setUpHeader]: 'true', [sweptHeader]: 'true' };

/** Notes a job's calls, and aims the run's fault. The sandbox never holds that fault, so the job cannot clear it. */
export class Recorder implements Watcher {
  readonly calls: JobCall[] = [];
  /** The calls that met the fault. */
  readonly hits: JobCall[] = [];
  /** How often the fault has hit one and the same request. */
  mostAttempts = 0;

  readonly #ofExchange = new WeakMap<Exchange, JobCall>();
  readonly #callsByOperation = new Map<string, number>();
  readonly #hitsByRequest = new Map<string, number>();

  constructor(
    private readonly fault: Fault | undefined,
    private readonly probe: Probe | undefined,
    private readonly clock: JobClock,
  ) {}

  onCall(call: Call, body: unknown): Fault | undefined {
    const { operationId } = call.operation;
    const position = this.#callsByOperation.get(operationId) ?? 0;
    // A fault's `skip` counts a set-up call too.
    this.#callsByOperation.set(operationId, position + 1);
    const { request } = call.exchange;
    if (isSetUp(request) && !request.headers[sweptHeader]) return undefined;
    const noted = jobCall(call, body, position);
    noted.mayTimeOut = this.clock.mayTimeOut();
    this.calls.push(noted);
    this.#ofExchange.set(call.exchange, noted);
    if (this.fault?.operationId !== operationId) return undefined;
    const { skip = 0, times } = this.fault;
    if (position < skip || this.hits.length === times) return undefined;
    const attempts = (this.#hitsByRequest.get(noted.request) ?? 0) + 1;
    this.#hitsByRequest.set(noted.request, attempts);
    this.mostAttempts = Math.max(this.mostAttempts, attempts);
    this.hits.push(noted);
    this.clock.isBackingOff = true;
    return this.fault;
  }

  onReply(exchange: Exchange, reply: Reply): void {
    const call = this.#ofExchange.get(exchange);
    if (!call) return;
    if (reply.status < 400 && !exchange.scriptedReply) noteApplied(call, reply);
    if (this.probe) applyProbe(this.probe, exchange, call);
  }
}
