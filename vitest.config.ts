import { configDefaults, defineConfig } from 'vitest/config';

const fullTests = '**/*.full.test.ts';
// The sandbox package is linked and not installed, so vitest would transform its whole bundle.
const server = { deps: { external: [/\/sandbox\/package\/dist\//] } };
const shared = { testTimeout: 60_000, hookTimeout: 60_000, server };

export default defineConfig({
  test: {
    // Most files wait on child processes, so a second worker pays even on two cores.
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          include: ['**/*.test.ts'],
          exclude: [...configDefaults.exclude, '**/dist/**', fullTests],
          typecheck: { enabled: true, include: ['sdk/test/*.test-d.ts'], tsconfig: 'sdk/test/tsconfig.json' },
        },
      },
      { test: { ...shared, name: 'full', include: [fullTests] } },
    ],
  },
});
