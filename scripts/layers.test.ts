import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../openapi/lib/node/package-path.ts';
import { scratchFolder } from '../server/test/support/servers.ts';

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
  ['server/apis/a/things/rules.ts', 'server/core/basics/errors.ts'],
  ['server/apis/a/things/rules.ts', 'sdk/a/rules/fields.ts'],
  ['server/apis/a/things/store.ts', 'kysely'],
  ['server/apis/a/node/proxy.ts', 'node:https'],
  ['server/core/auth/fine.ts', 'server/core/store/store.ts'],
  ['server/core/fine.test.ts', 'server/node/start.ts'],
  ['contract-tests/targets/reference.ts', 'server/node/start.ts'],
];

/** A file, what it imports, and the rule that must refuse that. */
const wrongWay = [
  ['openapi/lib/leak.ts', 'openapi/lib/node/specs.ts', 'openapi/lib-node'],
  ['openapi/lib/node/leak.ts', 'sdk/index.ts', 'openapi/lib-imports'],
  ['sdk/leak.ts', 'openapi/lib/document.ts', 'sdk-imports'],
  ['sdk/core/leak.ts', 'sdk/generated/a/schema.ts', 'sdk-order'],
  ['sdk/generated/leak.ts', 'sdk/index.ts', 'sdk-order'],
  ['sdk/a/rules/leak.ts', 'sdk/a/client.ts', 'sdk-order'],
  ['server/apis/a/rules/client.ts', 'sdk/a/client.ts', 'pure-rules'],
  ['server/core/basics/leak.ts', 'server/core/store/store.ts', 'server/core-order'],
  ['server/core/store/leak.ts', 'server/core/core.ts', 'server/core-order'],
  ['server/core/leak.ts', 'server/core/auth/tokens.ts', 'server/core-order'],
  ['server/core/auth/leak.ts', 'server/core/sandbox/clock.ts', 'server/core-order'],
  ['server/core/sandbox/leak.ts', 'server/apis/index.ts', 'server/core-imports'],
  ['server/apis/a/errors.ts', 'server/apis/a/things/store.ts', 'api-basics'],
  ['server/apis/a/rules/query.ts', 'server/core/store/store.ts', 'pure-rules'],
  ['server/apis/a/files/rules.ts', 'kysely', 'pure-rules'],
  ['server/apis/a/index.ts', 'server/apis/b/index.ts', 'one-api'],
  ['server/apis/a/leak.ts', 'server/core/sandbox/clock.ts', 'one-api'],
  ['server/apis/a/things/leak.ts', 'server/apis/a/node/proxy.ts', 'server/apis-node'],
  ['server/apis/a/node/leak.ts', 'server/node/express/server.ts', 'server/apis-imports'],
  ['server/apis/index.ts', 'server/node/start.ts', 'server/apis-imports'],
  ['server/in-process/leak.ts', 'server/apis/b/index.ts', 'server/in-process-imports'],
  ['server/console/pages/leak.tsx', 'server/core/store/store.ts', 'server/console-imports'],
  ['server/node/basics/leak.ts', 'server/node/crypto/keys.ts', 'server/node-order'],
  ['server/node/crypto/leak.ts', 'server/node/store/open.ts', 'server/node-order'],
  ['server/node/store/leak.ts', 'server/node/express/server.ts', 'server/node-order'],
  ['server/node/files/leak.ts', 'server/node/seed/load.ts', 'server/node-order'],
  ['server/node/seed/leak.ts', 'server/apis/b/index.ts', 'any-api'],
  ['server/node/express/leak.ts', 'server/core/sandbox/clock.ts', 'any-api'],
  ['server/node/express/apis.ts', 'server/apis/index.ts', 'api-list'],
  ['server/core/store/sdk.ts', 'sdk/index.ts', 'storage-alone'],
  ['server/node/mock/leak.ts', 'server/node/start.ts', 'server/node-order'],
  ['server/node/mcp/leak.ts', 'server/core/store/store.ts', 'mcp-through-sdk'],
  ['server/node/leak.ts', 'contract-tests/index.ts', 'server/node-imports'],
  ['contract-tests/engine/leak.ts', 'contract-tests/apis/index.ts', 'contract-tests-order'],
  ['contract-tests/engine/client.ts', 'sdk/index.ts', 'neutral-engine'],
  ['contract-tests/apis/a/cases/leak.ts', 'server/core/basics/errors.ts', 'suite-apart'],
  ['contract-tests/self-test/mutations/leak.ts', 'server/core/basics/errors.ts', 'suite-apart'],
  ['contract-tests/self-test/independent/a/leak.ts', 'sdk/index.ts', 'independent'],
  ['contract-tests/self-test/independent/b/leak.ts', 'contract-tests/self-test/independent/a/index.ts', 'independent'],
  ['contract-tests/targets/leak.ts', 'scripts/cli/main.ts', 'contract-tests-imports'],
  ['contract-tests/library/leak.ts', 'contract-tests/targets/target.ts', 'contract-tests-order'],
  ['scripts/cli/leak.ts', 'contract-tests/targets/target.ts', 'scripts/cli-imports'],
  ['scripts/dev/leak.ts', 'server/console/main.tsx', 'scripts/dev-imports'],
  ['docs/site/leak.ts', 'server/console/main.tsx', 'docs/site-imports'],
  ['docs/site/browser/leak.ts', 'docs/site/page.ts', 'docs/site/browser-imports'],
  ['sdk/core/tested.ts', 'sdk/test/stub.ts', 'test-code'],
  ['server/new/thing.ts', 'sdk/index.ts', 'no-layer'],
];

const portableFiles = {
  'openapi/lib': ['leak.ts'],
  sdk: ['leak.ts', 'core/leak.ts', 'generated/leak.ts', 'a/rules/leak.ts'],
  'server/core': ['leak.ts', 'basics/leak.ts', 'store/leak.ts', 'auth/leak.ts', 'sandbox/leak.ts'],
  'server/apis': ['index.ts', 'a/errors.ts', 'a/files/rules.ts', 'a/leak.ts'],
  'server/in-process': ['leak.ts'],
  'server/console': ['leak.ts'],
  'docs/site/browser': ['leak.ts'],
};
const notPortable = Object.entries(portableFiles).flatMap(([layer, files]) =>
  files.flatMap((file) => [
    [`${layer}/${file}`, 'node:fs', `${layer}-node`],
    [`${layer}/${file}`, 'express', `${layer}-packages`],
  ]),
);

const circles = [
  ['server/core/a.ts', 'server/core/b.ts'],
  ['server/core/b.ts', 'server/core/a.ts'],
  ['sdk/core/one/a.ts', 'sdk/core/two/b.ts'],
  ['sdk/core/two/c.ts', 'sdk/core/one/d.ts'],
];

function violations(imports: string[][]): Set<string> {
  const { summary } = JSON.parse(check(imports, 'json').stdout);
  return new Set(summary.violations.map(({ from, rule }) => `${from}: ${rule.name}`));
}

test('imports that follow the rules pass, and one more that does not fails the command', () => {
  expect(check(allowed, 'err').status).toBe(0);
  expect(check([...allowed, wrongWay[0]], 'err').status).toBe(1);
});

test.each([
  ['import that runs the wrong way', wrongWay],
  ['use of Node, or of an unlisted package, in portable code', notPortable],
])('each %s is refused by its rule', (_, leaks) => {
  const found = violations(leaks);
  expect(leaks.filter(([from, , rule]) => !found.has(`${from}: ${rule}`))).toEqual([]);
});

test('each circle is found, and nothing else', () => {
  expect(violations([...allowed, ...circles])).toEqual(
    new Set(['server/core/a.ts: file-circle', 'sdk/core/one: folder-circle', 'sdk/core/two: folder-circle']),
  );
});
