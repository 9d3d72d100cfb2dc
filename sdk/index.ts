import type { components as BrainfishComponents } from './generated/brainfish/schema.ts';
import type { components as OrchestrationComponents } from './generated/orchestration/schema.ts';

export { type Answer, type AnswerEvent, collectAnswer } from './brainfish/answer.ts';
export { type BrainfishClient, type BrainfishClientOptions, createBrainfishClient } from './brainfish/client.ts';
export { type AnswerResponseOptions, answerResponse, readAnswer } from './brainfish/relay.ts';
export { type SyncCatalogInput, syncCatalog } from './brainfish/sync-catalog.ts';
export {
  type Difference,
  isNetworkError,
  isTimeoutError,
  NetworkError,
  RequestError,
  TimeoutError,
  type ValidationError,
} from './core/errors.ts';
export type { Hooks, RequestEvent, ResponseEvent, RetryEvent, RetryReason, WaitEvent } from './core/hooks.ts';
export type { CallOptions, ClientOptions, Credential, Extra, HeadersInput, RetryOptions } from './core/options.ts';
export type { RateLimit } from './core/rate-limit.ts';
export type { ApiPromise, ApiStream, WithResponse } from './core/results.ts';
export {
  ApiError,
  type BrainfishErrorCode,
  type ErrorCode,
  type ErrorOf,
  isApiError,
  isBrainfishError,
  isOrchestrationError,
  type OrchestrationErrorCode,
} from './errors.ts';
export { type ApplyInput, type ApplyProgress, applyMcpServers } from './orchestration/apply.ts';
export { createOrchestrationClient, type OrchestrationClient } from './orchestration/client.ts';
export { expandManifest } from './orchestration/manifest.ts';
export type { McpJsonServer } from './orchestration/mcp-json.ts';
export type { AppliedChanges, PlannedChange } from './orchestration/plan.ts';

/** The orchestration API's schemas by name, as in `OrchestrationSchemas['McpServer']`. */
export type OrchestrationSchemas = OrchestrationComponents['schemas'];

/** Brainfish's schemas by name, as in `BrainfishSchemas['Document']`. */
export type BrainfishSchemas = BrainfishComponents['schemas'];
