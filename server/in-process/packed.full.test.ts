import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { runProcess } from '../../scripts/test/support/cli.ts';
import type { UserProject } from '../../scripts/test/support/user-project.ts';
import { installSandboxProject } from '../test/packed/project.ts';
import manifest from './package.json' with { type: 'json' };

let project: UserProject;
const slow = { timeout: 300_000 };
const inProject = (...parts: string[]) => join(project.cwd, ...parts);

beforeAll(() => void (project = installSandboxProject()), 900_000);
afterAll(() => project?.remove());

describe('the package', slow, () => {
  test('installs in under 10 MB, with no dependency and no install script', () => {
    const folder = inProject('node_modules', 'brainkit-sandbox');
    const bytes = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => statSync(join(folder, name)).size)
      .reduce((sum, size) => sum + size);
    console.log(`brainkit-sandbox, installed: ${bytes} bytes.`);
    expect(bytes).toBeLessThan(10_000_000);

    const { packages } = JSON.parse(readFileSync(inProject('package-lock.json'), 'utf8'));
    const { dependencies, optionalDependencies, hasInstallScript } = packages['node_modules/brainkit-sandbox'];
    expect({ dependencies, optionalDependencies, hasInstallScript }).toEqual({});
    expect(packages).not.toHaveProperty('node_modules/msw');
  });

  test('is clean under publint and arethetypeswrong', async () => {
    const tool = (name: string) => packagePath('node_modules', '.bin', name);
    const tarball = `brainkit-sandbox-${manifest.version}.tgz`;
    await project.run(tool('publint'), [tarball, '--strict']);
    expect(await project.run(tool('attw'), [tarball, '--no-definitely-typed'])).toContain('brainkit-sandbox/msw');
  });

  test('compiles beside brainkit-sdk, as ESM and CommonJS, with its own types checked too', async () => {
    copyFileSync(inProject('consumer.ts'), inProject('consumer.cts'));
    const flags = [
      '--strict',
      '--exactOptionalPropertyTypes',
      '--skipDefaultLibCheck',
      '--noEmit',
      '--target',
      'es2022',
      '--types',
      'node',
    ];
    expect(
      await project.run(project.bin('tsc'), [...flags, '--module', 'nodenext', 'consumer.ts', 'consumer.cts']),
    ).toBe('');
  });

  test.each([
    ['module', (name: string) => `await import('${name}')`],
    ['commonjs', (name: string) => `require('${name}')`],
  ])(
    "works as %s with brainkit-sdk's query options and guards, prints nothing, and lets Node exit",
    async (type, load) => {
      const script = `(async () => {
      const { brainfish } = await (${load('brainkit-sandbox')}).createSandbox();
      const queries = (${load('brainkit-sdk/query')}).queryOptionsFor(brainfish);
      const { data } = await queries.searchDocuments({ query: 'invoices' }).queryFn({});
      const error = await queries.getDocument({ id: 'missing' }).queryFn({}).catch((thrown) => thrown);
      console.log(data[0].title, (${load('brainkit-sdk')}).isApiError(error, 'not_found'));
    })();`;
      expect(await project.run(process.execPath, [`--input-type=${type}`, '--eval', script])).toBe(
        'Download invoices true\n',
      );
    },
  );
});

describe('the scenario passes, with and without MSW, under real and fake timers', slow, () => {
  const allPassed = /Tests:? +56 passed/;

  test.each(['node', 'jsdom', 'happy-dom'])('in vitest with %s', async (environment) => {
    const args = ['run', '--globals', `--environment=${environment}`, '--testTimeout=30000', 'environment.spec.js'];
    expect(await project.run(project.bin('vitest'), args)).toMatch(allPassed);
  });

  test.each(['node', 'jest-fixed-jsdom'])('in Jest with %s', async (environment) => {
    const config = ['--config=jest/with-msw.config.js', `--rootDir=${project.cwd}`, `--env=${environment}`];
    const args = [...config, '--testTimeout=30000', 'environment.spec.js'];
    expect(await project.run(project.bin('jest'), args)).toMatch(allPassed);
  });
});

test('through XMLHttpRequest and MSW, a cut stream is a network error', slow, async () => {
  const args = ['run', '--globals', '--environment=jsdom', '--testTimeout=30000', 'xhr.spec.js'];
  expect(await project.run(project.bin('vitest'), args)).toMatch(/Tests +5 passed/);
});

test("Jest's own jsdom is refused at once, with what to do", slow, async () => {
  const { code, stderr } = await runProcess(project.bin('jest'), ['--env=jsdom'], { cwd: inProject('jest') });
  expect(stderr).toMatch(
    /Test suite failed to run\s+brainkit-sandbox needs Request, .* set testEnvironment to jest-fixed-jsdom/,
  );
  expect(code).toBe(1);
});

describe('the examples', slow, () => {
  test.each([
    ['jest', 3],
    ['react', 14],
  ])('%s passes its tests', async (folder, count) => {
    expect(await project.run('npm', ['test'], { folder })).toMatch(new RegExp(`Tests:? +${count} passed`));
  });

  test('vitest passes its tests', async () => {
    expect(await project.run(project.bin('vitest'), ['run'], { folder: 'vitest' })).toMatch(/Tests +4 passed/);
  });

  test('react compiles', () => project.run('npm', ['run', 'typecheck'], { folder: 'react' }));
});
