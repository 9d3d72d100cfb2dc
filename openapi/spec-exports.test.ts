import { expect, test } from 'vitest';
import { runProcess } from '../scripts/test/support/cli.ts';
import { packagePath } from './lib/node/package-path.ts';
import { loadSpec, specNames } from './lib/node/specs.ts';

test('each bundled spec can be imported from the package', async () => {
  const script = `for (const name of ${JSON.stringify([...specNames, 'seed.schema'])}) {
    const { default: spec } = await import('brainkit/openapi/' + name + '.json', { with: { type: 'json' } });
    console.log(spec.info?.title ?? spec.type);
  }`;
  const { stdout } = await runProcess(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: packagePath(),
  });
  expect(stdout.trim().split('\n')).toEqual([...specNames.map((name) => loadSpec(name).info.title), 'object']);
});
