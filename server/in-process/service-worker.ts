import { relayed } from './relay.ts';

// Long enough for an event to cross to the worker's thread and back, on a busy machine too.
const beforeCutMs = 250;
// Taken now, because a test may fake it later.
const { setTimeout } = globalThis;

/**
 * A stream that fails throws away what has not been read yet. Through a service worker that would be the events before
 * a cut, so there the failure is held back. Anywhere else the response is left as it is.
 */
export function forServiceWorker(response: Response): Response {
  const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
  if (!globalThis.navigator?.serviceWorker?.controller || !isStream || !response.body) return response;
  const holdBack = (): Promise<unknown> => new Promise((resume) => setTimeout(resume, beforeCutMs));
  return new Response(relayed(response.body, holdBack), response);
}
