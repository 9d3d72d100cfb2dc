import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { test as base } from '@playwright/test';
import { startServer, type TestServer } from 'brainkit/testing';

interface App {
  url: string;
  /** Empties the app's cache of articles. */
  refresh(): Promise<void>;
}

const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
const secret = 'test';

async function printedUrl(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('next start ended before it listened');
}

// page.route() cannot see a call that the app's server makes. So each worker has a sandbox and a server of its own.
// The servers share one build. Its cache on disk is keyed by URL, which differs for each sandbox.
export const test = base.extend<object, { sandbox: TestServer; app: App }>({
  sandbox: [
    async ({ browserName: _ }, use) => {
      const sandbox = await startServer();
      await use(sandbox);
      await sandbox.close();
    },
    { scope: 'worker' },
  ],
  app: [
    async ({ sandbox }, use) => {
      const credentials = { BRAINFISH_TOKEN: 'bf_api_demo', BRAINFISH_AGENT_KEY: 'agent_demo', REFRESH_SECRET: secret };
      const server = spawn(process.execPath, [next, 'start', '--hostname=127.0.0.1', '--port=0'], {
        env: { ...process.env, ...credentials, BRAINFISH_URL: sandbox.url },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const exited = once(server, 'exit');
      const url = await printedUrl(server.stdout);
      server.stdout.resume();
      const refresh = async () => {
        const response = await fetch(`${url}/api/refresh`, {
          method: 'POST',
          headers: { authorization: `Bearer ${secret}` },
        });
        if (!response.ok) throw new Error(`The refresh answered ${response.status}`);
      };
      await use({ url, refresh });
      // A graceful stop would wait for each request that a failed test left open.
      server.kill('SIGKILL');
      await exited;
    },
    { scope: 'worker' },
  ],
  baseURL: ({ app }, use) => use(app.url),
  // Each test starts from the seed, with nothing cached.
  page: async ({ page, sandbox, app }, use) => {
    await sandbox.reset();
    await app.refresh();
    await use(page);
  },
});
