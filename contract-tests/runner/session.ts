import { randomBytes } from 'node:crypto';
import { Belongings } from './belongings.ts';
import { bundledContract, type Contract } from './contract.ts';
import { boundedTransport, type Reply, type Transport } from './http.ts';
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
  /** What a mock has answered, by operation and `Prefer` header. */
  readonly examples = new Map<string, Reply>();
  /** The keys of the responses that came, for the coverage gate. */
  readonly seen = new Set<string>();
  readonly mcpUrl: string;
  /** Where `/health` and `/sandbox` are. Prism's proxy passes on only what the vendors' specs have. */
  readonly controlUrl: string;
  readonly control: Transport;
  readonly #transport: Transport;
  /** Unknown until the target has answered. Till then nothing is ruled out, so that all its tokens get checked. */
  kind: TargetKind | undefined;
  /** An answer came that a target would also give if it had gone down, or had revoked the token. */
  hasSignOfOutage = false;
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
    if (this.isMock) this.kind = { isReference: true, isSandbox: true };
  }

  get isMock(): boolean {
    return this.options.prism !== undefined && this.options.prism.upstream === undefined;
  }

  get isStrict(): boolean {
    return this.options.strict ?? this.kind?.isReference ?? false;
  }

  get hasKit(): boolean {
    return this.options.kit ?? this.kind?.isReference ?? true;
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
}
