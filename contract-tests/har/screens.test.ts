import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dereference, jsonContent } from '../../openapi/lib/operations.ts';
import { sampleRequest } from '../../openapi/lib/samples.ts';
import { Contract as ServerContract } from '../../server/core/contract.ts';
import { bodyErrors } from '../../server/core/validators.ts';
import { dialect as brainfish } from '../apis/brainfish/dialect.ts';
import { dialect as orchestration } from '../apis/orchestration/dialect.ts';
import { Contract } from '../engine/checks/contract.ts';
import { validValue } from '../engine/fuzz/values.ts';
import { parseJson } from '../engine/http/json.ts';
import { passesScreen } from './screens.ts';

const contract = new Contract([orchestration, brainfish]);
const operations = contract.operations.filter((operation) => !operation['x-passthrough']);
const replacements = [
  undefined,
  null,
  true,
  -1,
  0.5,
  1e9,
  '',
  'a\0',
  'x'.repeat(3000),
  '2027-02-30T00:00:00Z',
  [],
  [1],
  {},
];

/** The value, and a copy of it for each replacement of each part. */
function variantsOf(value) {
  const parts = Object.entries(typeof value === 'object' ? (value ?? {}) : {});
  const changed = parts.flatMap(([name, inner]) =>
    variantsOf(inner).map((one) => Object.assign(structuredClone(value), { [name]: one })),
  );
  return [value, ...replacements, ...changed];
}

function expectAgreement(operationId, part, example, isValid, others = []) {
  expect(passesScreen(operationId, part, example), `the example of ${part}`).toBe(true);
  // An empty text stands for a body that is no JSON.
  const texts = new Set([example, ...others].flatMap(variantsOf).map((variant) => JSON.stringify(variant) ?? ''));
  const disagrees = (text) => passesScreen(operationId, part, parseJson(text)) !== isValid(parseJson(text));
  expect([...texts].filter(disagrees)).toEqual([]);
}

test.for(operations.filter(({ requestBody }) => requestBody))(
  "$operationId: the body's screen accepts just what the server's validator does",
  (operation) => {
    const { spec, operationId } = operation;
    const server = ServerContract.of({ spec }, 'spec');
    const isValid = (body) => bodyErrors(server, operation, body).length === 0;
    // A sample leaves out most optional fields.
    const fuller = fc.sample(validValue({ spec }, server.bodySchema(operation)), { seed: 1, numRuns: 20 });
    expectAgreement(operationId, 'body', sampleRequest(spec, operation).body, isValid, fuller);
  },
);

const shapes = operations
  .filter((operation) => operation['x-origin'] === 'vendor')
  .flatMap(({ operationId, spec, dialect, responses }) =>
    Object.entries(responses).flatMap(([status, response]) => {
      const promised = dialect.promisedShape(contract.operation(operationId), Number(status));
      const [example] = Object.values(jsonContent(response)?.examples ?? {});
      if (!promised || !example) return [];
      return { operationId, spec, status, schema: promised.schema, example: dereference(spec, example).value };
    }),
  );

test("the screen of each promised shape accepts just what the suite's validator does", () => {
  expect(shapes.length).toBeGreaterThan(100);
  for (const { operationId, spec, status, schema, example } of shapes)
    expectAgreement(
      operationId,
      Number(status),
      example,
      (body) => contract.schemaErrors(spec, schema, body).length === 0,
    );
});

test('a part with no screen, and a body that is no JSON, pass none', () => {
  expect([passesScreen('listDocuments', 418, {}), passesScreen('createDocument', 'body', undefined)]).toEqual([
    false,
    false,
  ]);
});
