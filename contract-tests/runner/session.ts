import { randomBytes } from 'node:crypto';
import { Belongings } from './belongings.ts';
import { bundledContract, type Contract } from './contract.ts';
import { boundedTransport, type Transport } from './http.ts';
import { CannotRun } from './interruptions.ts';
import { defaultMcpPath, defaultTimeoutSeconds, type VerifyOptions } from './options.ts';
import { Pacer } from './pacer.ts';
import { Redactor } from './redactor.ts';

/** Everything that the suite makes has a name that starts with this. */
export const namePrefix = 'brainkit-verify';

export interface TargetKind {
  isReference: boolean;
  isSandbox: boolean;
}

/** The state of one run against one target. */
export class Session {
  readonly contract: Contract;
  readonly redactor: Redactor;
  readonly pacer: Pacer;
  readonly prefix = `${namePrefix}-${randomBytes(4).toString('hex')}`;
  readonly belongings = new Belongings(this.prefix);
  /** Fixtures that several cases use. */
  readonly shared = new Map<string, unknown>();
  /** The keys of the responses that came, for the coverage gate. */
  readonly seen = new Set<string>();
  readonly mcpUrl: string;
  /** Where `/health` and `/sandbox` are. Prism's proxy passes on only what the vendors' specs have. */
  readonly controlUrl: string;
  readonly control: Transport;
  readonly #transport: Transport;
  kind: TargetKind = { isReference: false, isSandbox: false };
  requests = 0;
  fuzzedRequests = 0;

  constructor(readonly options: VerifyOptions) {
    const { url, inputs, timeoutSeconds = defaultTimeoutSeconds } = options;
    this.contract = options.contract ?? bundledContract;
    this.redactor = new Redactor([...Object.values(inputs.tokens), ...Object.values(inputs.headers)]);
    this.pacer = new Pacer((seconds) => options.onMessage?.(`Waiting ${seconds} s for the rate limit.`));
    this.mcpUrl = `${url}${options.mcpPath ?? defaultMcpPath}`;
    this.controlUrl = options.prism?.upstream ?? url;
    this.control = boundedTransport(this.controlUrl, timeoutSeconds);
    this.#transport = boundedTransport(url, timeoutSeconds);
  }

  get isMock(): boolean {
    return this.options.prism !== undefined && this.options.prism.upstream === undefined;
  }

  get isStrict(): boolean {
    return this.options.strict ?? this.kind.isReference;
  }

  get hasKit(): boolean {
    return this.options.kit ?? this.kind.isReference;
  }

  throwIfStopped(): void {
    if (this.options.signal?.aborted) throw new CannotRun('The run was interrupted.');
  }

  readonly send: Transport = (request) => {
    this.requests += 1;
    return this.#transport(request);
  };
}
