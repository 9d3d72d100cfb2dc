import { configDefaults, defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const fullTests = '**/*.full.test.ts';
// The sandbox package is linked and not installed, so vitest would transform its whole bundle.
const server = { deps: { external: [/\/sandbox\/package\/dist\//] } };
const shared = { testTimeout: 60_000, hookTimeout: 60_000, server };

const firstFiles = [
  // Another environment needs another worker, which in mid-run would replace one that has everything loaded.
  /happy-dom\.test/,
  // With no earlier run to go by, vitest goes by size. These are small and long, and would end the run on one core.
  /\/(targets|dredd|mutations|safety|command|commands|check-contract|stopping)\.test/,
];

class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const first = firstFiles.flatMap((pattern) => sorted.filter(({ moduleId }) => pattern.test(moduleId)));
    return [...new Set([...first, ...sorted])];
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: Sequencer },
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          // Loading the server and compiling its validators takes longer than most files' tests, so a worker does it once.
          isolate: false,
          // Some tests wait for a timer or the disk, and a third worker keeps two cores busy meanwhile.
          maxWorkers: 3,
          unstubEnvs: true,
          unstubGlobals: true,
          include: ['**/*.test.ts'],
          exclude: [...configDefaults.exclude, '**/dist/**', fullTests],
          typecheck: { enabled: true, include: ['sdk/test/*.test-d.ts'], tsconfig: 'sdk/test/tsconfig.json' },
        },
      },
      { test: { ...shared, name: 'full', include: [fullTests], maxWorkers: 2, sequence: { groupOrder: 1 } } },
    ],
  },
});
