import type { DocumentedError, Operation } from '../../openapi/lib/operations.ts';
import type { FieldIssue, Refusal } from './basics/errors.ts';
import { StartupError } from './basics/startup-error.ts';
import type { BodyLimit } from './bodies/read-json.ts';
import type { Exchange } from './exchange.ts';
import type { Relayed, Reply } from './handlers.ts';
import type { Runtime, Settings, TokenKinds } from './runtime.ts';
import type { SeedSchemas } from './seed-source.ts';
import type { Seeder } from './seeder.ts';
import type { SealedValues } from './store/store.ts';

export interface Stoppable {
  stop(): void;
}

/** A request that has been routed, and whose body has not been read. */
export interface Arrival<Background = unknown> {
  runtime: Runtime;
  /** What the API's `start` gave. */
  background: Background;
  exchange: Exchange;
  operation: Operation;
}

export interface Admission<Context = unknown> {
  /** The second argument of each handler. */
  context: Context;
  /** The owner whose share of the memory budget a large body uses. */
  ownerId: string;
  /** Called with the path's values before more than a small body is read. It may refuse the caller. */
  beforeLargeBody?(path: Record<string, string>): Promise<BodyLimit | undefined>;
}

/** All that the core and the sandbox know of an API, besides its spec. */
export interface Api {
  /** The name of its spec. */
  name: string;
  /** The first segment of all its paths, in lower case, such as `/v1`. */
  prefix: string;
  /** By operation id. Each API holds these to its spec with `satisfies Handlers`. */
  handlers: Record<string, (request: never, context: never) => Promise<Reply | Relayed>>;
  tokenKinds?: TokenKinds;
  /** The settings that its handlers read, and that a sandbox can change. */
  defaultSettings?: Partial<Settings>;
  /** What it stores encrypted, and a new key must therefore rewrite. */
  sealedValues?: SealedValues;
  /** Starts the work that goes on between requests. */
  start?(runtime: Runtime): Stoppable;
  /** Sees every request under the prefix first, even one that is then refused for its origin or its path. */
  receive?(exchange: Exchange, runtime: Runtime): void;
  /** Decides whether the caller may go on, before the body is read. */
  admit(arrival: Arrival): Promise<Admission>;
  renderError(refusal: Refusal, exchange: Exchange, runtime: Runtime): Reply;
  /** Loads its own part of a seed. */
  seed?(seeder: Seeder): Promise<void>;
  /** For a sandbox whose seed has no token at all: the same seed, with this API's demo credentials. */
  withDemoCredentials?(seed: SeedSchemas['Seed']): SeedSchemas['Seed'];
  /** Handlers of the sandbox's control routes that concern this API alone. Their context has the `runtime`. */
  controlHandlers?: Api['handlers'];
  /** For a sandbox's fault: the refusal that renders like the spec's example. `issue` replaces the field that the example names. */
  refusalLike?(example: DocumentedError, issue: FieldIssue | undefined): Refusal;
  /** For a sandbox's fault: the further headers that this reply would have if it were real. */
  headersLike?(reply: Reply, operation: Operation, runtime: Runtime): Record<string, string>;
  /** For a sandbox's fault: whether an event of a stream carries part of the answer. */
  isContentEvent?(event: object): boolean;
}

/** Refuses two APIs that claim the same thing, since one would silently replace the other. */
export function refuseShared(apis: Api[], what: string, claimsOf: (api: Api) => string[]): void {
  const claimants = new Map<string, Api>();
  for (const api of apis) {
    for (const claim of claimsOf(api)) {
      const first = claimants.get(claim);
      if (first) throw new StartupError(`The APIs ${first.name} and ${api.name} both have the ${what} ${claim}.`);
      claimants.set(claim, api);
    }
  }
}

/** The part of a runtime that the APIs declare. A host asks for it first, so APIs that clash touch no store. */
export function declaredBy(apis: Api[]): Pick<Runtime, 'tokenKinds' | 'settings'> {
  refuseShared(apis, 'prefix', ({ prefix }) => [prefix]);
  refuseShared(apis, 'token kind', ({ tokenKinds = {} }) => Object.keys(tokenKinds));
  refuseShared(apis, 'setting', ({ defaultSettings = {} }) => Object.keys(defaultSettings));
  return {
    tokenKinds: Object.assign({}, ...apis.map((api) => api.tokenKinds)),
    settings: Object.assign({}, ...apis.map((api) => api.defaultSettings)),
  };
}
