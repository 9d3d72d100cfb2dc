import type { Example, OpenApiDocument } from '../../../openapi/lib/document.ts';
import { dereference, documentedErrors, listOperations } from '../../../openapi/lib/operations.ts';

type Entry = [string, unknown];

/** The keys whose values are data, and not more of the spec. */
const holdsData = new Set(['value', 'default', 'const', 'enum']);
const forSamples = new Set(['x-provoke', 'x-example-set-up', 'x-example-parameters']);

/** A field that is named `description` has a schema, which is no string. */
const isForDocs = ([key, value]: Entry): boolean =>
  forSamples.has(key) || (key === 'description' && typeof value === 'string');

/** A part of a spec without what only the docs read. */
export function withoutDocs(part: unknown, keepsExample: (example: Example) => boolean = () => false): unknown {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map((item) => withoutDocs(item, keepsExample));
  const slim = ([key, value]: Entry): Entry => {
    if (holdsData.has(key)) return [key, value];
    if (key !== 'examples' || Array.isArray(value)) return [key, withoutDocs(value, keepsExample)];
    const kept = Object.entries<Example>(Object(value)).filter(([, example]) => keepsExample(example));
    return [key, withoutDocs(Object.fromEntries(kept))];
  };
  return Object.fromEntries(
    Object.entries(part)
      .filter((entry) => !isForDocs(entry))
      .map(slim),
  );
}

/** What a sandbox reads of a spec, which is under half its size in a page. Its faults need the examples of errors. */
export function slimSpec(spec: OpenApiDocument): unknown {
  const errors = listOperations(spec).flatMap((operation) => documentedErrors(spec, operation));
  const errorValues = new Set(errors.map(({ value }) => value));
  return withoutDocs(spec, (example) => errorValues.has(dereference(spec, example).value));
}
