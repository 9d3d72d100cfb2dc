import { expect, test } from 'vitest';
import { profiles } from '../apis/index.ts';
import { errorsWithoutExample, responsesNeverSeen } from '../engine/checks/coverage.ts';
import { Suite } from '../engine/suite/suite.ts';
import { suite } from '../index.ts';
import { ruleIn, useProxiedSandbox } from '../test/support.ts';
import { reshapes } from './proxy/behaviours.ts';

const target = useProxiedSandbox();

function suiteWithout(...examples: string[]) {
  const drop = (key: string, value: unknown) => (examples.includes(key) && Object(value).$ref ? undefined : value);
  const restProfiles = profiles.filter(({ protocol }) => !protocol);
  return new Suite(
    restProfiles.map(({ dialect, ...profile }) => ({
      ...profile,
      dialect: { ...dialect, loadSpec: () => JSON.parse(JSON.stringify(dialect.loadSpec()), drop) },
    })),
  );
}

test.for([
  [404, { code: 'not_found', message: 'No' }, 'orchestration.envelope.plain', 'listMcpServers 404: field detail'],
  [400, 'No', 'orchestration.envelope.coded', 'createMcpServer 400: field detail'],
  [409, 'No', 'orchestration.envelope.coded', 'createMcpServer 409: field detail'],
] as const)(
  'a %i in the other envelope fails by rule, operation, status and field',
  async ([status, detail, rule, what]) => {
    target.apply(
      '.*McpServers?',
      reshapes(status, () => [status, { detail }]),
    );
    const report = await target.run({ only: ['orchestration.envelope'] });
    expect(report.exitCode).toBe(1);
    expect(ruleIn(report, rule).failures.map((failure) => failure.what)).toContain(what);
  },
);

test.for([
  ['reserved_name', 'orchestration.name.reserved'],
  ['server_not_found', 'orchestration.not-found.server'],
  ['unprocessable_entity', 'brainfish.answers.too-early'],
])('dropping the example %s from the spec fails %s', async ([example, rule]) => {
  const report = await target.run({ only: [rule] }, suiteWithout(example));
  expect(report.exitCode).toBe(1);
  expect(ruleIn(report, rule).failures[0].expected).toBe(`an example named ${example}`);
});

test('the gate names a code with no example, a response that never came, and a rule with no case', async () => {
  expect(errorsWithoutExample(suiteWithout('reserved_name', 'scoped_mcp_server_exists').contract)).toEqual([
    'createMcpServer 409',
    'reserved_name',
    'scoped_mcp_server_exists',
  ]);
  const { seen } = await target.run({ only: ['orchestration.name.reserved'] });
  const unseen = responsesNeverSeen(suite.contract, seen);
  expect(unseen).toEqual(
    expect.arrayContaining(['createMcpServer 400 invalid_name', 'deleteMcpServer 204', 'getAgent 401']),
  );
  expect(unseen).not.toContain('createMcpServer 400 reserved_name');
  const lonely = { id: 'brainfish.lonely', api: 'brainfish', basis: 'assumed', statement: 'Untested.' } as const;
  expect(() => new Suite(profiles, { rules: [lonely], cases: [] })).toThrow('brainfish.lonely has no case');
});
