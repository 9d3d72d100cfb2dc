import { createBrainfishClient } from 'brainkit-sdk';
import { queryOptionsFor } from 'brainkit-sdk/query';

// A page cannot keep a secret. It calls its own origin, where your backend puts real credentials in place of these.
export const brainfish = createBrainfishClient({
  baseUrl: location.origin,
  token: 'bf_api_demo',
  agentKey: 'agent_demo',
  // Someone is waiting, so fail soon.
  retry: { attempts: 2, baseDelayMs: 200, maxWaitMs: 2000 },
  pacing: false,
});

export const queries = queryOptionsFor(brainfish);
