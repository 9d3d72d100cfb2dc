// Run by Jest, and by vitest with its globals.
import { createSandbox } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { createBrainfishClient } from 'brainkit-sdk';
import { setupServer } from 'msw/node';
import outcome from './outcome.json';
import { stepsFor } from './scenario.js';

const runner = globalThis.vi ?? jest;
const options = { token: 'bf_api_demo', agentKey: 'agent_demo', retry: false };

// Fake timers come first, so that SQLite is loaded under them.
describe.each([
  ['fake', 'sandbox.fetch'],
  ['fake', 'MSW'],
  ['real', 'sandbox.fetch'],
  ['real', 'MSW'],
])('with %s timers, through %s', (timers, way) => {
  let server, sandbox, steps;

  beforeAll(async () => {
    if (timers === 'fake') runner.useFakeTimers();
    sandbox = await createSandbox();
    server = way === 'MSW' ? setupServer(...sandboxHandlers(sandbox)) : undefined;
    server?.listen({ onUnhandledRequest: 'error' });
    const client = server ? createBrainfishClient({ ...options, baseUrl: sandbox.url }) : sandbox.brainfish;
    steps = stepsFor({ sandbox, client, advance: timers === 'fake' && ((ms) => runner.advanceTimersByTimeAsync(ms)) });
  }, 60_000);

  afterAll(async () => {
    server?.close();
    await sandbox.close();
    runner.useRealTimers();
  });

  test.each(Object.keys(outcome))('%s', async (step) => expect(await steps[step]()).toEqual(outcome[step]));

  test("a plain fetch takes the environment's own URL, Headers and AbortSignal", async () => {
    const send = server ? fetch : sandbox.fetch;
    const leaving = new AbortController();
    const url = new URL('/v1/collections', sandbox.url);
    const init = { headers: new Headers({ authorization: 'Bearer bf_api_demo' }), signal: leaving.signal };
    expect((await send(url, init)).status).toBe(200);
    leaving.abort();
    await expect(send(url, init)).rejects.toMatchObject({ name: 'AbortError' });
  });
});
