import { closest } from 'fastest-levenshtein';
import { invalidField } from '../basics/errors.ts';
import type { Contract } from '../contract.ts';
import type { Call } from '../core.ts';

/** An operation, with the spec that it is in. */
export type KnownOperation = Pick<Call, 'contract' | 'operation'>;

/** The operations that a fault or a journal query can name. */
export class KnownOperations {
  constructor(private readonly contracts: Contract[]) {}

  /** Refuses an unknown operation, and names the nearest. */
  find(operationId: string): KnownOperation {
    for (const contract of this.contracts) {
      const operation = contract.operations.find((candidate) => candidate.operationId === operationId);
      if (operation) return { contract, operation };
    }
    const known = this.contracts.flatMap(({ operations }) => operations.map((operation) => operation.operationId));
    throw invalidField(
      'operationId',
      `is not an operation. The nearest is ${closest(operationId.slice(0, 64), known)}`,
    );
  }
}
