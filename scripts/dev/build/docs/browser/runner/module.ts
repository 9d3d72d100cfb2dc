import * as sdk from 'brainkit-sandbox';

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

function asText(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  return typeof value === 'object' ? JSON.stringify(value, null, 2) : String(value);
}

/** Runs a sample with the real SDK. Its clients and its `fetch` reach only `send`. */
export async function runModule(source: string, send: typeof fetch, print: (line: string) => void): Promise<void> {
  const body = source.replace(
    /^import\s*\{([^}]*)\}\s*from\s*['"]brainkit-sdk['"];?/gm,
    (_, names: string) => `const {${names.replaceAll(' as ', ': ')}} = brainkitSdk;`,
  );
  if (/^import\b/m.test(body)) throw new SyntaxError("In the page, the only import is { … } from 'brainkit-sdk'.");
  const brainkitSdk = {
    ...sdk,
    createOrchestrationClient: (options: sdk.ClientOptions) =>
      sdk.createOrchestrationClient({ ...options, fetch: send }),
    createBrainfishClient: (options: sdk.BrainfishClientOptions) =>
      sdk.createBrainfishClient({ ...options, fetch: send }),
  };
  const log = (...values: unknown[]): void => print(values.map(asText).join(' '));
  const scope = { brainkitSdk, fetch: send, console: { log, info: log, warn: log, error: log }, process: { env: {} } };
  await new AsyncFunction(...Object.keys(scope), `'use strict'; {${body}\n}`)(...Object.values(scope));
}
