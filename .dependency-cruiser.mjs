// The folders are the layers. `npm run lint:layers` holds every import to this file, types included. Tests are exempt.
//
//   imports   What the folder may import besides itself.
//   packages  Makes the folder portable: it may use only these packages, no Node built-in and no `node/` folder.
//             Code in a `node/` folder is exempt.
//   order     The folder's parts, lowest first. No part imports a later one. `*` is whatever is not named.

const shared = ['openapi/lib', 'sdk'];
const server = [...shared, 'server/core', 'server/apis', 'server/node', 'package.json'];
const suite = ['contract-tests/engine', 'contract-tests/apis', 'contract-tests/index.ts', 'contract-tests/library'];

const layers = {
  'openapi/lib': { imports: [], packages: [] },
  sdk: {
    imports: [],
    packages: ['openapi-fetch', 'eventsource-parser', '@noble/hashes'],
    order: ['core', 'generated', '*/rules', '*'],
  },
  'server/core': {
    imports: shared,
    packages: ['ajv', 'ajv-formats', 'escape-html', 'fastest-levenshtein', 'kysely', 'openapi-fetch'],
    order: ['basics', 'store', '*', 'auth', 'traffic', 'sandbox'],
  },
  'server/apis': {
    imports: [...shared, 'server/core'],
    packages: ['ipaddr.js', 'kysely', 'marked', 'node-diff3', 'stemmer'],
  },
  'server/in-process': {
    imports: [...shared, 'server/core', 'server/apis/index.ts'],
    packages: ['@sqlite.org/sqlite-wasm', '@noble/ciphers', '@noble/hashes', 'fflate', 'kysely', 'msw'],
  },
  'server/console': { imports: ['sdk'], packages: ['preact', 'diff'] },
  'server/node': {
    imports: server,
    order: ['basics', 'crypto', 'store', 'files', 'seed', 'express', 'mock', 'mcp', '*'],
  },
  'contract-tests': { imports: server, order: ['engine', 'apis', '*', 'library', 'targets', 'self-test'] },
  'scripts/bootstrap.mjs': { imports: [] },
  'scripts/docs-as-code': { imports: server, order: ['folder', 'sync', '*'] },
  'scripts/cli': { imports: [...server, ...suite, 'scripts/docs-as-code'] },
  // The benchmarks borrow the tests' data, and the build makes the sandbox package's databases.
  'scripts/dev': {
    imports: [...server, 'server/test', 'server/in-process/images.ts', 'contract-tests', 'scripts', 'docs/site'],
  },
  'docs/site': { imports: [...server, ...suite, 'scripts/cli', 'scripts/dev'] },
  'docs/site/browser': { imports: [], packages: ['highlight.js', 'minisearch', 'preact', 'shell-quote', 'stemmer'] },
};

const installed = '(^|/)node_modules/';
const nodeOnly = '^(?!.*node_modules/).*/node/';
const tests = '/test/|\\.test(-d)?\\.ts$';
const within = (...paths) => paths.map((path) => `^${path}(/|$)`);
const rule = (name, comment, from, to) => ({ name, comment, from, to });
const ourFilesBut = (allowed) => ({
  pathNot: [installed, ...allowed],
  dependencyTypesNot: ['core'],
  couldNotResolve: false,
});

function orderRules(folder, order) {
  const parts = order.map((part) => part.replace('*/', '[^/]+/'));
  const named = parts.filter((part) => part !== '*').join('|');
  const paths = parts.map((part) => (part === '*' ? `^${folder}/(?!(${named})/)` : `^${folder}/${part}/`));
  const comment = `In ${folder}, no part imports a later one: ${order.join(', ')}.`;
  return paths
    .slice(0, -1)
    .map((path, index) => rule(`${folder}-order`, comment, { path }, { path: paths.slice(index + 1) }));
}

function portableRules(folder, packages) {
  const from = { path: within(folder), pathNot: nodeOnly };
  const comment = `${folder} runs without Node, and may use: ${packages.join(', ') || 'no package'}.`;
  const allowed = packages.map((name) => `${installed}${name}/`);
  return [
    rule(`${folder}-node`, comment, from, { dependencyTypes: ['core'] }),
    rule(`${folder}-node`, comment, from, { path: nodeOnly }),
    rule(`${folder}-packages`, comment, from, { path: installed, ...(allowed.length > 0 && { pathNot: allowed }) }),
  ];
}

function layerRules([folder, { imports, packages, order }]) {
  const comment = `${folder} may import: ${imports.join(', ') || 'no other folder'}.`;
  return [
    rule(`${folder}-imports`, comment, { path: within(folder) }, ourFilesBut(within(folder, ...imports))),
    ...(packages ? portableRules(folder, packages) : []),
    ...(order ? orderRules(folder, order) : []),
  ];
}

// The few lines that the folders cannot draw. `$1` is what the group in `from` matched.
const businessRules = '(rules\\.ts$|rules/|terms\\.ts$)';
const apiBasics = '(errors|names|types|rate-limit)\\.ts$';
const inApi = '^server/apis/([^/]+)/';

const finerRules = [
  rule(
    'one-api',
    'An API imports neither another API, nor the list of APIs, nor the sandbox.',
    { path: inApi },
    { path: within('server/apis', 'server/core/sandbox'), pathNot: '^server/apis/$1/' },
  ),
  rule(
    'pure-rules',
    'Business rules are pure functions. They import only other rules, basics and generated code.',
    { path: `${inApi}(?:.*/|)${businessRules}` },
    {
      pathNot: [
        ...within('sdk/generated', 'sdk/[^/]+/rules', 'server/core/basics'),
        `^server/apis/$1/(${apiBasics}|${businessRules}|.*/${businessRules})`,
        `${installed}(ipaddr.js|stemmer)/`,
      ],
    },
  ),
  rule(
    'api-basics',
    "Business rules import an API's errors, names and types, so those import no handler, query or package.",
    { path: inApi + apiBasics },
    { path: [installed, ...within('server/apis', 'server/core/auth')], pathNot: `^server/apis/$1/${apiBasics}` },
  ),
  rule(
    'any-api',
    'Only the files at the top of server/node know an API or the sandbox. Its folders serve any API.',
    { path: '^server/node/[^/]+/' },
    { path: ['^server/apis/[^/]+/', ...within('server/core/sandbox')] },
  ),
  rule(
    'api-list',
    'Of the folders of server/node, only seed/ needs the list of APIs.',
    { path: '^server/node/(?!seed/)[^/]+/' },
    { path: within('server/apis/index.ts') },
  ),
  rule(
    'storage-alone',
    "The core's basics, store and auth know no spec and no SDK, and no package but Kysely.",
    { path: within('server/core/(basics|store|auth)') },
    { pathNot: [...within('server/core'), `${installed}kysely/`] },
  ),
  rule(
    'mcp-through-sdk',
    'MCP reaches the APIs through the SDK, so that access checks, validation and limits exist once.',
    { path: within('server/node/mcp') },
    { path: within('server/core/store', 'server/node/store', 'server/node/seed') },
  ),
  rule(
    'suite-apart',
    "A case that shares the server's logic proves nothing. Only a target starts a server.",
    { path: within('contract-tests'), pathNot: within('contract-tests/(targets|library)') },
    { path: within('server', 'package.json') },
  ),
  rule(
    'neutral-engine',
    "The suite's engine and proxy know no vendor's client.",
    { path: within('contract-tests/engine', 'contract-tests/self-test/proxy') },
    { path: within('sdk'), pathNot: within('sdk/core') },
  ),
  rule(
    'independent',
    'An independent server imports nothing else in the repo.',
    { path: '^(contract-tests/self-test/independent/[^/]+/)' },
    ourFilesBut(['^$1']),
  ),
];

const forbidden = [
  ...Object.entries(layers).flatMap(layerRules),
  ...finerRules,
  rule(
    'no-layer',
    'Give the file a layer in .dependency-cruiser.mjs.',
    { pathNot: within(...Object.keys(layers)) },
    {},
  ),
  rule(
    'test-code',
    'Only tests and scripts/dev import test code.',
    { pathNot: within('scripts/dev') },
    { path: tests, pathNot: installed },
  ),
  rule('file-circle', 'Files do not import each other in a circle.', {}, { circular: true }),
  { ...rule('folder-circle', 'Nor do folders.', {}, { circular: true }), scope: 'folder' },
];

export default {
  forbidden: forbidden.map((entry) => ({ ...entry, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: [installed, tests] },
    // The build writes these.
    exclude: { path: '^(sdk|server/in-process)/(dist/|validate/compiled\\.js$|embedded\\.js$)' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
