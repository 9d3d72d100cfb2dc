import type { Schema } from '../../../openapi/lib/document.ts';
import type { Values } from '../http/json.ts';

/** Values for a field, by what a report calls them. */
export type NamedValues = Record<string, unknown>;

function named(entries: [name: string, isThere: boolean, value: unknown][]): NamedValues {
  return Object.fromEntries(entries.filter(([, isThere]) => isThere).map(([name, , value]) => [name, value]));
}

function textOfLength(length: number, sample: unknown): string {
  return (typeof sample === 'string' ? `${sample} ` : '').padEnd(length, 'word ').replace(/ $/, 's');
}

/** Each member of an enum, or both booleans. */
export function choicesOf(schema: Schema | undefined): unknown[] {
  return schema?.enum ?? (schema?.type === 'boolean' ? [true, false] : []);
}

/** The values that are exactly at a schema's bounds. A text starts with `sample`, and a list repeats its first item. */
export function valuesAtBounds(schema: Schema, sample: unknown): NamedValues {
  const { minimum, maximum, maxLength, maxItems } = schema;
  return named([
    [`of ${minimum}`, minimum !== undefined, minimum],
    [`of ${maximum}`, maximum !== undefined, maximum],
    [`of ${maxLength} characters`, maxLength !== undefined, textOfLength(maxLength ?? 0, sample)],
    [`of ${maxItems} items`, maxItems !== undefined, Array(maxItems ?? 0).fill([sample].flat()[0])],
  ]);
}

/** The values that are one past a schema's bounds, or just outside its enum or its pattern. */
export function valuesPastBounds(schema: Schema, sample: unknown): NamedValues {
  const { minimum = Number.NaN, maximum = Number.NaN, maxLength = Number.NaN, maxItems = Number.NaN } = schema;
  const hasPattern = schema.pattern !== undefined;
  return named([
    [`of ${minimum - 1}`, !Number.isNaN(minimum), minimum - 1],
    [`of ${maximum + 1}`, !Number.isNaN(maximum), maximum + 1],
    ['that is empty', schema.minLength === 1 || schema.minItems === 1, schema.items ? [] : ''],
    [`of ${maxLength + 1} characters`, maxLength > 0, textOfLength(maxLength + 1, sample)],
    [`of ${maxItems + 1} items`, maxItems > 0, Array(maxItems + 1 || 0).fill([sample].flat()[0])],
    ['outside its enum', schema.enum !== undefined, 'another'],
    ['with one character too many', hasPattern, `${sample}0`],
    ['with a character outside its pattern', hasPattern, String(sample).replace(/.$/, '_')],
  ]);
}

/** A value that no reader would take for the schema's type, as some take "1" for a number. */
export function valueOfWrongType({ type }: Schema): unknown {
  return type === 'string' || type === 'array' ? { wrong: 'type' } : 'neither';
}

/** Few combinations of the choices, in which each pair of two fields' choices occurs. Always the same ones. */
export function inPairs(choices: Record<string, unknown[]>): Values[] {
  const all = Object.entries(choices).reduce<Values[]>(
    (combinations, [field, values]) =>
      combinations.flatMap((rest) => values.map((value) => ({ ...rest, [field]: value }))),
    [{}],
  );
  const pairsIn = (combination: Values): string[] =>
    Object.entries(combination).flatMap((one, index, entries) =>
      entries.slice(index + 1).map((other) => JSON.stringify([one, other])),
    );
  const uncovered = new Set(all.flatMap(pairsIn));
  const gain = (combination: Values): number => pairsIn(combination).filter((pair) => uncovered.has(pair)).length;
  const chosen: Values[] = [];
  while (uncovered.size > 0) {
    const best = all.reduce((one, other) => (gain(other) > gain(one) ? other : one));
    for (const pair of pairsIn(best)) uncovered.delete(pair);
    chosen.push(best);
  }
  return chosen;
}
