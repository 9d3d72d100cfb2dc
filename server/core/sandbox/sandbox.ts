import type { Api } from '../api.ts';
import { RepeatableIds } from '../basics/ids.ts';
import { Contract } from '../contract.ts';
import { type Call, Core, type CoreParts, type Hooks } from '../core.ts';
import type { Exchange } from '../exchange.ts';
import type { Reply } from '../handlers.ts';
import { LocalRateWindows } from '../rate-windows.ts';
import type { Runtime } from '../runtime.ts';
import type { SeedSource } from '../seed-source.ts';
import { TrafficChecker } from '../traffic/checker.ts';
import { type Controls, controlApi } from './api.ts';
import { Clock } from './clock.ts';
import { Epochs } from './epochs.ts';
import { Faults } from './faults/faults.ts';
import type { Fault } from './faults/plan.ts';
import { Journal } from './journal.ts';
import { Masker } from './masking.ts';
import { KnownOperations } from './operations.ts';
import { Reporter, type ReporterOptions } from './reporter.ts';
import { dataIds, type HostRuntime, type LoadedSeed, loadSeed } from './seed.ts';
import { takeSnapshot } from './snapshot.ts';

// Enough passes of the event loop for a call from this process to connect, send its body, be admitted and be answered.
const passesBeforeReset = 4;

/** Follows the calls from outside the sandbox, where no reset reaches it. */
export interface Watcher {
  /** Sees each admitted call of an API. A fault that it gives comes before the sandbox's own. */
  onCall(call: Call, body: unknown): Fault | undefined;
  onReply(exchange: Exchange, reply: Reply): void;
}

export interface SandboxParts extends Pick<CoreParts, 'apis' | 'specs'>, ReporterOptions {
  /** Its store is migrated, and in memory. */
  runtime: HostRuntime;
  /** A seed for an empty store, or the one that the store already holds. */
  seed: SeedSource | LoadedSeed;
  watcher?: Watcher | undefined;
  /** Waits for one pass of the event loop, and for calls that are queued for the host. By default it is the runtime's `yieldToEventLoop`. */
  waitForEventLoop?(): Promise<unknown>;
}

/** Throwaway state that can be steered, and put back to its seed. */
export interface Sandbox extends Controls {
  /** Serves the APIs, and the control routes under `/sandbox`. */
  core: Core;
  loaded: LoadedSeed;
  /** Drops the requests under way and any that come later, and ends background work. The host closes the store. */
  stop(): void;
}

/** The control routes get the clock's date, but no fault and no journal entry. */
function hooksFor(
  { clock, faults, journal }: Controls,
  reporter: Reporter,
  epochs: Epochs,
  control: Api,
  watcher: Watcher | undefined,
): Hooks {
  return {
    onRequest: (exchange, api) => {
      exchange.connection.setHeader('Date', clock.now().toUTCString());
      if (!api) reporter.watchStray(exchange);
      else if (api !== control) {
        journal.watch(exchange);
        reporter.watch(exchange);
      }
      // A download of the docs or the Tools pages has nothing to do with the data.
      if (api || exchange.request.method !== 'GET') epochs.enter(exchange);
    },
    onUnusedBody: (exchange, source) => reporter.readUnused(exchange, source),
    beforeValidation: async (call, body) => {
      epochs.of(call.exchange).throwIfEnded();
      const refusal = reporter.inspect(call.exchange, body.value);
      const given = call.api === control ? undefined : watcher?.onCall(call, body.value);
      const due = refusal ? undefined : faults.take(call, body.value, given);
      journal.note(call, body, due?.shown);
      if (refusal) throw refusal;
      const { code, status, respond } = due?.shown ?? {};
      if (code ?? status ?? (respond && respond.status >= 400)) await reporter.beforeInjectedError(call.exchange);
      await due?.apply();
    },
    onReply: (exchange, reply, error) => {
      reporter.noteReply(exchange, reply, error);
      watcher?.onReply(exchange, reply);
    },
  };
}

/**
 * Gives the calls that have begun the time to arrive and to finish, unless they wait for something outside.
 * Dropping the calls would also keep their writes out, but a client would then retry, or raise an unhandled error.
 */
async function letCallsFinish({ store }: Runtime, waitForEventLoop: () => Promise<unknown>): Promise<void> {
  for (let pass = 0; pass < passesBeforeReset; pass++) {
    await waitForEventLoop();
    // This read queues behind every transaction that has been asked for.
    await store.read(async () => {});
  }
}

export async function openSandbox(parts: SandboxParts): Promise<Sandbox> {
  const { runtime: base, apis, specs, seed, waitForEventLoop = base.yieldToEventLoop } = parts;
  const loaded = 'data' in seed ? await loadSeed(base, apis, seed) : seed;
  const clock = new Clock();
  const ids = dataIds(base.sha256, loaded.givenIds);
  const requestIds = new RepeatableIds('requests', base.sha256);
  // No crash and no other server leaves work in this store. Only an outage of the embeddings endpoint can.
  const { sweepMs: _sweepMs, ...unswept } = base;
  const runtime: Runtime = {
    ...(base.embeddings ? base : unswept),
    ids,
    requestIds,
    rateWindows: new LocalRateWindows(),
    settings: { ...base.settings },
    now: clock.now,
  };
  const contracts = apis.map(({ name }) => Contract.of(specs, name));
  const operations = new KnownOperations(contracts);
  const checker = new TrafficChecker(contracts);
  const masker = new Masker(runtime.tokenKinds);
  const faults = new Faults(runtime, operations, masker);
  const journal = new Journal(clock, operations, masker);
  ids.issued = loaded.issuedIds;
  const restore = await takeSnapshot(runtime.store);
  const epochs = new Epochs(runtime, apis);

  const reset = async (): Promise<void> => {
    await letCallsFinish(runtime, waitForEventLoop);
    await restore(() => {
      epochs.next();
      ids.issued = loaded.issuedIds;
      requestIds.issued = 0;
      Object.assign(runtime.settings, base.settings);
      clock.change({ freezeAt: null });
      faults.reset();
      journal.clear();
      checker.forgetFailures();
    });
  };
  const stop = (): void => {
    epochs.close();
    faults.reset();
  };
  const controls = { runtime, clock, faults, journal, checker, reset };
  const control = epochs.confine(controlApi(controls, apis));
  const [first, ...others] = apis;
  const served: CoreParts['apis'] = [epochs.confine(first), ...others.map((api) => epochs.confine(api)), control];
  const hooks = hooksFor(controls, new Reporter(checker, parts), epochs, control, parts.watcher);
  const core = new Core({ runtime, specs, apis: served, hooks });
  return { ...controls, core, loaded, stop };
}
