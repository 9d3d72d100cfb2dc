import type { Operation } from '../../openapi/lib/operations.ts';
import { type Admission, type Api, refuseShared, type Stoppable } from './api.ts';
import { HttpError, invalidField } from './basics/errors.ts';
import { BodyBudget } from './bodies/budget.ts';
import { type BodySource, type JsonBody, noBody, readJson } from './bodies/read-json.ts';
import { Contract, type Specs } from './contract.ts';
import { errorReply } from './error-reply.ts';
import type { Exchange } from './exchange.ts';
import type { Relay, Relayed, Reply } from './handlers.ts';
import { OpenRequests } from './open-requests.ts';
import { pathValues } from './route-table.ts';
import type { Runtime } from './runtime.ts';
import { invalidRequestFrom } from './validator-errors.ts';
import { firstBodyErrors, mostValuesFullyChecked } from './validators.ts';

/** An admitted request. */
export interface Call {
  api: Api;
  contract: Contract;
  operation: Operation;
  path: Record<string, string>;
  admission: Admission;
  exchange: Exchange;
}

/** What a validator has checked, with the spec's defaults filled in. */
export interface ValidInput {
  query: unknown;
  body: unknown;
}

/** How a sandbox takes part in each request. */
export interface Hooks {
  /** Sees every request first, with the API that its path belongs to. */
  onRequest(exchange: Exchange, api: Api | undefined): void;
  /** May read a body that the core will not, because the caller was refused or the operation takes none. */
  onUnusedBody(exchange: Exchange, source: BodySource | undefined): Promise<void>;
  /** Gets each admitted request before it is validated. It may delay it, or throw. */
  beforeValidation(call: Call, body: JsonBody): Promise<void>;
  /** Sees each reply before it is written, with what was thrown if it is a refusal. */
  onReply(exchange: Exchange, reply: Reply, error?: unknown): void;
}

export interface CoreParts {
  runtime: Runtime;
  /** A path that belongs to none gets the first one's 404. */
  apis: [Api, ...Api[]];
  specs: Specs;
  hooks?: Hooks;
}

interface Mounted {
  api: Api;
  contract: Contract;
  background: Stoppable | undefined;
}

/**
 * The steps of a request, in order: `receive`, `admit`, `read` and `handle`, with `refuse` for whatever they throw.
 * The host validates the request between the last two, and the response afterwards.
 */
export class Core {
  readonly runtime: Runtime;
  readonly #fallback: Api;
  readonly #hooks: Hooks | undefined;
  readonly #byPrefix = new Map<string, Mounted>();
  readonly #budget = new BodyBudget();
  readonly #openRequests = new OpenRequests();

  /** Starts the APIs' background work. */
  constructor({ runtime, apis, specs, hooks }: CoreParts) {
    // `declaredBy` checks the prefixes too, but never sees a sandbox's control API.
    refuseShared(apis, 'prefix', ({ prefix }) => [prefix]);
    this.runtime = runtime;
    this.#fallback = apis[0];
    this.#hooks = hooks;
    const contracts = apis.map((api) => ({ api, contract: Contract.of(specs, api.name) }));
    for (const { api, contract } of contracts) {
      this.#byPrefix.set(api.prefix, { api, contract, background: api.start?.(runtime) });
    }
  }

  /** Whether the path is under the prefix of an API. */
  serves(exchange: Exchange): boolean {
    return this.#mountedAt(exchange) !== undefined;
  }

  /** Sets the headers that every response has, whoever writes it. */
  receive(exchange: Exchange): void {
    const api = this.#mountedAt(exchange)?.api;
    this.#hooks?.onRequest(exchange, api);
    api?.receive?.(exchange, this.runtime);
  }

  /** Finds the operation, and lets its API judge the caller. */
  async admit(exchange: Exchange, source?: BodySource): Promise<Call> {
    const mounted = this.#mountedAt(exchange);
    if (!mounted) throw new HttpError(404, 'Not Found');
    const { api, contract, background } = mounted;
    const operation = contract.routes.find(exchange.request.method, exchange.request.path);
    exchange.operation = operation;
    let admission: Admission;
    try {
      admission = await api.admit({ runtime: this.runtime, background, exchange, operation });
    } catch (error) {
      await this.#hooks?.onUnusedBody(exchange, source);
      throw error;
    }
    exchange.caller = admission.ownerId;
    return { api, contract, operation, path: pathValues(operation, exchange.request.path), admission, exchange };
  }

  /** Reads the body within its limits, and applies any fault. Release the body once the call has been handled. */
  async read(call: Call, source: BodySource | undefined): Promise<JsonBody> {
    const { contract, operation, admission, path, exchange } = call;
    const expected = operation['x-passthrough'] ? undefined : operation.requestBody;
    if (source && !operation.requestBody) await this.#hooks?.onUnusedBody(exchange, source);
    const rules = {
      maxBytes: operation.maxBodyBytes,
      caller: admission.ownerId,
      beforeLargeBody: async () => admission.beforeLargeBody?.(path),
    };
    const body = await this.#openRequests.hold(exchange, admission.ownerId, async () =>
      expected && source ? readJson(source, rules, this.#budget) : noBody,
    );
    try {
      if (expected?.required && body.value === undefined) throw invalidField('body', 'is required', 'required');
      await this.#hooks?.beforeValidation(call, body);
      const errors = body.values > mostValuesFullyChecked ? firstBodyErrors(contract, operation, body.value) : [];
      if (errors.length > 0) throw invalidRequestFrom(errors);
      return body;
    } catch (error) {
      body.release();
      throw error;
    }
  }

  /** Runs the operation's handler. A host that can reach other servers gives a `relay`. */
  handle(call: Call, input: ValidInput): Promise<Reply>;
  handle(call: Call, input: ValidInput, relay: Relay): Promise<Reply | Relayed>;
  async handle(call: Call, { query, body = {} }: ValidInput, relay?: Relay): Promise<Reply | Relayed> {
    const { api, operation, path, admission, exchange } = call;
    const handler = api.handlers[operation.operationId];
    if (!handler) throw new Error(`${operation.operationId} has no handler`);
    exchange.isValidated = true;
    const request = { path, query, body, headers: exchange.request.headers, relay };
    const reply = exchange.scriptedReply?.() ?? (await handler(request as never, admission.context as never));
    if (reply === 'relayed') return reply;
    this.#hooks?.onReply(exchange, reply);
    return exchange.editReply?.(reply) ?? reply;
  }

  /** Puts an error in the envelope of the API that the path belongs to. */
  refuse(error: unknown, exchange: Exchange): Reply {
    const api = this.#mountedAt(exchange)?.api ?? this.#fallback;
    const reply = errorReply(error, exchange, (refusal) => api.renderError(refusal, exchange, this.runtime));
    this.#hooks?.onReply(exchange, reply, error);
    return reply;
  }

  /** Starts no more background work. Closing the store ends what is under way. */
  stop(): void {
    for (const { background } of this.#byPrefix.values()) background?.stop();
  }

  #mountedAt({ request: { path } }: Exchange): Mounted | undefined {
    return this.#byPrefix.get(path.split('/', 2).join('/').toLowerCase());
  }
}
