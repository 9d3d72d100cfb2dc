import { configDefaults, defineConfig } from 'vitest/config';

const fullTests = '**/*.full.test.ts';
// The sandbox package is linked and not installed, so vitest would transform its whole bundle.
const server = { deps: { external: [/\/in-process\/dist\//] } };
const shared = { testTimeout: 60_000, hookTimeout: 60_000, server };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          // Loading the server and compiling its validators takes longer than most files' tests, so a worker does it once.
          isolate: false,
          // Some tests wait for a timer or the disk, and a third worker keeps two cores busy meanwhile.
          maxWorkers: 3,
          // A test fails if it asserted nothing, as when it loops over an empty list.
          expect: { requireAssertions: true },
          unstubEnvs: true,
          unstubGlobals: true,
          include: ['**/*.test.ts'],
          exclude: [...configDefaults.exclude, '**/dist/**', fullTests],
          typecheck: { enabled: true, include: ['{sdk,server}/**/*.test-d.ts'], tsconfig: 'tsconfig.type-tests.json' },
        },
      },
      { test: { ...shared, name: 'full', include: [fullTests], maxWorkers: 2, sequence: { groupOrder: 1 } } },
    ],
  },
});
