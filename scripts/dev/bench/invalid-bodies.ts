import fc from 'fast-check';
import type { Schema } from '../../../openapi/lib/document.ts';
import { inlineSchema } from '../../../openapi/lib/json-schema.ts';
import { apiNames, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { jsonContent, listOperations } from '../../../openapi/lib/operations.ts';
import { sampleRequest, sampleToken } from '../../../openapi/lib/samples.ts';

/** One way to make an operation's body both invalid and as large as one likes. */
export interface InvalidBody {
  operationId: string;
  /** Which part grows, such as `mcp_servers[].args: wrong items`. */
  shape: string;
  method: string;
  path: string;
  headers: Record<string, string>;
  /** JSON with about `count` faults, or `count` words of faulty text. */
  bodyOf(count: number): string;
}

type Growth = [shape: string, grow: (count: number) => unknown];

function growthsOf(schema: Schema, at: string, junk: unknown[]): Growth[] {
  const { items, properties = {}, additionalProperties } = schema;
  const junkAt = (index: number): unknown => junk[index % junk.length];
  const list = (count: number): unknown[] => Array.from({ length: count }, (_, index) => junkAt(index));
  const map = (count: number): object => Object.fromEntries(list(count).map((value, index) => [`=${index}`, value]));
  const inside = (child: Schema, name: string, wrap: (value: unknown) => unknown): Growth[] =>
    growthsOf(child, name, junk).map(([shape, grow]) => [shape, (count) => wrap(grow(count))]);

  const growths = Object.entries(properties).flatMap(([name, field]) =>
    inside(field, `${at}.${name}`, (value) => ({ [name]: value })),
  );
  if (items) {
    growths.push([`${at}: wrong items`, list], ...inside(items, `${at}[]`, (value) => [value]));
    // Many rows, each within its own limits, so that no list is simply too long.
    for (const [shape, grow] of items.properties ? growthsOf(items, `${at}[*]`, junk) : []) {
      growths.push([shape, (count) => Array(Math.ceil(count / 250)).fill(grow(Math.min(count, 250)))]);
    }
  }
  if (additionalProperties === false || typeof additionalProperties === 'object')
    growths.push([`${at}: wrong fields`, map]);
  if (schema.pattern || schema.format) growths.push([`${at}: long text`, (count) => `${'Ab’ '.repeat(count)}\0`]);
  return growths;
}

/** For every operation of both APIs that takes a JSON body. The seed chooses the wrong values. */
export function invalidBodies(seed: number): InvalidBody[] {
  const wrongValue = fc.oneof(fc.integer({ min: 0, max: 9 }), fc.boolean(), fc.constant([]));
  const junk = fc.sample(wrongValue, { seed, numRuns: 7 });
  return apiNames.map(loadSpec).flatMap((spec) =>
    listOperations(spec).flatMap((operation) => {
      const schema = jsonContent(operation.requestBody)?.schema;
      if (!schema || operation['x-passthrough']) return [];
      const sample = sampleRequest(spec, operation);
      const request = {
        operationId: operation.operationId,
        method: operation.method.toUpperCase(),
        path: sample.path,
        headers: {
          ...sample.headers,
          authorization: `Bearer ${sampleToken(spec, operation)}`,
          'agent-key': 'agent_demo',
          'content-type': 'application/json',
        },
      };
      const notAnObject: Growth = ['body: a list', (count) => Array(count).fill(junk[0])];
      return [notAnObject, ...growthsOf(inlineSchema(spec, schema), 'body', junk)].map(([shape, grow]) => ({
        ...request,
        shape,
        bodyOf: (count: number) => JSON.stringify(grow(count)),
      }));
    }),
  );
}
