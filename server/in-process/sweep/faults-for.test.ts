import { afterAll, expect, test } from 'vitest';
import { apis } from '../../apis/index.ts';
import { Contract } from '../../core/contract.ts';
import { specs } from '../embedded.js';
import { createSandbox, faultsFor } from '../index.ts';

const sandbox = await createSandbox();
afterAll(sandbox.close);

test('lists the errors of the spec, the gateway and the drops, as plain data', () => {
  const faults = faultsFor('listCollections');
  expect(faults.map(({ name }) => name)).toEqual([
    '401 authentication_required',
    '422 validation_failed',
    '429 rate_limit_exceeded',
    '500 internal_error',
    '502 from a gateway',
    '503 from a gateway',
    'connection dropped before',
    'connection dropped after',
  ]);
  expect(JSON.parse(JSON.stringify(faults))).toStrictEqual(faults);
});

test.each(faultsFor('searchDocuments'))('$operationId fails with $name', async (fault) => {
  await sandbox.clearFaults();
  await sandbox.fail(fault);
  const error = await sandbox.brainfish.searchDocuments({ query: 'password' }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Error);
  expect([error.status, error.code]).toEqual([fault.status ?? fault.gateway, fault.code]);
});

test('the sandbox takes every fault of every operation, and no two of one operation share a name', async () => {
  const operations = apis.flatMap(({ name }) => Contract.of(specs, name).operations);
  for (const { operationId } of operations) {
    const faults = faultsFor(operationId);
    expect(new Set(faults.map(({ name }) => name)).size).toBe(faults.length);
    await sandbox.clearFaults();
    for (const fault of faults) await sandbox.fail(fault);
  }
});

test('refuses what is not an operation, and names the nearest', () => {
  expect(() => faultsFor('searchDocument')).toThrow(/^faultsFor: .*The nearest is searchDocuments/);
  expect(() => faultsFor()).toThrow("faultsFor takes an operation's id");
});

test('a fault with skip lets that many matching calls pass, whichever other fault hits them', async () => {
  await sandbox.clearFaults();
  await sandbox.fail({ operationId: 'listCollections', status: 429, times: 1 });
  await sandbox.fail({ operationId: 'listCollections', status: 500, match: { limit: 1 }, skip: 2, times: 1 });
  const statuses = [];
  for (const limit of [1, 2, 1, 1, 1]) {
    statuses.push(
      await sandbox.brainfish.listCollections({ limit }).then(
        () => 200,
        ({ status }) => status,
      ),
    );
  }
  expect(statuses).toEqual([429, 200, 200, 500, 200]);
});
