import { expect, test } from 'vitest';
import { loadSpec } from '../../openapi/lib/node/specs.ts';
import { listOperations } from '../../openapi/lib/operations.ts';
// The validators exist only in the build.
import { checkResponses } from '../../sdk/dist/validate.js';

const vendorOperations = listOperations(loadSpec('orchestration'))
  .filter((operation) => operation['x-origin'] === 'vendor')
  .map(({ operationId }) => operationId);

const driftingOn = (status: number, code: string) =>
  vendorOperations.filter((operation) =>
    checkResponses()({ operation, status, body: { detail: { code, message: 'Any wording' } }, mask: String }),
  );

test.each([
  [403, 'agent_credential_refused'],
  [503, 'origin_unavailable'],
])("a %i %s is no drift on any of the vendor's operations, and another code is", (status, code) => {
  expect(driftingOn(status, code)).toEqual([]);
  expect(driftingOn(status, 'brand_new')).toEqual(vendorOperations);
});
