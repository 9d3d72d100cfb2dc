import type { Server } from 'node:http';
import { apiNames, loadSpec } from '../../openapi/lib/node/specs.ts';
import { documentedRateLimit } from '../apis/brainfish/rate-limit.ts';
import { apis } from '../apis/index.ts';
import { defaultEgress, type Egress } from '../apis/orchestration/node/egress.ts';
import { identify } from '../core/auth/identify.ts';
import { StartupError } from '../core/basics/startup-error.ts';
import type { Specs } from '../core/contract.ts';
import { Core } from '../core/core.ts';
import { type Log, silentLog } from '../core/log.ts';
import { type DemoPolicy, type EmbeddingsEndpoint, type Runtime, workOn } from '../core/runtime.ts';
import { openSandbox } from '../core/sandbox/sandbox.ts';
import type { SeedReport } from '../core/seed-report.ts';
import type { SeedSource } from '../core/seed-source.ts';
import { readMeta } from '../core/store/meta.ts';
import { createApp } from './app.ts';
import { acceptQueued, listen, localUrl } from './express/listen.ts';
import { type Exposure, isLoopback } from './express/origins.ts';
import { closeGracefully, serverFor } from './express/server.ts';
import { openRuntime } from './open-runtime.ts';
import { loadSeedFile, seedOnce } from './seed/load.ts';
import type { StoreLocation } from './store/open.ts';

export interface ServerOptions extends Partial<Exposure> {
  /** Memory makes it a sandbox. */
  location: StoreLocation;
  port?: number | undefined;
  key?: string | undefined;
  seedPath?: string | undefined;
  /** For a sandbox, in place of `seedPath`. */
  seedSource?: SeedSource | undefined;
  /** Brainfish requests a minute for each token, or null for no limit. */
  rateLimit?: number | null | undefined;
  /** For a sandbox: refuses what a server might let pass. */
  strict?: boolean | undefined;
  egress?: Partial<Egress> | undefined;
  embeddings?: EmbeddingsEndpoint | undefined;
  allowDemoCredentials?: boolean | undefined;
  log?: Log | undefined;
}

export interface RunningServer {
  url: string;
  /** False when the store already had data. */
  seeded: boolean;
  seedReport: SeedReport | undefined;
  /** The store's key is too short for a new store. */
  hasWeakKey: boolean;
  /** Whether a credential works now. */
  accepts(token: string): Promise<boolean>;
  close(): Promise<void>;
}

function demoPolicyFor({ host, publicUrl }: Exposure, { location, allowDemoCredentials }: ServerOptions): DemoPolicy {
  if (allowDemoCredentials) return 'always';
  if (isLoopback(host) && !publicUrl) return 'until-a-real-token';
  if (location.kind !== 'memory') return 'never';
  throw new StartupError(
    'Anyone who reaches a sandbox can read and reset it. To open it beyond loopback, pass --allow-demo-credentials.',
  );
}

async function seedIfNew(runtime: Runtime, seedPath: string | undefined): Promise<SeedReport | undefined> {
  // Looking first spares most starts the write lock.
  if (await readMeta(runtime.store.direct, 'seeded')) return undefined;
  return runtime.store.write('setup', (db) => seedOnce(workOn(db, runtime), seedPath));
}

let specs: Specs | undefined;

/** Read once, so that the servers of a process share their compiled validators. */
export function servedSpecs(): Specs {
  specs ??= Object.fromEntries([...apiNames, 'sandbox' as const].map((name) => [name, loadSpec(name)]));
  return specs;
}

interface OpenedCore {
  core: Core;
  seedReport: SeedReport | undefined;
  stopSandbox?(): void;
}

async function openCore(
  runtime: Runtime,
  { location, seedPath, seedSource, strict }: ServerOptions,
  waitForEventLoop: () => Promise<void>,
): Promise<OpenedCore> {
  const parts = { runtime, apis, specs: servedSpecs() };
  if (location.kind !== 'memory') {
    const seedReport = await seedIfNew(runtime, seedPath);
    return { core: new Core(parts), seedReport };
  }
  const seed = seedSource ?? (await loadSeedFile(seedPath));
  const waits = { waitForEventLoop, letRequestsArrive: waitForEventLoop };
  const { core, loaded, stop } = await openSandbox({ ...parts, ...waits, seed, strict });
  return { core, seedReport: loaded.report, stopSandbox: stop };
}

/** Starts the reference server. */
export async function startReferenceServer(options: ServerOptions): Promise<RunningServer> {
  const { location, host = '127.0.0.1', port = 0, embeddings, log = silentLog } = options;
  const { rateLimit = location.kind === 'memory' ? null : documentedRateLimit } = options;
  const exposure = { host, publicUrl: options.publicUrl, corsOrigins: options.corsOrigins };
  const egress = { ...defaultEgress, ...options.egress };
  const demoPolicy = demoPolicyFor(exposure, options);
  const { sealingKey, hasWeakKey, ...base } = await openRuntime(location, options.key);
  const settings = { ...base.settings, rateLimit };
  const runtime = { ...base, settings, allowedDestinations: egress.allowList, demoPolicy, embeddings, log };
  let opened: OpenedCore | undefined;
  const release = async (): Promise<void> => {
    opened?.core.stop();
    await runtime.store.close();
  };
  try {
    opened = await openCore(runtime, options, () => acceptQueued(server));
    const { core, seedReport, stopSandbox } = opened;
    const server: Server = serverFor(createApp({ core, exposure, egress, sealingKey }));
    const url = localUrl(await listen(server, { host, port }));
    let closing: Promise<void> | undefined;
    return {
      url,
      seeded: seedReport !== undefined,
      seedReport,
      hasWeakKey,
      accepts: async (token) => (await identify(runtime, token, Object.keys(runtime.tokenKinds))) !== undefined,
      close: () => {
        stopSandbox?.();
        closing ??= closeGracefully(server).then(release);
        return closing;
      },
    };
  } catch (error) {
    opened?.stopSandbox?.();
    await release();
    throw error;
  }
}
