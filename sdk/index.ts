import type { components as OrchestrationComponents } from './generated/orchestration/schema.ts';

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
export { createOrchestrationClient, type OrchestrationClient } from './orchestration/client.ts';

/** The orchestration API's schemas by name, as in `OrchestrationSchemas['McpServer']`. */
export type OrchestrationSchemas = OrchestrationComponents['schemas'];
