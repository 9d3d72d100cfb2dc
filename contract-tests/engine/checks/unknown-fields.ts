import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { dereference } from '../../../openapi/lib/operations.ts';

function alternatives(spec: OpenApiDocument, schema: Schema): Schema[] {
  const own = dereference<Schema>(spec, schema);
  return [own, ...[...(own.allOf ?? []), ...(own.oneOf ?? [])].flatMap((part) => alternatives(spec, part))];
}

/** The paths of the fields of a value that no schema names, whether or not the schemas are closed. */
export function unknownFields(spec: OpenApiDocument, schemas: Schema[], value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const parts = schemas.flatMap((schema) => alternatives(spec, schema));
  if (Array.isArray(value)) {
    const items = parts.flatMap<Schema>((part) => part.items ?? []);
    return items.length > 0 ? value.flatMap((item) => unknownFields(spec, items, item, `${path}[]`)) : [];
  }
  const isFreeForm = parts.some((part) => part.additionalProperties) || parts.every((part) => !part.properties);
  return Object.entries(value).flatMap(([name, inner]) => {
    const innerPath = path ? `${path}.${name}` : name;
    const named = parts.flatMap<Schema>(
      ({ properties = {} }) => (Object.hasOwn(properties, name) && properties[name]) || [],
    );
    if (named.length > 0) return unknownFields(spec, named, inner, innerPath);
    return isFreeForm ? [] : [innerPath];
  });
}
