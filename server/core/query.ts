import type { Parameter } from '../../openapi/lib/document.ts';
import type { Operation } from '../../openapi/lib/operations.ts';

export type Query = Record<string, string | string[]>;

/** A list where the parameter is one, or was sent as one. A validator refuses a list in place of a single value. */
function readParameter({ name, schema, explode }: Parameter, sent: [string, string][]): string | string[] | undefined {
  // Some clients write a list as `name[]=a` or `name[0]=a`.
  const pairs = sent.filter(([key]) => key === name || (key.startsWith(`${name}[`) && key.includes(']')));
  const [first] = pairs;
  if (!first) return undefined;
  const [key, value] = first;
  if (pairs.length > 1 || key !== name) return pairs.map(([, item]) => item);
  if (schema.type !== 'array' || value === '') return value;
  return explode === false ? value.split(',') : [value];
}

/** A target's query, from its `?` up to any fragment. */
export function searchOf(target: string): string | undefined {
  return /\?[^#]*/.exec(target)?.[0];
}

/** The parameters that the operation declares, from a request's target. Both hosts validate what this gives. */
export function queryOf({ parameters }: Operation, target: string): Query {
  const search = searchOf(target);
  if (!search) return {};
  const sent = [...new URLSearchParams(search)];
  const query: Query = {};
  for (const parameter of parameters) {
    const value = parameter.in === 'query' ? readParameter(parameter, sent) : undefined;
    if (value !== undefined) query[parameter.name] = value;
  }
  return query;
}
