import { createSandbox, type Sandbox } from 'brainkit-sandbox';
import { runModule } from './module.ts';
import { runScript } from './shell.ts';
import type { Exchange, Outcome, Runner } from './types.ts';

/** A `fetch` that goes to the sandbox whatever the host, and keeps each answer. */
function recording(sandbox: Sandbox, exchanges: Exchange[]): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const { pathname, search } = new URL(request.url);
    const started = performance.now();
    const response = await sandbox.fetch(request);
    const body = await response
      .clone()
      .text()
      .catch(() => '(The connection closed before the body ended.)');
    const { status, headers } = response;
    const milliseconds = Math.round(performance.now() - started);
    exchanges.push({
      method: request.method,
      path: pathname + search,
      status,
      headers: [...headers],
      body,
      milliseconds,
    });
    return response;
  };
}

async function run(sandbox: Sandbox, language: string, source: string): Promise<Outcome> {
  const outcome: Outcome = { exchanges: [], printed: [] };
  const send = recording(sandbox, outcome.exchanges);
  try {
    await (language === 'sh' ? runScript(source, send) : runModule(source, send, (line) => outcome.printed.push(line)));
    return outcome;
  } catch (error) {
    return { ...outcome, failure: String(error) };
  }
}

const runner: Promise<Runner> = createSandbox().then((sandbox) => ({
  run: (language, source) => run(sandbox, language, source),
  reset: () => sandbox.reset(),
}));

Object.assign(window, { brainkitRunner: runner });
