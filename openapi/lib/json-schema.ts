import type { OpenApiDocument, Schema } from './document.ts';
import { dereference, resolveRef } from './operations.ts';

const componentPrefix = '#/components/schemas/';

/** A schema of a spec as a JSON Schema of its own, with what it refers to under `$defs`. */
export function standaloneSchema(spec: OpenApiDocument, root: Schema): Schema {
  const $defs: Record<string, Schema> = {};
  const copy = (schema: Schema): Schema =>
    JSON.parse(JSON.stringify(schema), (key, value) => {
      if (key !== '$ref' || typeof value !== 'string') return value;
      const name = value.slice(componentPrefix.length);
      if (!(name in $defs)) {
        // Claimed first, so that a recursive schema ends.
        $defs[name] = {};
        $defs[name] = copy(dereference<Schema>(spec, { $ref: value }));
      }
      return `#/$defs/${name}`;
    });
  return { $schema: 'https://json-schema.org/draft/2020-12/schema', ...copy(dereference(spec, root)), $defs };
}

/** A schema with every reference written out, for readers that follow none. It must not be recursive. */
export function inlineSchema(spec: OpenApiDocument, root: Schema): Schema {
  return JSON.parse(JSON.stringify(root), (_key, value) => {
    if (typeof value?.$ref !== 'string') return value;
    const { $ref, ...siblings } = value;
    return { ...inlineSchema(spec, resolveRef(spec, $ref)), ...siblings };
  });
}

export function allowingUnknownFields(schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === 'additionalProperties' && value === false ? undefined : value,
  );
}

/** Whether JSON is small enough for a validator to list all of its errors. */
export function hasAtMostValues(root: unknown, most: number): boolean {
  const values = [root];
  for (const value of values) {
    const children = typeof value === 'object' && value !== null ? Object.values(value) : [];
    if (values.length + children.length > most) return false;
    for (const child of children) values.push(child);
  }
  return true;
}
