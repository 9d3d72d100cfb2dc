import type { Values } from '../../../../sdk/core/values.ts';
import { ConnectionDropped, invalidField, VerbatimError } from '../../basics/errors.ts';
import { megabyte } from '../../bodies/budget.ts';
import type { Call } from '../../core.ts';
import type { Runtime } from '../../runtime.ts';
import type { Masker } from '../masking.ts';
import type { KnownOperations } from '../operations.ts';
import { documentedRefusal, editEvents, gatewayPage, scriptedReply } from './effects.ts';
import { type Fault, type Plan, planFor } from './plan.ts';
import { Waits } from './waits.ts';

const mostFaults = 1000;
const mostMegabytes = 8;

interface QueuedFault {
  plan: Plan;
  /** As the list and the journal give it, with the skips and times that are left. */
  shown: Fault;
  length: number;
}

/** A fault that has hit a call. */
interface DueFault {
  shown: Fault;
  /** Resolves if the call is to go on. */
  apply(): Promise<void>;
}

/** A scripted body is left out whole, because it can be large and a manifest holds secrets. */
function masked({ fault, arguments: { schema } }: Plan, masker: Masker): Fault {
  const { match, respond } = fault;
  return {
    ...fault,
    ...(match && { match: Object(masker.body(match, schema)) }),
    ...(respond && { respond: { status: respond.status } }),
  };
}

export class Faults {
  #queue: QueuedFault[] = [];
  #waits = new Waits();

  constructor(
    private readonly runtime: Runtime,
    private readonly operations: KnownOperations,
    private readonly masker: Masker,
  ) {}

  list(): Fault[] {
    return this.#queue.map(({ shown }) => shown);
  }

  add(fault: Fault): Fault[] {
    const { length } = JSON.stringify(fault);
    if (this.#queue.length >= mostFaults) throw invalidField('body', `would make more than ${mostFaults} faults`);
    if (this.#queue.reduce((sum, queued) => sum + queued.length, length) > mostMegabytes * megabyte) {
      throw invalidField('body', `would make more than ${mostMegabytes} MB of faults`);
    }
    const plan = planFor(fault, this.operations.find(fault.operationId));
    this.#queue.push({ plan, shown: masked(plan, this.masker), length });
    return this.list();
  }

  removeLast(): void {
    this.#queue.pop();
  }

  clear(): void {
    this.#queue = [];
  }

  /** Also drops the requests and streams that are being delayed, so that none lands in the next test. */
  reset(): void {
    this.clear();
    this.#waits.end();
    this.#waits = new Waits();
  }

  /** Uses up one time of the first fault that matches the call and has no skip left, if any does. A `given` one comes first. */
  take(call: Call, body: unknown, given?: Fault): DueFault | undefined {
    if (given) {
      const plan = planFor(given, call);
      return {
        shown: masked(plan, this.masker),
        apply: () => this.#apply(plan, call, plan.arguments.sentIn(call, body)),
      };
    }
    const candidates = this.#queue.filter(({ shown }) => shown.operationId === call.operation.operationId);
    const sent = candidates[0]?.plan.arguments.sentIn(call, body) ?? {};
    const matching = candidates.filter(({ plan }) => plan.arguments.include(sent, plan.match));
    const entry = matching.find(({ shown }) => !shown.skip);
    for (const queued of matching) {
      if (queued.shown.skip) queued.shown = { ...queued.shown, skip: queued.shown.skip - 1 };
    }
    if (!entry) return undefined;
    const { plan, shown } = entry;
    if (shown.times === 1) this.#queue.splice(this.#queue.indexOf(entry), 1);
    else if (shown.times) entry.shown = { ...shown, times: shown.times - 1 };
    return { shown, apply: () => this.#apply(plan, call, sent) };
  }

  async #apply(plan: Plan, call: Call, sent: Values): Promise<void> {
    const { fault, error, gateway } = plan;
    const { delayMs, chunkDelayMs, splitEvents, drop, respond } = fault;
    const [waits, runtime] = [this.#waits, this.runtime];
    if (delayMs) {
      call.exchange.outlastsClient = true;
      await waits.wait(delayMs);
    }
    if (drop === 'before') throw new ConnectionDropped();
    if (gateway && drop) {
      call.exchange.editReply = () => gatewayPage(call, gateway);
      return;
    }
    if (gateway) throw new VerbatimError(gateway, gatewayPage(call, gateway));
    if (error) throw documentedRefusal(call, error, plan.arguments.issueWith(sent, fault.match ?? {}), runtime);
    // An error comes at once, like any other fault's. A success waits for the request to be validated.
    if (respond && respond.status >= 400)
      throw new VerbatimError(respond.status, scriptedReply(call, respond, runtime));
    if (respond) call.exchange.scriptedReply = () => scriptedReply(call, respond, runtime);
    if (drop) call.exchange.connection.loseAnswer();
    if (drop || chunkDelayMs || splitEvents) editEvents(call, fault, waits);
  }
}
