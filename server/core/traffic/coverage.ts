import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { documentedErrors, type Operation } from '../../../openapi/lib/operations.ts';
import type { OperationCoverage, SeenResponse } from './types.ts';

/** The code of an error's body, which is in `error` or in `detail.code`. */
export function errorCodeIn(body: unknown): string | undefined {
  const { detail, error } = Object(body);
  const code = Object(detail).code ?? error;
  return typeof code === 'string' ? code : undefined;
}

function outcomeName(status: number, body: unknown): string {
  const code = status >= 400 && errorCodeIn(body);
  return code ? `${status} ${code}` : String(status);
}

function declaredOutcomes(spec: OpenApiDocument, operation: Operation): string[] {
  const successes = Object.keys(operation.responses).filter((status) => Number(status) < 400);
  const errors = documentedErrors(spec, operation).map(({ status, value }) => outcomeName(status, value));
  return [...new Set([...successes, ...errors])];
}

/** A code that the spec lacks is left out, since it may be any text. */
function outcomeOf({ status, body, headers }: SeenResponse, declared: string[]): string {
  const name = outcomeName(status, body);
  if (declared.includes(name)) return name;
  // A recording may lack the body. The status then tells the code, if it has only one.
  const mayHaveCode = body === undefined && !String(headers['content-type']).startsWith('text/');
  const [only, another] = declared.filter((outcome) => outcome.startsWith(`${status} `));
  return mayHaveCode && only && !another ? only : String(status);
}

interface Called {
  calls: number;
  declared: string[];
  seen: Set<string>;
}

/** Which outcomes of each operation a client has met. */
export class Coverage {
  readonly #called = new Map<Operation, Called>();

  /** Gives the name of the response's outcome. */
  add(spec: OpenApiDocument, operation: Operation, response: SeenResponse | null): string | undefined {
    const called = this.#called.get(operation) ?? {
      calls: 0,
      declared: declaredOutcomes(spec, operation),
      seen: new Set<string>(),
    };
    this.#called.set(operation, called);
    called.calls++;
    if (!response) return undefined;
    const outcome = outcomeOf(response, called.declared);
    called.seen.add(outcome);
    return outcome;
  }

  list(): OperationCoverage[] {
    return [...this.#called].map(([{ operationId }, { calls, declared, seen }]) => ({
      operationId,
      calls,
      seen: [...seen].sort(),
      unseen: declared.filter((outcome) => !seen.has(outcome)),
    }));
  }
}
