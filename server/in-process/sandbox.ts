import { refuseUnknownOptions, requireBooleans } from '../../sdk/core/input.ts';
import { apis } from '../apis/index.ts';
import { Contract } from '../core/contract.ts';
import { type FetchHandler, fetchHandler } from '../core/fetch/index.ts';
import { withoutDoubledSlash } from '../core/route-table.ts';
import { helpersFor, type SandboxHelpers } from '../core/sandbox/helpers.ts';
import { checkRateLimit } from '../core/sandbox/options.ts';
import type { Watcher } from '../core/sandbox/sandbox.ts';
import { type Seed, sandboxSeed } from '../core/sandbox/seed.ts';
import type { Schemas } from '../core/sandbox/types.ts';
import { demoSeedJson, seedSchema, specs } from './embedded.js';
import { type OpenedCore, openCore } from './open.ts';
import type { Portable } from './portable-client.ts';
import { isMeantForApi } from './unknown-routes.ts';

export interface SandboxOptions {
  /** The demo data by default. */
  seed?: Seed | undefined;
  /** Brainfish requests a minute for each token. No limit by default. */
  rateLimit?: number | undefined;
  /** Refuses the app's unknown fields, and its calls to operations that the vendor lacks. */
  strict?: boolean | undefined;
}

export interface Sandbox extends SandboxHelpers {
  brainbase: Portable<SandboxHelpers['brainbase']>;
  brainfish: Portable<SandboxHelpers['brainfish']>;
  /** Discards the data at once. A call under way gets a network error, as does any later one. */
  close(): Promise<void>;
  /** Like the global `fetch`, with no socket. It serves any origin, and a bare path too. */
  fetch(input: RequestInfo | URL, init?: RequestInit): Promise<Response>;
  /** Whether the URL's path is one that the two specs have. */
  serves(url: string | URL): boolean;
  /** For `sandboxHandlers`: whether to answer a request. One for an unknown route of the APIs is reported either way. */
  claims(url: string, request: Pick<Request, 'method' | 'headers'>): Promise<boolean>;
}

// No such host can exist, so a request that misses the sandbox reaches nobody.
const url = 'https://sandbox.invalid';

/** A copy of the demo data, to start a seed from. */
export function demoSeed(): Seed {
  return JSON.parse(demoSeedJson);
}

function serves(target: string | URL): boolean {
  const path = withoutDoubledSlash(new URL(target, url).pathname);
  return apis.some(({ name }) => Contract.of(specs, name).routes.has(path));
}

function toRequest(input: RequestInfo | URL, init: RequestInit | undefined): Request {
  if (input instanceof Request && !init) return input;
  return new Request(typeof input === 'string' ? new URL(input, url) : input, init);
}

/** A sandbox's insides. */
interface Opened extends OpenedCore {
  seed: Schemas['Seed'];
}

export async function openInsides(options: SandboxOptions, watcher?: Watcher): Promise<Opened> {
  const { seed, rateLimit, strict } = options;
  const source = seed === undefined ? undefined : sandboxSeed(seed, seedSchema, apis);
  return { ...(await openCore(source, rateLimit ?? null, { strict, watcher })), seed: source?.data ?? demoSeed() };
}

/** What a test holds, whose every request goes to `handle`. */
export function sandboxOn(
  seed: Schemas['Seed'],
  handle: FetchHandler,
  close: Sandbox['close'],
  strict?: boolean,
): Sandbox {
  const fetch: Sandbox['fetch'] = async (input, init) => handle(toRequest(input, init));
  const claims: Sandbox['claims'] = async (target, { method, headers }) => {
    if (serves(target)) return true;
    if (!isMeantForApi(target, headers, url)) return false;
    // A later handler may serve a route that is newer than the specs, so only a strict sandbox keeps the request.
    if (!strict) await fetch(target, { method, headers }).catch(() => {});
    return strict === true;
  };
  return { ...helpersFor({ url, seed, fetch, close }), fetch, serves, claims } as Sandbox;
}

/** Opens an isolated sandbox in this thread's memory. Any number can be open at once. */
export async function createSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  refuseUnknownOptions('createSandbox', options, ['seed', 'rateLimit', 'strict']);
  requireBooleans('createSandbox', { strict: options.strict });
  checkRateLimit(options.rateLimit);
  const opened = await openInsides(options);
  const handle = fetchHandler(opened.core);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= opened.close();
    return closing;
  };
  const handleWhileOpen: FetchHandler = async (request) => {
    if (closing) throw new TypeError('The sandbox is closed');
    return handle(request);
  };
  return sandboxOn(opened.seed, handleWhileOpen, close, options.strict);
}
