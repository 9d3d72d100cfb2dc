import type { components as BrainfishComponents } from './generated/brainfish/schema.ts';
import type { components as OrchestrationComponents } from './generated/orchestration/schema.ts';

export { type Answer, type AnswerEvent, collectAnswer } from './brainfish/answer.ts';
export { type BrainfishClient, type BrainfishClientOptions, createBrainfishClient } from './brainfish/client.ts';
export { type SyncCatalogInput, syncCatalog } from './brainfish/sync-catalog.ts';
export {
  ApiError,
  type ErrorCode,
  isApiError,
  isNetworkError,
  isTimeoutError,
  NetworkError,
  RequestError,
  TimeoutError,
  type ValidationError,
} from './core/errors.ts';
export type { CallOptions, ClientOptions, Credential, RetryOptions } from './core/options.ts';
export { type AppliedChanges, type ApplyInput, applyMcpServers } from './orchestration/apply.ts';
export { createOrchestrationClient, type OrchestrationClient } from './orchestration/client.ts';
export { expandManifest } from './orchestration/manifest.ts';

/** The orchestration API's schemas by name, as in `OrchestrationSchemas['McpServer']`. */
export type OrchestrationSchemas = OrchestrationComponents['schemas'];

/** Brainfish's schemas by name, as in `BrainfishSchemas['Document']`. */
export type BrainfishSchemas = BrainfishComponents['schemas'];
