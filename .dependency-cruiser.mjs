// The layers of the code, lowest first. `npm run lint:layers` holds every import to them, types included.
//
//   files     A pattern for the layer's paths. No file is in two layers.
//   imports   The layers that it may import besides itself. Each must come earlier in the table.
//   packages  The packages that it may import, and then no Node built-in. Without this, any of either.

const pureFiles = '(rules\\.ts$|rules/|terms\\.ts$)';
const apiBasics = '(errors|names|types|rate-limit)\\.ts$';
const nodeStore = '(open\\.ts|postgres\\.ts|keys/|sqlite/(connections|database|open|thread)\\.ts)';

const specs = ['spec-readers', 'spec-files'];
const sdk = ['sdk-core', 'sdk-generated', 'sdk-rules', 'sdk'];
const core = ['spec-readers', ...sdk, 'server-basics', 'store', 'core'];
const apis = [...core, 'auth', 'api-basics', 'api-rules', 'apis', 'api-list'];
const server = [
  ...apis,
  'spec-files',
  'sandbox',
  'sandbox-package',
  'event-loop',
  'file-owner',
  'crypto',
  'node-store',
  'node-apis',
  'files',
  'seed',
  'express',
  'mcp',
  'mock',
];
const suite = [...specs, ...sdk, 'suite-engine', 'suite-apis'];

const layers = {
  manifest: { files: 'package\\.json$', imports: [] },
  'spec-readers': { files: 'openapi/(?!specs\\.ts|package-path\\.ts|redocly-plugin)', imports: [], packages: [] },
  'spec-files': { files: 'openapi/(specs\\.ts|package-path\\.ts|redocly-plugin)', imports: ['spec-readers'] },

  // The SDK ships alone, and runs anywhere.
  'sdk-core': { files: 'sdk/core/', imports: [], packages: ['openapi-fetch', 'eventsource-parser'] },
  'sdk-generated': { files: 'sdk/generated/', imports: ['sdk-core'], packages: [] },
  'sdk-rules': { files: 'sdk/[^/]+/rules/', imports: ['sdk-core', 'sdk-generated'], packages: [] },
  sdk: {
    files: 'sdk/(?!core/|generated/|test/|[^/]+/rules/)',
    imports: ['sdk-core', 'sdk-generated', 'sdk-rules'],
    packages: ['openapi-fetch', 'eventsource-parser', '@noble/hashes'],
  },

  // The part of the server that also runs in a browser.
  'server-basics': { files: 'server/(startup-error|queues|core/errors|core/ids)\\.ts$', imports: [], packages: [] },
  store: { files: `server/store/(?!${nodeStore})`, imports: ['server-basics'], packages: ['kysely'] },
  core: {
    files: 'server/core/(?!errors\\.ts|ids\\.ts)',
    imports: ['spec-readers', 'sdk-core', 'sdk-generated', 'server-basics', 'store'],
    packages: ['ajv', 'ajv-formats', 'escape-html'],
  },
  auth: { files: 'server/auth/', imports: ['server-basics', 'store', 'core'], packages: ['kysely'] },
  sandbox: {
    files: 'server/sandbox/(?!package/)',
    imports: [...core, 'auth'],
    packages: ['fastest-levenshtein', 'kysely', 'openapi-fetch'],
  },
  'api-basics': { files: `server/apis/[^/]+/${apiBasics}`, imports: core, packages: [] },
  'api-rules': {
    files: `server/apis/.+/${pureFiles}`,
    imports: ['sdk-generated', 'sdk-rules', 'server-basics', 'api-basics'],
    packages: ['ipaddr.js', 'stemmer'],
  },
  apis: {
    files: `server/apis/(?!.+/${pureFiles})[^/]+/(?!node/|${apiBasics})`,
    imports: [...core, 'auth', 'api-basics', 'api-rules'],
    packages: ['kysely', 'marked', 'node-diff3'],
  },
  'api-list': { files: 'server/apis/index\\.ts$', imports: ['core', 'apis'], packages: [] },
  'sandbox-package': {
    files: 'server/sandbox/package/',
    imports: [...core, 'api-list', 'sandbox'],
    packages: ['@sqlite.org/sqlite-wasm', '@noble/ciphers', '@noble/hashes', 'fflate', 'kysely', 'msw'],
  },

  // The part that needs Node.
  'event-loop': { files: 'server/(event-loop|real-timers)\\.ts$', imports: ['server-basics'] },
  'file-owner': { files: 'server/file-owner\\.ts$', imports: [] },
  crypto: { files: 'server/crypto/', imports: ['server-basics'] },
  'node-store': {
    files: `server/store/${nodeStore}`,
    imports: ['spec-files', 'server-basics', 'store', 'event-loop', 'file-owner', 'crypto'],
  },
  'node-apis': { files: 'server/apis/[^/]+/node/', imports: apis },
  files: { files: 'server/files/', imports: ['server-basics', 'core'] },
  seed: { files: 'server/seed/', imports: [...core, 'spec-files', 'api-list', 'files'] },
  express: { files: 'server/express/', imports: [...core, 'spec-files', 'event-loop'] },
  mock: { files: 'server/mock/', imports: [...specs, 'server-basics', 'express'] },
  // These two reach the APIs through the SDK, so that access checks, validation and limits exist once.
  mcp: {
    files: 'server/mcp/',
    imports: [
      'manifest',
      ...specs,
      ...sdk,
      'server-basics',
      'core',
      'auth',
      'crypto',
      'files',
      'event-loop',
      'express',
    ],
  },
  console: { files: 'server/console/', imports: sdk, packages: ['preact', 'diff'] },
  'server-wiring': { files: 'server/(?!startup-error|queues|event-loop|real-timers|file-owner)[^/]+$', imports: server },

  // A case that shares the server's logic proves nothing. Only a target starts a server.
  'suite-engine': { files: 'contract-tests/engine/', imports: [...specs, 'sdk-core'] },
  'suite-apis': { files: 'contract-tests/(apis/|index\\.ts$)', imports: [...specs, ...sdk, 'suite-engine'] },
  'independent-server': { files: 'contract-tests/targets/independent(-brainfish)?/', imports: [] },
  targets: {
    files: 'contract-tests/targets/(?!independent)',
    imports: [...suite, ...server, 'server-wiring', 'independent-server'],
  },

  cli: { files: 'scripts/(cli/|bootstrap)', imports: ['manifest', ...suite, ...server, 'server-wiring'] },
  // Tests may import anything, so their own imports are not followed. The benchmarks borrow their data.
  tests: { files: '[^/]+/test/', imports: [] },
  'docs-browser': {
    files: 'scripts/dev/build/docs/browser/',
    imports: [],
    packages: ['highlight.js', 'minisearch', 'preact', 'shell-quote', 'stemmer'],
  },
  'dev-tools': {
    files: 'scripts/dev/(?!build/docs/browser/)',
    imports: ['manifest', ...suite, ...server, 'server-wiring', 'targets', 'cli', 'tests', 'docs-browser'],
  },
};

const names = Object.keys(layers);
const pathOf = (name) => `^${layers[name].files}`;
const installed = '(^|/)node_modules/';

function rulesFor(name) {
  const { imports, packages } = layers[name];
  const misplaced = imports.find((other) => !names.slice(0, names.indexOf(name)).includes(other));
  if (misplaced) throw new Error(`The layer ${name} imports ${misplaced}, which is not earlier in the table`);
  const from = { path: pathOf(name) };
  const ofLayers = {
    name: `${name}-imports`,
    comment: `The layer ${name} may import: ${[...new Set(imports)].join(', ') || 'no other layer'}.`,
    from,
    to: {
      pathNot: [installed, ...[name, ...imports].map(pathOf)],
      dependencyTypesNot: ['core'],
      couldNotResolve: false,
    },
  };
  if (!packages) return [ofLayers];
  const allowed = packages.map((allowedName) => `${installed}${allowedName}/`);
  return [
    ofLayers,
    {
      name: `${name}-node`,
      comment: `The layer ${name} must run without Node.`,
      from,
      to: { dependencyTypes: ['core'] },
    },
    {
      name: `${name}-packages`,
      comment: `The layer ${name} may use: ${packages.join(', ') || 'no package'}.`,
      from,
      to: { path: installed, ...(allowed.length > 0 && { pathNot: allowed }) },
    },
  ];
}

const forbidden = [
  ...names.flatMap(rulesFor),
  {
    name: 'no-layer',
    comment: 'Give the file a layer in .dependency-cruiser.mjs.',
    from: { pathNot: names.map(pathOf) },
    to: {},
  },
  {
    name: 'other-api',
    comment: 'One API never imports another.',
    from: { path: '^server/apis/([^/]+)/' },
    to: { path: '^server/apis/[^/]+/', pathNot: '^server/apis/$1/' },
  },
  { name: 'file-circle', from: {}, to: { circular: true } },
  { name: 'folder-circle', scope: 'folder', from: {}, to: { circular: true } },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: [installed, pathOf('tests')] },
    // The build writes these.
    exclude: { path: '^(sdk|server/sandbox/package)/(dist/|validate/compiled\\.js$|embedded\\.js$)' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
