import { defineConfig } from 'tsdown';

export default defineConfig([
  {
    entry: { index: 'sdk/index.ts' },
    outDir: 'sdk/dist',
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
    dts: true,
    fixedExtension: false,
  },
  {
    entry: { cli: 'scripts/cli/main.ts', start: 'scripts/start.ts', testing: 'server/testing.ts', sdk: 'sdk/index.ts' },
    outDir: 'dist/lib',
    target: 'node20',
    // Loading Kysely's hundreds of modules one by one would be a third of the start-up.
    deps: { alwaysBundle: ['kysely'], onlyBundle: false },
    dts: { entry: ['server/testing.ts', 'sdk/index.ts'] },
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
