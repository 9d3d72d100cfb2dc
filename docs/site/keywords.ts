import type { SearchEntry } from './browser/search-engine.ts';

/** What a newcomer may call a topic, where that is not its heading. Only for topics that the place does cover. */
const keywordsByUrl: Record<string, string[]> = {
  'index.html': ['quickstart', 'quick start', 'getting started', 'get started', 'tutorial'],
  'index.html#use-it-in-your-project': ['install', 'installation', 'setup', 'npm', 'cli', 'command line'],
  'index.html#manual': ['license'],
  'sdk.html': ['typescript', 'javascript', 'client library'],
  'sdk.html#options': ['timeout', 'time out', 'base url', 'cancel', 'abort'],
  'sdk.html#seeing-what-happens': ['logging', 'debug', 'hooks', 'interceptor'],
  'sdk.html#errors': ['error handling', 'handle errors', 'exception'],
  'sdk.html#retries': ['backoff', 'idempotency', 'idempotent'],
  'sdk.html#rate-limits': ['ratelimit', 'throttling', 'quota'],
  'sdk.html#paging': ['pagination', 'paginated results', 'next page', 'offset'],
  'sdk.html#answers': ['streaming', 'stream an answer', 'sse', 'server-sent events'],
  'sdk.html#tanstack-query': ['react query'],
  'sdk.html#runtimes': ['node.js', 'bun', 'deno', 'react native'],
  'server.html#tokens': ['auth', 'authorization', 'token', 'api key', 'credentials', 'bearer', 'pat'],
  'server.html#storage': ['database', 'sqlite'],
  'tools-pages.html': ['console', 'dashboard', 'admin', 'ui'],
  'tools-pages.html#signing-in': ['login', 'log in'],
  'sandbox.html#in-a-test-suite': ['testing'],
  'test-your-app.html': ['consumer contract test', 'pact', 'chaos'],
  'seeds.html': ['fixtures', 'test data'],
  'frontend.html#in-a-container': ['docker'],
  'specs.html': ['openapi', 'swagger'],
};

export function withKeywords(entries: SearchEntry[]): SearchEntry[] {
  const lost = Object.keys(keywordsByUrl).find((url) => !entries.some((entry) => entry.url === url));
  if (lost) throw new Error(`keywords.ts names ${lost}, which the docs do not have`);
  return entries.map((entry) => {
    const keywords = keywordsByUrl[entry.url];
    return keywords ? { ...entry, keywords } : entry;
  });
}
