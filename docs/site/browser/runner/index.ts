import { createSandbox } from 'brainkit-sandbox';
import { LastingSandbox } from './lasting-sandbox.ts';
import { runModule } from './module.ts';
import { runScript } from './shell.ts';
import type { Exchange, OpenRunner, Outcome } from './types.ts';

/** A `fetch` that goes to the sandbox whatever the host, and keeps each answer. */
function recording(sandbox: LastingSandbox, exchanges: Exchange[]): typeof fetch {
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

async function run(sandbox: LastingSandbox, language: string, source: string): Promise<Outcome> {
  const lost = await sandbox.catchUp();
  const outcome: Outcome = { exchanges: [], printed: [] };
  const send = recording(sandbox, outcome.exchanges);
  try {
    await (language === 'sh' ? runScript(source, send) : runModule(source, send, (line) => outcome.printed.push(line)));
  } catch (error) {
    outcome.failure = String(error);
  }
  return { ...outcome, notices: [lost, sandbox.save()].filter((notice) => notice !== undefined) };
}

const openRunner: OpenRunner = async (tab) => {
  const sandbox = new LastingSandbox(await createSandbox(), tab);
  return {
    run: (language, source) => run(sandbox, language, source),
    reset: () => sandbox.reset(),
  };
};

Object.assign(window, { brainkitRunner: openRunner });
