import { randomBytes } from 'node:crypto';
import { memoized } from '../../../openapi/lib/memoized.ts';
import { extraHeaders } from '../checks/call.ts';
import type { Contract, ContractOperation } from '../checks/contract.ts';
import type { Inputs } from '../checks/inputs.ts';
import { CannotRun, NotTested } from '../http/interruptions.ts';
import type { Reply, Transport } from '../http/messages.ts';
import { Pacer } from '../http/pacer.ts';
import { Redactor } from '../http/redactor.ts';
import { BoundedHttp } from '../http/transport.ts';
import { Cleanup } from './cleanup.ts';
import { defaultSettleSeconds, defaultTimeoutSeconds, type SessionOptions, type TargetKind } from './options.ts';
import { TokenKeeper } from './token-keeper.ts';

/** Everything that the suite makes has this in its name. */
export const namePrefix = 'brainkit-verify';

const promptReadsToTrust = 10;

/** Rules by their ids. */
export interface Scope {
  selected: string[];
  essential: string[];
  /** The assumed rules that `--require` does not name. */
  optional: string[];
}

/** The state of one run against one target. */
export class Session {
  /** The run's own copy, from which it may drop what the target turns out not to have. */
  readonly inputs: Inputs;
  readonly redactor: Redactor;
  readonly pacer: Pacer;
  readonly prefix = `${namePrefix}-${randomBytes(4).toString('hex')}`;
  readonly cleanup: Cleanup;
  /** The keys of the responses that came, for the coverage gate. */
  readonly seen = new Set<string>();
  /** The optional operations and tools that the target turned out not to have. */
  readonly notServed = new Set<string>();
  /** The tokens that some API of the target has been seen to know. */
  readonly checkedTokens = new Set<string>();
  readonly #control: Transport;
  readonly #http: BoundedHttp;
  readonly #transport: Transport;
  readonly #tokenKeeper: TokenKeeper;
  /** Unknown until the target has answered. Till then nothing is ruled out, so that all its tokens get checked. */
  kind: TargetKind | undefined;
  /** An answer came that a target would also give if it had gone down, or had revoked the token. */
  hasSignOfOutage = false;
  /** When a write last succeeded, on the clock of `performance.now()`. */
  lastWriteAt = Number.NEGATIVE_INFINITY;
  /** How many reads have shown what they waited for at once, and how many only later. */
  readonly reads = { prompt: 0, late: 0 };
  /** The checks that still failed when a write had had its time. */
  readonly awaitedInVain = new Set<string>();
  /** The 429s that came unasked, and whether the token worked again after the wait. */
  readonly rateLimited: { operation: ContractOperation; reply: Reply; hasRecovered: boolean }[] = [];
  requests = 0;
  fuzzedRequests = 0;

  constructor(
    readonly contract: Contract,
    readonly options: SessionOptions,
    readonly scope: Scope = { selected: [], essential: [], optional: [] },
  ) {
    const { url, inputs, adapter } = options;
    this.inputs = structuredClone(inputs);
    this.redactor = new Redactor(
      Object.values({ ...inputs.headers, ...inputs.tokens }).flatMap((secret) => secret ?? []),
    );
    this.pacer = new Pacer((seconds) => options.onMessage?.(`Waiting ${seconds} s for the rate limit.`));
    this.cleanup = new Cleanup(this.prefix, this.inputs);
    this.#http = new BoundedHttp(url, this.timeoutSeconds);
    this.#tokenKeeper = new TokenKeeper(contract, inputs);
    this.#transport = this.#tokenKeeper.guard(adapter?.transport ?? ((request) => this.#http.send(request)));
    this.#control = adapter?.control ? this.#tokenKeeper.guard(adapter.control) : this.#transport;
    this.kind = adapter?.kind;
  }

  get isStrict(): boolean {
    return this.options.strict ?? this.kind?.isReference ?? false;
  }

  get hasKit(): boolean {
    return this.options.kit ?? this.kind?.isReference ?? true;
  }

  get timeoutSeconds(): number {
    return this.options.timeoutSeconds ?? defaultTimeoutSeconds;
  }

  get settleSeconds(): number {
    return this.options.settleSeconds ?? (this.kind?.isReference ? 0 : defaultSettleSeconds);
  }

  isSelected(ruleId: string): boolean {
    return this.scope.selected.includes(ruleId);
  }

  /** Harm is reported whichever rule the run was testing when it met it. */
  isReported(ruleId: string): boolean {
    return this.isSelected(ruleId) || this.scope.essential.includes(ruleId);
  }

  /** Whether breaking the rule fails this run. */
  isDecisive(ruleId: string): boolean {
    return this.isStrict || !this.scope.optional.includes(ruleId);
  }

  /** On a target that has shown every write at once, a harmless difference or a known one is not waited out. */
  isWorthWaitingFor(ruleId: string, check = ''): boolean {
    const isPrompt = this.reads.late === 0 && this.reads.prompt >= promptReadsToTrust;
    if (this.reads.late === 0 && this.awaitedInVain.has(check)) return false;
    return !isPrompt || this.isDecisive(ruleId);
  }

  isExcluded(operationId: string): boolean {
    return this.options.exclude?.includes(operationId) ?? false;
  }

  throwIfStopped(): void {
    if (this.options.signal?.aborted) throw new CannotRun('The run was interrupted.');
  }

  readonly send: Transport = async (request) => {
    this.requests += 1;
    const reply = await this.#transport(request).catch((error) => {
      this.hasSignOfOutage = true;
      throw error;
    });
    this.hasSignOfOutage ||= [401, 502, 503, 504].includes(reply.status) || reply.mediaType === 'text/html';
    return reply;
  };

  /** A request to the reference server's own routes, `/health` and `/sandbox`, which take no token. */
  askControl(method: string, path: string, body?: object): Promise<Reply> {
    return this.#control({
      method,
      url: `${this.options.url}${path}`,
      headers: { ...extraHeaders(this.inputs), ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
    });
  }

  /** A new token from the target's sandbox. It is the only kind that the run can revoke. */
  async throwawayToken(): Promise<string> {
    if (!this.kind?.isSandbox) throw new NotTested('only a sandbox has throwaway tokens');
    return this.#tokenKeeper.admit(await this.askControl('POST', '/sandbox/tokens'));
  }
}

/** One value for each run, made when the run first asks for it. */
export const perSession: <Value>(make: (session: Session) => Value) => (session: Session) => Value = memoized;
