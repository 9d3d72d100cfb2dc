import { loadSeedSchema } from '../../openapi/lib/node/specs.ts';
import { refuseUnknownOptions, requireBooleans } from '../../sdk/core/input.ts';
import { apis } from '../apis/index.ts';
import type { Egress } from '../apis/orchestration/node/egress.ts';
import { helpersFor, type SandboxHelpers } from '../core/sandbox/helpers.ts';
import { checkRateLimit } from '../core/sandbox/options.ts';
import { type Seed, sandboxSeed } from '../core/sandbox/seed.ts';
import { agentFetch } from './agent-fetch.ts';
import { requireRunningImmediate } from './basics/real-timers.ts';
import { readSeedFile } from './seed/seed-file.ts';
import { startReferenceServer } from './start.ts';

export type { Fault, Finding, JournalEntry, OperationId, TrafficReport } from '../core/sandbox/helpers.ts';
export type { Seed };
export type TestServer = SandboxHelpers;

export interface TestServerOptions {
  /** A seed, or the path of a seed file. The demo data by default. */
  seed?: Seed | string | undefined;
  /** Brainfish requests a minute for each token. No limit by default. */
  rateLimit?: number;
  /** A free one by default. */
  port?: number | undefined;
  /** Refuses the app's unknown fields, and its calls to operations that the vendor lacks. */
  strict?: boolean | undefined;
  /** Origins whose pages may call it, besides loopback ones. */
  corsOrigins?: string[];
  /** How the MCP proxy reaches remote servers. */
  egress?: Partial<Egress>;
}

/** Node would take a text for the path of a socket file. */
function checkPort(port = 0): void {
  if (Number.isInteger(port) && port >= 0 && port <= 65_535) return;
  throw new TypeError('startServer: port must be a whole number from 0 to 65,535. Leave it out for a free port');
}

/** Starts an isolated sandbox on loopback. Any number can run in one process. */
export async function startServer(options: TestServerOptions = {}): Promise<TestServer> {
  refuseUnknownOptions('startServer', options, ['seed', 'rateLimit', 'strict', 'port', 'corsOrigins', 'egress']);
  checkRateLimit(options.rateLimit);
  checkPort(options.port);
  requireBooleans('startServer', { strict: options.strict });
  const { seed: given, ...serverOptions } = options;
  const seed =
    given === undefined || typeof given === 'string' ? readSeedFile(given) : sandboxSeed(given, loadSeedSchema(), apis);
  const server = await startReferenceServer({
    ...serverOptions,
    seedSource: seed,
    location: { kind: 'memory' },
    allowDemoCredentials: true,
  });
  const client = agentFetch();
  const fetch = (request: Request): Promise<Response> => requireRunningImmediate().then(() => client.fetch(request));
  const close = (): Promise<void> => {
    client.close();
    return server.close();
  };
  return helpersFor({ url: server.url, seed: seed.data, fetch, close });
}
