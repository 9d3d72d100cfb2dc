import type { SearchEntry } from './browser/search/entry.ts';

/** What a newcomer may call a topic, where that is not its heading. Only for topics that the place does cover. */
const keywordsByUrl: Record<string, string[]> = {
  'agent-tools.html#config-as-code': ['mcp.json'],
  'changelog.html': ['release notes', 'upgrade', 'breaking changes'],
  'commands/docs.html': ['host the docs', 'static site', 'github pages'],
  'commands/index.html': ['cli', 'command line', 'cli reference', 'flags'],
  'contributing.html': ['contribute', 'development'],
  'errors.html': ['error codes', 'status codes', 'troubleshooting'],
  'frontend.html': ['mock or sandbox', 'compare mocks', 'mock an api'],
  'frontend.html#in-a-container': ['docker'],
  'function-calling.html': ['tools for an llm', 'tool use', 'agent framework'],
  'index.html': [
    'quickstart',
    'quick start',
    'getting started',
    'get started',
    'tutorial',
    'introduction',
    'overview',
    'license',
  ],
  'index.html#a-first-call': ['hello world', 'example code'],
  'index.html#limits': ['limitations', 'unofficial'],
  'index.html#use-it-in-your-project': ['install', 'installation', 'setup', 'npm'],
  'mcp.html#connect-a-client': ['mcp setup', 'mcp endpoint url'],
  'mock.html': ['mock server'],
  'mock.html#picking-a-response': ['mock a status code', 'mock an example', 'mock an empty list'],
  'publish.html': ['upload a docs folder', 'docs as code', 'sync markdown from git'],
  'publish.html#export-an-account': ['backup', 'back up'],
  'reference/limits.html': ['maximum size', 'maximum length'],
  'sandbox.html#faults': ['simulate errors', 'error injection', 'simulate a rate limit', 'dropped connection'],
  'sandbox.html#in-a-test-suite': ['testing'],
  'sandbox.html#journal': ['requests that an app sent', 'assert on calls'],
  'sandbox.html#resets-and-closes': ['reset between tests'],
  'sdk.html': ['typescript', 'javascript', 'client library'],
  'sdk.html#answers': ['streaming', 'stream an answer', 'sse', 'server-sent events'],
  'sdk.html#errors': ['network error', 'connection refused', 'error handling', 'handle errors', 'exception'],
  'sdk.html#modules-and-types': ['commonjs', 'esm'],
  'sdk.html#options': ['timeout', 'time out', 'base url', 'cancel', 'abort'],
  'sdk.html#paging': ['pagination', 'paginated results', 'next page', 'offset'],
  'sdk.html#rate-limits': ['ratelimit', 'throttling', 'quota'],
  'sdk.html#retries': ['backoff', 'idempotency', 'idempotent'],
  'sdk.html#runtimes': ['node.js', 'node version', 'browser', 'cloudflare workers', 'bun', 'deno', 'react native'],
  'sdk.html#seeing-what-happens': ['logging', 'debug', 'hooks', 'interceptor'],
  'sdk.html#tanstack-query': ['react query'],
  'seeds.html': ['fixtures', 'test data'],
  'seeds.html#demo-data': ['demo token', 'default credentials', 'test account'],
  'seeds.html#long-lists': ['generate many documents', 'large data set'],
  'server.html': ['run in production', 'self-host', 'deploy the server'],
  'server.html#flags': ['environment variables', 'configuration'],
  'server.html#health-logs-and-stopping': ['health check'],
  'server.html#storage': ['database', 'sqlite'],
  'server.html#tokens': ['auth', 'authorization', 'token', 'api key', 'credentials', 'bearer', 'pat'],
  'sessions.html': ['conversation history'],
  'specs.html': ['openapi', 'swagger', 'postman', 'generate a client'],
  'test-your-app.html': ['consumer contract test', 'pact', 'test my integration'],
  'test-your-app.html#check-a-recording': ['har file'],
  'test-your-app.html#check-what-the-app-sends': ['strict mode', 'validate my requests', 'catch wrong requests'],
  'test-your-app.html#in-another-language': ['python', 'pytest'],
  'test-your-app.html#try-every-failure': ['test error handling', 'test retry logic', 'resilience', 'chaos testing'],
  'tools-pages.html': ['console', 'dashboard', 'admin', 'ui'],
  'tools-pages.html#signing-in': ['login', 'log in'],
  'tools.html': ['available tools', 'tool list'],
  'verify.html': ['contract testing', 'detect api changes'],
};

export function withKeywords(entries: SearchEntry[]): SearchEntry[] {
  const lost = Object.keys(keywordsByUrl).find((url) => !entries.some((entry) => entry.url === url));
  if (lost) throw new Error(`keywords.ts names ${lost}, which the docs do not have`);
  return entries.map((entry) => {
    const keywords = keywordsByUrl[entry.url];
    return keywords ? { ...entry, keywords } : entry;
  });
}
