import type { SuiteApi } from '../rules/rule.ts';
import type { Contract } from './contract.ts';
import type { Inputs } from './inputs.ts';
import type { CaseResult } from './results.ts';

export interface KnownFailure {
  rule: string;
  reason: string;
}

export interface Progress {
  /** Something that the user should know now, such as a wait. */
  onMessage?(message: string): void;
  onCase?(result: CaseResult, done: number, total: number): void;
}

export interface VerifyOptions extends Progress {
  /** The target's base URL, which may have a path prefix and has no final slash. */
  url: string;
  inputs: Inputs;
  /** All three by default. */
  apis?: SuiteApi[] | undefined;
  write?: boolean | undefined;
  /** Rule ids or prefixes. */
  only?: string[] | undefined;
  /** Rule ids, prefixes or `documented`. */
  require?: string[] | undefined;
  /** How many generated requests to send. */
  fuzz?: number | undefined;
  seed?: number | undefined;
  /** Test the `x-origin: kit` operations. By default, only on the reference server. */
  kit?: boolean | undefined;
  /** Fail on assumed rules too. By default, only on the reference server. */
  strict?: boolean | undefined;
  knownFailures?: KnownFailure[] | undefined;
  /** Where MCP is served, under `url`. */
  mcpPath?: string | undefined;
  waitSeconds?: number | undefined;
  /** The limit for one response. */
  timeoutSeconds?: number | undefined;
  /** Stops the run after the request in flight, and then cleans up. */
  signal?: AbortSignal | undefined;
  /** Set when `url` is Prism: its mock, or its proxy in front of the server at `upstream`. */
  prism?: { upstream?: string } | undefined;
  contract?: Contract | undefined;
}

export const defaultTimeoutSeconds = 15;
export const defaultMcpPath = '/mcp';
