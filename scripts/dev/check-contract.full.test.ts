import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { scratchFolder } from '../../server/test/support/servers.ts';
import { runProcess } from '../test/support/cli.ts';

type Edit = readonly [file: string, from: string | RegExp, to: string];

function checkAfter(edits: Edit[], { ref = 'HEAD', accepted = [] as object[] } = {}) {
  const cwd = scratchFolder();
  cpSync(packagePath('openapi', 'orchestration'), join(cwd, 'openapi', 'orchestration'), { recursive: true });
  writeFileSync(join(cwd, 'openapi', 'accepted-breaks.yaml'), JSON.stringify(accepted));
  writeFileSync(
    join(cwd, 'CHANGELOG.md'),
    '### Upgrade steps\n\n- Read `enabled`\n  as text.\n\n### Added\n\n- A flag.\n',
  );
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd, stdio: 'pipe' });
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--message=specs');
  for (const [file, from, to] of edits) {
    const path = join(cwd, 'openapi', 'orchestration', file);
    const before = readFileSync(path, 'utf8');
    expect(before).toMatch(from);
    writeFileSync(path, before.replace(from, to));
  }
  return runProcess(
    packagePath('node_modules', '.bin', 'tsx'),
    [packagePath('scripts', 'dev', 'check-contract.ts'), ref],
    {
      cwd,
    },
  );
}

const toText: Edit = ['secrets/schemas.yaml', 'enabled: { type: boolean }', 'enabled: { type: string }'];
const breakingEdits: { what: string; edit: Edit; named: string }[] = [
  {
    what: 'a route is removed',
    edit: ['orchestrations/paths.yaml', /^\/v2\/orchestrations:\n( .*\n)+/m, ''],
    named: '`/v2/orchestrations` was removed',
  },
  {
    what: 'a request field becomes required',
    edit: ['agents/schemas.yaml', 'required: [title]', 'required: [title, group_id]'],
    named: 'AgentCreate/required',
  },
  { what: 'a response field changes type', edit: toText, named: 'Secrets/properties/enabled/type' },
  {
    what: 'a 404 changes its envelope',
    edit: ['errors/responses.yaml', /(?<=\nAgentNotFound:[^$]*\$ref: schemas.yaml#\/)PlainError/, 'CodedError'],
    named: 'CodedError/properties/detail/type',
  },
  {
    what: 'a request limit shrinks',
    edit: ['agents/schemas.yaml', 'maxItems: 200', 'maxItems: 20'],
    named: 'AgentMcpServerInputs/maxItems',
  },
  {
    what: 'a method is renamed',
    edit: ['agents/paths.yaml', 'operationId: listAgents', 'operationId: findAgents'],
    named: "from 'listAgents' to 'findAgents'",
  },
];

let checkOfAll: ReturnType<typeof checkAfter> | undefined;

/** The breaks that the check prints. It takes seconds, so it runs once, on all the edits together. */
async function breaksNaming(text: string): Promise<string[]> {
  checkOfAll ??= checkAfter(breakingEdits.map(({ edit }) => edit));
  const { code, stderr } = await checkOfAll;
  expect([code, stderr]).toEqual([1, expect.stringContaining('break clients of: orchestration')]);
  return [...stderr.matchAll(/^ +- (".*")$/gm)]
    .map((line) => JSON.parse(line[1]))
    .filter((found) => found.includes(text));
}

test.each(breakingEdits)('the check fails when $what', async ({ named }) => {
  expect(await breaksNaming(named)).toHaveLength(1);
});

test('the check passes a new optional field, and names a ref that is missing', async () => {
  const edit: Edit = ['agents/schemas.yaml', '    runtime_kind:', '    nickname: { type: string }\n    runtime_kind:'];
  expect((await checkAfter([edit])).code).toBe(0);
  expect((await checkAfter([edit], { ref: 'no-such-ref' })).stderr).toContain('no openapi folder at no-such-ref');
});

test('the check passes a named break that has an upgrade step, and no other', async () => {
  const entry = { spec: 'orchestration', step: 'Read `enabled` as text.', breaks: await breaksNaming('/enabled/') };
  const toInteger: Edit = [toText[0], toText[1], 'enabled: { type: integer }'];

  expect((await checkAfter([toText], { accepted: [entry] })).code).toBe(0);
  expect((await checkAfter([toInteger], { accepted: [entry] })).code).toBe(1);
  expect(await checkAfter([toText], { accepted: [{ ...entry, step: 'A flag.' }] })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no upgrade step that says "A flag."'),
  });
}, 120_000);
