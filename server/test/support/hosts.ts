import { createSandbox } from 'brainkit-sandbox';
import { onTestFinished } from 'vitest';
import { sandbox } from './sandbox.ts';

async function overHttp(seed?: object, options = {}) {
  const server = await sandbox({ seed, ...options });
  return { ...server, call: (path: string, init?: RequestInit) => fetch(server.url + path, init) };
}

async function inProcess(seed?: object, options = {}) {
  const opened = await createSandbox({ seed, ...options });
  onTestFinished(opened.close);
  return { ...opened, call: opened.fetch };
}

/** Each opens a sandbox with the same helpers, and `call` for a raw request. */
export const hosts = [
  { host: 'Express', open: overHttp },
  { host: 'brainkit-sandbox', open: inProcess },
];
