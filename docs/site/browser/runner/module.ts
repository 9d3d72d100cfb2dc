import * as sdk from 'brainkit-sandbox';
import { OpenCalls } from './open-calls.ts';

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

/** JSON shows a promise, a stream, a `Map` or a `Response` as `{}`. */
function opaqueName(value: unknown): string | undefined {
  if (value instanceof Promise) return '[Promise: await it to get its value]';
  const tag: unknown = Object(value)[Symbol.toStringTag];
  return typeof value === 'object' && tag ? `[${tag}]` : undefined;
}

function asText(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (typeof value !== 'object') return String(value);
  return opaqueName(value) ?? JSON.stringify(value, (_, part) => opaqueName(part) ?? part, 2);
}

/** Runs a sample with the real SDK. Its clients and its `fetch` reach only `send`. */
export async function runModule(source: string, send: typeof fetch, print: (line: string) => void): Promise<void> {
  const body = source.replace(
    /^import\s*\{([^}]*)\}\s*from\s*['"]brainkit-sdk['"];?/gm,
    (_, names: string) => `const {${names.replaceAll(' as ', ': ')}} = brainkitSdk;`,
  );
  if (/^import\b/m.test(body)) throw new SyntaxError("In the page, the only import is { … } from 'brainkit-sdk'.");
  const calls = new OpenCalls();
  const fetch = calls.watch(send);
  const brainkitSdk = {
    ...sdk,
    createOrchestrationClient: (options: sdk.ClientOptions) =>
      calls.watch(sdk.createOrchestrationClient({ ...options, fetch })),
    createBrainfishClient: (options: sdk.BrainfishClientOptions) =>
      calls.watch(sdk.createBrainfishClient({ ...options, fetch })),
  };
  const log = (...values: unknown[]): void => print(values.map(asText).join(' '));
  const scope = { brainkitSdk, fetch, console: { log, info: log, warn: log, error: log }, process: { env: {} } };
  const sample = new AsyncFunction(...Object.keys(scope), `'use strict'; {${body}\n}`);
  await calls.runToEnd(() => sample(...Object.values(scope)));
}
