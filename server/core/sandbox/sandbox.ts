import type { Api } from '../api.ts';
import { RepeatableIds } from '../basics/ids.ts';
import { Contract } from '../contract.ts';
import { Core, type CoreParts, type Hooks } from '../core.ts';
import { LocalRateWindows } from '../rate-windows.ts';
import { type Runtime, workOn } from '../runtime.ts';
import type { SeedReport } from '../seed-report.ts';
import type { SeedSource } from '../seed-source.ts';
import { applySeed } from '../seeder.ts';
import type { Store } from '../store/store.ts';
import { type Controls, controlApi } from './api.ts';
import { Clock } from './clock.ts';
import { Epochs } from './epochs.ts';
import { Faults } from './faults/faults.ts';
import { Journal } from './journal.ts';
import { Masker } from './masking.ts';
import { KnownOperations } from './operations.ts';
import { idsIn } from './seed.ts';
import { copyTables, type Restore } from './snapshot.ts';

// Seeded data has one fixed time, so that it is the same on every run.
const seededAt = '2026-01-05T09:00:00.000Z';
// Enough passes of the event loop for a call from this process to connect, send its body, be admitted and be answered.
const passesBeforeReset = 4;

/** What loading a seed leaves, besides its rows. */
export interface LoadedSeed {
  report: SeedReport;
  issuedIds: number;
  givenIds: ReadonlySet<string>;
}

export interface SandboxParts extends Pick<CoreParts, 'apis' | 'specs'> {
  /** Its store is migrated and SQLite. The sandbox brings its own clock, ids and rate counters. */
  runtime: Omit<Runtime, 'now' | 'ids' | 'requestIds' | 'rateWindows'>;
  /** A seed for an empty store, or the one that the store already holds. */
  seed: SeedSource | LoadedSeed;
  /** Called once the store holds the seed. By default it copies the tables. */
  takeSnapshot?(store: Store): Promise<Restore>;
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
function hooksFor({ clock, faults, journal }: Controls, epochs: Epochs, control: Api): Hooks {
  return {
    onRequest: (exchange, api) => {
      exchange.connection.setHeader('Date', clock.now().toUTCString());
      if (api && api !== control) journal.watch(exchange);
      // A download of the docs or the Tools pages has nothing to do with the data.
      if (api || exchange.request.method !== 'GET') epochs.enter(exchange);
    },
    beforeValidation: async (call, body) => {
      epochs.of(call.exchange).throwIfEnded();
      const due = faults.take(call, body.value);
      journal.note(call, body, due?.shown);
      await due?.apply();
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
  const {
    runtime: base,
    apis,
    specs,
    seed,
    takeSnapshot = copyTables,
    waitForEventLoop = base.yieldToEventLoop,
  } = parts;
  const clock = new Clock();
  const ids = new RepeatableIds('data', base.sha256, 'data' in seed ? new Set(idsIn(seed.data)) : seed.givenIds);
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
  const operations = new KnownOperations(apis.map(({ name }) => Contract.of(specs, name)));
  const masker = new Masker(runtime.tokenKinds);
  const faults = new Faults(runtime, operations, masker);
  const journal = new Journal(clock, operations, masker);
  const load = (source: SeedSource): Promise<LoadedSeed> =>
    runtime.store.write('setup', async (db) => ({
      report: await applySeed({ ...workOn(db, runtime), now: seededAt }, apis, source),
      issuedIds: ids.issued,
      givenIds: ids.taken,
    }));
  const loaded = 'data' in seed ? await load(seed) : seed;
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
    });
  };
  const stop = (): void => {
    epochs.close();
    faults.reset();
  };
  const controls = { runtime, clock, faults, journal, reset };
  const control = epochs.confine(controlApi(controls, apis));
  const [first, ...others] = apis;
  const served: CoreParts['apis'] = [epochs.confine(first), ...others.map((api) => epochs.confine(api)), control];
  const core = new Core({ runtime, specs, apis: served, hooks: hooksFor(controls, epochs, control) });
  return { ...controls, core, loaded, stop };
}
