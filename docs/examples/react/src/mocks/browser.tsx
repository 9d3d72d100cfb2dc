import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { setupWorker } from 'msw/browser';
import type { ReactNode } from 'react';
import { type State, sandboxIn, states } from './states.ts';

const byName = new Map<string, State>(Object.entries(states));
const current = byName.get(new URLSearchParams(location.search).get('state') ?? '') ?? states.demo;

export async function start(): Promise<void> {
  const worker = setupWorker(...sandboxHandlers(await sandboxIn(current)));
  await worker.start({ serviceWorker: { url: `${import.meta.env.BASE_URL}mockServiceWorker.js` }, quiet: true });
}

/** Each link loads the page again, with a new sandbox. */
export function StatePicker(): ReactNode {
  return (
    <nav className="states" aria-label="Sandbox states">
      <span>Sandbox</span>
      {[...byName].map(([name, state]) => (
        <a key={name} href={`?state=${name}${state.hash ?? ''}`} aria-current={state === current}>
          {state.label}
        </a>
      ))}
    </nav>
  );
}
