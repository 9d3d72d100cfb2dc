import { documentedErrors } from '../../../openapi/lib/operations.ts';
import { apis } from '../../apis/index.ts';
import { Contract } from '../../core/contract.ts';
import type { Fault, OperationId } from '../../core/sandbox/faults/types.ts';
import { type KnownOperation, KnownOperations } from '../../core/sandbox/operations.ts';
import { specs } from '../embedded.js';

export type NamedFault = Fault & { name: string };

function operationNamed(operationId: unknown): KnownOperation {
  if (typeof operationId !== 'string') throw new TypeError("faultsFor takes an operation's id, such as 'getDocument'");
  try {
    return new KnownOperations(apis.map(({ name }) => Contract.of(specs, name))).find(operationId);
  } catch (error) {
    throw new TypeError(`faultsFor: ${Object(error).message}`);
  }
}

/** Every way that a call can fail: each error in the spec, a gateway's two, and a connection dropped before and after. */
export function faultsFor(operationId: OperationId): NamedFault[] {
  const { contract, operation } = operationNamed(operationId);
  const errors = documentedErrors(contract.spec, operation);
  const outcomes = [
    ...errors.map(({ status, name: code }) => ({ name: `${status} ${code}`, status, code })),
    { name: '502 from a gateway', gateway: 502 },
    { name: '503 from a gateway', gateway: 503 },
    { name: 'connection dropped before', drop: 'before' },
    { name: 'connection dropped after', drop: 'after' },
  ];
  // The compiler cannot tell that these are the errors of this very operation.
  return outcomes.map((outcome) => ({ operationId, ...outcome }) as NamedFault);
}
