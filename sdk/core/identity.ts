import type { ApiSpec } from './route.ts';

/** Where a client keeps its identity. The symbol is registered, so that another entry point or copy can read it. */
export const identityKey = Symbol.for('brainkit.client');

/** Which API a client speaks, to which server, and as whom. */
export interface ClientIdentity {
  spec: ApiSpec;
  baseUrl: string;
  /** The options that may say who calls. It is a function, so that a logged client shows none of them. */
  credentials(): unknown[];
}
