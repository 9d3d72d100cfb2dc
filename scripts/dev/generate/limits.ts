import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { dereference } from '../../../openapi/lib/operations.ts';

const limitKeywords = ['minimum', 'maximum', 'maxLength', 'maxItems', 'maxProperties'];
const innerKeywords = ['items', 'propertyNames', 'additionalProperties'];

/** The source of an object with a schema's limits, or undefined if it has none. An object's named fields are left out. */
function limitsOf(spec: OpenApiDocument, schema: Schema): string | undefined {
  const entries = Object.entries(dereference<Schema>(spec, schema)).flatMap(([keyword, value]) => {
    // JSON Schema reads a pattern as Unicode.
    if (keyword === 'pattern') return `pattern: ${new RegExp(String(value), 'u')}`;
    if (limitKeywords.includes(keyword)) return `${keyword}: ${value}`;
    const inner = innerKeywords.includes(keyword) && limitsOf(spec, Object(value));
    return inner ? `${keyword}: ${inner}` : [];
  });
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : undefined;
}

/** The source of a constant for each named schema that has limits, for code that checks a value without a validator. */
export function generateLimits(spec: OpenApiDocument): string {
  const lines = Object.entries(spec.components.schemas).map(([name, schema]) => {
    const limits = limitsOf(spec, schema);
    return limits ? `export const ${name.replace(/^./, (initial) => initial.toLowerCase())} = ${limits};\n` : '';
  });
  return lines.join('');
}
