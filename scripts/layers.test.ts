import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/package-path.ts';
import { scratchFolder } from '../../server/test/support/servers.ts';

const isFile = (target: string) => /\.tsx?$/.test(target);

/** Runs the real layer check on a tree that has only these imports. Each imports a type, which must count too. */
function check(imports: string[][], outputType: string) {
  const folder = scratchFolder();
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: 'a' });
  };
  for (const [index, [from, to]] of imports.entries()) {
    if (isFile(to)) write(to, '');
    write(
      from,
      `import type { T${index} } from '${isFile(to) ? `./${posix.relative(posix.dirname(from), to)}` : to}';\n`,
    );
  }
  const roots = new Set(imports.map(([from]) => from.split('/')[0]));
  const tool = packagePath('node_modules', 'dependency-cruiser', 'bin', 'dependency-cruise.mjs');
  const args = [tool, '--config', packagePath('.dependency-cruiser.mjs'), '--output-type', outputType, ...roots];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
}

const allowed = [
  ['server/console/pages/fine.tsx', 'sdk/index.ts'],
  ['server/apis/a/things/rules.ts', 'server/core/errors.ts'],
  ['server/apis/a/things/store.ts', 'kysely'],
  ['server/apis/a/node/proxy.ts', 'node:https'],
  ['contract-tests/targets/reference.ts', 'server/start.ts'],
];

const leaks = [
  ['server/console/pages/leak.tsx', 'server/store/store.ts', 'console-imports'],
  ['server/apis/a/files/rules.ts', 'node:fs', 'api-rules-node'],
  ['server/apis/a/rules/query.ts', 'server/store/store.ts', 'api-rules-imports'],
  ['contract-tests/apis/a/cases/leak.ts', 'server/core/errors.ts', 'suite-apis-imports'],
  ['contract-tests/engine/leak.ts', 'contract-tests/apis/index.ts', 'suite-engine-imports'],
  ['contract-tests/targets/independent/leak.ts', 'sdk/index.ts', 'independent-server-imports'],
  ['server/core/leak.ts', 'express', 'core-packages'],
  ['server/apis/a/index.ts', 'server/apis/b/index.ts', 'other-api'],
  ['server/new/thing.ts', 'sdk/index.ts', 'no-layer'],
];

const fileCircle = [
  ['server/core/a.ts', 'server/core/b.ts'],
  ['server/core/b.ts', 'server/core/a.ts'],
];
const folderCircle = [
  ['sdk/core/one/a.ts', 'sdk/core/two/b.ts'],
  ['sdk/core/two/c.ts', 'sdk/core/one/d.ts'],
];

test('imports that follow the table pass, and one more that does not fails the command', () => {
  expect(check(allowed, 'err').status).toBe(0);
  expect(check([...allowed, leaks[0]], 'err').status).toBe(1);
});

test('each leak and each circle is found, and nothing else', () => {
  const { violations } = JSON.parse(
    check([...allowed, ...leaks, ...fileCircle, ...folderCircle], 'json').stdout,
  ).summary;
  expect(new Set(violations.map(({ from, rule }) => `${from}: ${rule.name}`))).toEqual(
    new Set([
      ...leaks.map(([from, , rule]) => `${from}: ${rule}`),
      'server/core/a.ts: file-circle',
      'sdk/core/one: folder-circle',
      'sdk/core/two: folder-circle',
    ]),
  );
});
