import { secretsOf } from '../rules/composition.ts';
import type { Definition, Variable } from '../rules/definition.ts';
import type { Schemas } from '../types.ts';

export function hasValues({ env, headers }: Definition): boolean {
  return env.length + headers.length > 0;
}

function summaryOf({ name, references, isEmpty }: Variable): Schemas['ValueSummary'] {
  return { name, keys: references, is_empty: isEmpty === true };
}

export function presentReferences(server: Definition): Schemas['ReferringServer'] {
  const { name, env, headers } = server;
  return { name, keys: secretsOf(server), env: env.map(summaryOf), headers: headers.map(summaryOf) };
}
