import { readFileSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'tsdown';
import { licenses } from './scripts/dev/build/licenses.ts';

const sdk = { outDir: 'sdk/dist', platform: 'neutral', target: 'es2022', fixedExtension: false } as const;
const sdkEntries = {
  index: 'sdk/index.ts',
  validate: 'sdk/validate/index.ts',
  query: 'sdk/query/index.ts',
  tools: 'sdk/tools/index.ts',
};

// The validators use a few small functions of Ajv's, and the query keys a hash. Neither is a dependency of the SDK.
const bundledInSdk = [/^ajv(-formats)?\//, 'fast-deep-equal', /^@noble\/hashes\//];

function notice(...packages: string[]): string {
  return packages
    .map((name) => `/*! Includes ${name}.\n\n${readFileSync(`node_modules/${name}/LICENSE`)}*/`)
    .join('\n');
}

function bannerFor(inMainEntry: string): (chunk: { name: string }) => string {
  return ({ name }) =>
    ({ index: inMainEntry, validate: notice('ajv', 'ajv-formats'), query: notice('@noble/hashes') })[name] ?? '';
}

/**
 * Loading Kysely's hundreds of modules one by one would be a third of the start-up, and yaml's or Ajv's a fifth of a small
 * command. Node is also slow to import CommonJS, such as commander. Ajv's types cannot be bundled.
 */
function isBundledInKit(id: string, importer = ''): boolean {
  const libraries = ['kysely', 'yaml', 'commander', 'escape-html', 'fastest-levenshtein'];
  return libraries.includes(id) || (/^ajv(-formats)?(\/|$)/.test(id) && !importer.endsWith('.d.ts'));
}

const sandbox = {
  entry: { index: 'server/in-process/index.ts', msw: 'server/in-process/msw.ts' },
  outDir: 'server/in-process/dist',
  platform: 'browser',
  // For CommonJS, tsdown would otherwise pick the libraries' Node builds.
  inputOptions: { platform: 'browser' },
  target: 'es2022',
  fixedExtension: false,
  minify: true,
  deps: { neverBundle: ['msw'], alwaysBundle: (id) => id !== 'msw', onlyBundle: false },
  // SQLite finds its wasm and its workers by this. It needs neither here, and a user's bundler must not look for them.
  define: { 'import.meta.url': '"about:blank"' },
} satisfies UserConfig;

export default defineConfig([
  { ...sandbox, format: 'esm', dts: true, plugins: [licenses()] },
  { ...sandbox, format: 'cjs', dts: false },
  {
    ...sdk,
    entry: sdkEntries,
    format: 'esm',
    dts: true,
    deps: { alwaysBundle: bundledInSdk, onlyBundle: false },
    outputOptions: { banner: bannerFor('') },
  },
  {
    ...sdk,
    entry: sdkEntries,
    format: 'cjs',
    dts: false,
    // Required from outside, openapi-fetch's default export would be wrapped twice.
    deps: { alwaysBundle: ['openapi-fetch', ...bundledInSdk], onlyBundle: false },
    outputOptions: { banner: bannerFor(notice('openapi-fetch')) },
  },
  {
    entry: {
      cli: 'scripts/cli/main.ts',
      start: 'scripts/dev/start.ts',
      mock: 'server/node/mock/main.ts',
      testing: 'server/node/testing.ts',
      sdk: sdkEntries.index,
      'sdk-validate': sdkEntries.validate,
      'sdk-query': sdkEntries.query,
      'sdk-tools': sdkEntries.tools,
      verify: 'contract-tests/library/index.ts',
      vitest: 'contract-tests/library/vitest.ts',
      'har-thread': 'contract-tests/library/check/reader-thread.ts',
      'sqlite-thread': 'server/node/store/sqlite/thread.ts',
    },
    outDir: 'dist/lib',
    target: 'node20',
    deps: { alwaysBundle: isBundledInKit, onlyBundle: false },
    // The declarations keep them, for editors.
    outputOptions: { comments: { jsdoc: false } },
    dts: {
      entry: ['server/node/testing.ts', 'contract-tests/library/{index,vitest}.ts', ...Object.values(sdkEntries)],
    },
    fixedExtension: false,
  },
  {
    entry: { main: 'server/console/main.tsx' },
    outDir: 'dist/console',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    dts: false,
    deps: { alwaysBundle: () => true, onlyBundle: false },
    copy: 'server/console/static/*',
  },
]);
