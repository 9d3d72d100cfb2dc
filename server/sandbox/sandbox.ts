import { Contract } from '../core/contract.ts';
import { Core, type CoreParts, type Hooks } from '../core/core.ts';
import { RepeatableIds } from '../core/ids.ts';
import { LocalRateWindows } from '../core/rate-windows.ts';
import { type Runtime, workOn } from '../core/runtime.ts';
import type { SeedReport } from '../core/seed-report.ts';
import type { SeedSource } from '../core/seed-source.ts';
import { applySeed } from '../core/seeder.ts';
import type { Store } from '../store/store.ts';
import { type Controls, controlApi } from './api.ts';
import { Clock } from './clock.ts';
import { Faults } from './faults/faults.ts';
import { Journal } from './journal.ts';
import { KnownOperations } from './operations.ts';
import { copyTables, type Restore } from './snapshot.ts';

// Seeded data has one fixed time, so that it is the same on every run.
const seededAt = '2026-01-05T09:00:00.000Z';

/** What loading a seed leaves, besides its rows. */
export interface LoadedSeed {
  report: SeedReport;
  issuedIds: number;
}

export interface SandboxParts extends Pick<CoreParts, 'apis' | 'specs'> {
  /** Its store is migrated and SQLite. The sandbox brings its own clock, ids and rate counters. */
  runtime: Omit<Runtime, 'now' | 'ids' | 'requestIds' | 'rateWindows'>;
  /** A seed for an empty store, or the one that the store already holds. */
  seed: SeedSource | LoadedSeed;
  /** Called once the store holds the seed. By default it copies the tables. */
  takeSnapshot?(store: Store): Promise<Restore>;
}

/** Throwaway state that can be steered, and put back to its seed. */
export interface Sandbox extends Controls {
  /** Serves the APIs, and the control routes under `/sandbox`. Whoever opens the sandbox stops it. */
  core: Core;
  loaded: LoadedSeed;
}

/** The control routes get the clock's date, but no fault and no journal entry. */
function hooksFor({ clock, faults, journal }: Controls, apis: CoreParts['apis']): Hooks {
  return {
    onRequest: (exchange, api) => {
      exchange.connection.setHeader('Date', clock.now().toUTCString());
      if (api && apis.includes(api)) journal.watch(exchange);
    },
    beforeValidation: async (call, body) => {
      const due = faults.take(call, body.value);
      journal.note(call, body, due?.shown);
      await due?.apply();
    },
  };
}

export async function openSandbox(parts: SandboxParts): Promise<Sandbox> {
  const { runtime: base, apis, specs, seed, takeSnapshot = copyTables } = parts;
  const clock = new Clock();
  const ids = new RepeatableIds('data', base.sha256);
  const requestIds = new RepeatableIds('requests', base.sha256);
  const rateWindows = new LocalRateWindows();
  const runtime: Runtime = { ...base, ids, requestIds, rateWindows, settings: { ...base.settings }, now: clock.now };
  const operations = new KnownOperations(apis.map(({ name }) => Contract.of(specs, name)));
  const faults = new Faults(runtime, operations);
  const journal = new Journal(clock, operations);
  const load = (source: SeedSource): Promise<LoadedSeed> =>
    runtime.store.write('setup', async (db) => ({
      report: await applySeed({ ...workOn(db, runtime), now: seededAt }, apis, source),
      issuedIds: ids.issued,
    }));
  const loaded = 'data' in seed ? await load(seed) : seed;
  ids.issued = loaded.issuedIds;
  const restore = await takeSnapshot(runtime.store);

  const reset = (): Promise<void> =>
    restore(() => {
      ids.issued = loaded.issuedIds;
      requestIds.issued = 0;
      Object.assign(runtime.settings, base.settings);
      clock.change({ freezeAt: null });
      rateWindows.clear();
      faults.reset();
      journal.clear();
    });
  const controls = { runtime, clock, faults, journal, reset };
  const core = new Core({ runtime, specs, apis: [...apis, controlApi(controls)], hooks: hooksFor(controls, apis) });
  return { ...controls, core, loaded };
}
