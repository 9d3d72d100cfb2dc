import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OpenRunner, Outcome, Runner, SavedCalls } from './runner/types.ts';
import { lazyScript } from './site-root.ts';
import { keep, recall } from './tab-storage.ts';

const loadScript = lazyScript<OpenRunner>('runner.js', 'brainkitRunner');
const savedCalls: SavedCalls = { read: () => recall('calls'), write: (text) => keep('calls', text) };
const events = new EventTarget();
let opening: Promise<Runner> | undefined;

async function loadRunner(): Promise<Runner> {
  const openRunner = await loadScript();
  opening ??= openRunner(savedCalls);
  return opening;
}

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

/** Appears with the tab's first run. */
export function ResetButton(): JSX.Element | null {
  const [state, setState] = useState<'unused' | 'used' | 'fresh'>(savedCalls.read() ? 'used' : 'unused');
  useEffect(() => {
    // Back may return to this page as it was, after another has run a sample.
    addEventListener('pageshow', () => savedCalls.read() && setState('used'));
  }, []);
  useSandboxEvent('run', () => setState('used'));
  useSandboxEvent('reset', () => setState('fresh'));
  if (state === 'unused') return null;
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
