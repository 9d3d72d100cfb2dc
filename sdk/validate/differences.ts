import type { Difference } from '../core/errors.ts';
import type { Mask } from '../core/mask.ts';
import type { SchemaError } from './compiled.js';

const mostDifferences = 20;
const longestKey = 64;

function stepsOf({ instancePath, params }: SchemaError): string[] {
  const steps = instancePath.split('/').slice(1);
  const child = params.missingProperty ?? params.additionalProperty;
  const unescaped = steps.map((step) => step.replace(/~1/g, '/').replace(/~0/g, '~'));
  return child === undefined ? unescaped : [...unescaped, child];
}

/** A field that the spec does not have is named by the server. It is masked before it is cut, or half a secret would show. */
function fieldOf(error: SchemaError, mask: Mask): string {
  const steps = stepsOf(error).map((step) =>
    mask(/^\d+$/.test(step) ? `[${step}]` : `.${step}`).slice(0, longestKey + 1),
  );
  return steps.join('').replace(/^\./, '') || 'body';
}

function messageOf({ keyword, message }: SchemaError): string {
  if (keyword === 'required') return 'is missing';
  if (keyword === 'additionalProperties') return 'is not in the spec';
  return keyword === 'enum' ? 'has a value that the spec does not list' : message;
}

/** A value that fits no alternative fails each of them. The one that it gets deepest into is the one that was meant. */
function withoutFarAlternatives(errors: SchemaError[]): SchemaError[] {
  const unionOf = ({ schemaPath }: SchemaError): string | undefined => /^.*?\/(?:oneOf|anyOf)/.exec(schemaPath)?.[0];
  const deepest = new Map<string | undefined, number>();
  for (const error of errors) {
    deepest.set(unionOf(error), Math.max(deepest.get(unionOf(error)) ?? 0, stepsOf(error).length));
  }
  return errors.filter((error) => !unionOf(error) || stepsOf(error).length === deepest.get(unionOf(error)));
}

/** What the validator found, with no value in it. A difference that each item of a list has is given once. */
export function differencesFrom(errors: SchemaError[], mask: Mask): Difference[] {
  const byRule = new Map<string, SchemaError>();
  for (const error of errors) {
    const { missingProperty, additionalProperty } = error.params;
    const rule = `${error.schemaPath} ${missingProperty ?? additionalProperty}`;
    if (!byRule.has(rule)) byRule.set(rule, error);
  }
  return withoutFarAlternatives([...byRule.values()])
    .slice(0, mostDifferences)
    .map((error) => ({ field: fieldOf(error, mask), message: messageOf(error) }));
}
