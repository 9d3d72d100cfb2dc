import { type BrainfishClient, type BrainfishClientOptions, collectAnswer, isApiError } from '../../../sdk/index.ts';

export interface Credentials {
  token: string;
  agentKey?: string | undefined;
}

/** The Brainfish API that the tools reach: the reference server itself, or a gateway's upstream. */
export interface Backend {
  /** A client for one request, so that no caller's credentials outlive it. */
  clientFor(credentials: Pick<BrainfishClientOptions, 'token' | 'agentKey'>): BrainfishClient;
  /** Rejects when it cannot tell. */
  accepts(token: string): Promise<boolean>;
  /** Absent where the API does not tell a token's scopes. */
  isReadOnly?(token: string): Promise<boolean>;
  /** Whether `accepts` spends a unit of the token's rate limit. */
  checkSpendsQuota: boolean;
  servesKitTools: boolean;
}

/** Whether a credential can travel in a header. */
export function isHeaderSafe(credential: string): boolean {
  return /^[!-~]{1,512}$/.test(credential);
}

/**
 * Whether the API refuses the agent key of a token that it accepts. No route checks a key alone, so this asks an empty
 * question, which can start no conversation. Any answer but 401 leaves the key to be checked on first use.
 */
export function refusesAgentKey(backend: Backend, credentials: Credentials): Promise<boolean> {
  return collectAnswer(backend.clientFor(credentials).generateAnswer({ query: '' }, { retry: false })).then(
    () => false,
    (error) => isApiError(error, 401),
  );
}
