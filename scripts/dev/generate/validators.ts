import { Ajv2020 } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { inlineSchema } from '../../../openapi/lib/json-schema.ts';
import { jsonContent, listOperations, type Operation } from '../../../openapi/lib/operations.ts';

/** Gives the name of a schema's validator. */
type Compile = (schema: Schema) => string;

function eventsOf(spec: OpenApiDocument, operation: Operation, compile: Compile): string[] {
  const name = operation['x-events'];
  const variants = name ? (inlineSchema(spec, { $ref: `#/components/schemas/${name}` }).oneOf ?? []) : [];
  return variants.map((variant) => `${JSON.stringify(variant.properties?.type?.const)}: ${compile(variant)}`);
}

function statusesOf(spec: OpenApiDocument, operation: Operation, compile: Compile): string[] {
  return Object.entries(operation.responses).map(([status, response]) => {
    const schema = jsonContent(response)?.schema ?? {};
    // References are written out, because Ajv copies its list of errors at each one, which takes quadratic time.
    return `${status}: ${compile(inlineSchema(spec, schema))}`;
  });
}

/** The source of `sdk/validate/compiled.js`: plain functions that check each operation's responses. */
export function generateValidators(specs: OpenApiDocument[]): string {
  // A loop over the required fields is much less code than a check of each.
  const ajv = new Ajv2020({ strict: false, allErrors: true, loopRequired: 2, code: { source: true, esm: true } });
  addFormats(ajv);
  const names = new Map<string, string>();
  const compile: Compile = (schema) => {
    const key = JSON.stringify(schema);
    const known = names.get(key);
    if (known) return known;
    const name = `check${names.size}`;
    names.set(key, name);
    ajv.addSchema(schema, name);
    return name;
  };
  const rows = specs.flatMap((spec) =>
    listOperations(spec)
      .filter((operation) => !operation['x-passthrough'])
      .map((operation) => {
        const [statuses, events] = [statusesOf(spec, operation, compile), eventsOf(spec, operation, compile)];
        return `  ${operation.operationId}: { statuses: { ${statuses.join(', ')} }, events: { ${events.join(', ')} } },`;
      }),
  );
  const code = standaloneCode(ajv, Object.fromEntries([...names.values()].map((name) => [name, name])));
  return `${code}\nexport const validators = {\n${rows.join('\n')}\n};\n`;
}
