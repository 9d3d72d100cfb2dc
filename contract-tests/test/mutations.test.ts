import { expect, test } from 'vitest';
import { loadSpec } from '../../openapi/specs.ts';
import { reshapes } from '../faults/behaviours.ts';
import { rules } from '../rules/index.ts';
import { Contract } from '../runner/contract.ts';
import { errorsWithoutExample, responsesNeverSeen, rulesWithoutCase } from '../runner/coverage.ts';
import { ruleIn, useProxiedSandbox } from './support.ts';

const target = useProxiedSandbox();

function contractWithout(...examples: string[]) {
  const drop = (key: string, value: unknown) => (examples.includes(key) && Object(value).$ref ? undefined : value);
  return new Contract((api) => JSON.parse(JSON.stringify(loadSpec(api)), drop));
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
  const report = await target.run({ only: [rule], contract: contractWithout(example) });
  expect(report.exitCode).toBe(1);
  expect(ruleIn(report, rule).failures[0].expected).toBe(`an example named ${example}`);
});

test('the gate names a code with no example, a response that never came, and a rule with no case', async () => {
  expect(errorsWithoutExample(contractWithout('reserved_name', 'scoped_mcp_server_exists'))).toEqual([
    'createMcpServer 409',
    'reserved_name',
    'scoped_mcp_server_exists',
  ]);
  const { seen } = await target.run({ only: ['orchestration.name.reserved'] });
  const unseen = responsesNeverSeen(new Contract(), seen);
  expect(unseen).toEqual(
    expect.arrayContaining(['createMcpServer 400 invalid_name', 'deleteMcpServer 204', 'getAgent 401']),
  );
  expect(unseen).not.toContain('createMcpServer 400 reserved_name');
  expect(rulesWithoutCase(rules.slice(0, 1), [])).toEqual([rules[0].id]);
});
