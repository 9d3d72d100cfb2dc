import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outcome, Runner } from './runner/types.ts';
import { lazyScript } from './site-root.ts';

const loadRunner = lazyScript<Runner>('runner.js', 'brainkitRunner');
const events = new EventTarget();

export async function run(language: string, source: string): Promise<Outcome> {
  try {
    const runner = await loadRunner();
    events.dispatchEvent(new Event('run'));
    return await runner.run(language, source);
  } catch (error) {
    return { exchanges: [], printed: [], failure: String(error), neverRan: true };
  }
}

export async function reset(): Promise<void> {
  await (await loadRunner()).reset();
  events.dispatchEvent(new Event('reset'));
}

export function useSandboxEvent(name: 'run' | 'reset', listener: () => void): void {
  useEffect(() => {
    events.addEventListener(name, listener);
    return () => events.removeEventListener(name, listener);
  }, [name, listener]);
}

/** Appears with the first run. */
export function ResetButton(): JSX.Element | null {
  const [state, setState] = useState<'unloaded' | 'used' | 'fresh'>('unloaded');
  useSandboxEvent('run', () => setState('used'));
  useSandboxEvent('reset', () => setState('fresh'));
  if (state === 'unloaded') return null;
  return (
    <button
      type="button"
      class={`reset ${state}`}
      title="Samples share one sandbox. Put its demo data back."
      onClick={reset}
    >
      Reset<span> sandbox</span>
    </button>
  );
}
