import fc from 'fast-check';
import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { dereference } from '../../../openapi/lib/operations.ts';
import type { FieldNames } from '../suite/fuzzing.ts';

/** What values are made from, besides their own schema. */
export interface ValueSource extends FieldNames {
  spec: OpenApiDocument;
}

const awkwardTexts = [
  ...['', ' ', '%', '%00', '\\', '"', "'", '*', '../x', '\r\n', '${', '${A}', '__proto__', 'constructor', 'null'],
  ...['https://example.com/a', 'https://[::1', 'İ\u0301ß', '🐟'.repeat(40), '# a\n\n```\n', 'a OR "b" NEAR(', '<b>'],
];

// fast-check favours ids such as 00000000-…-000000000001, which a target may really have.
const strayId = fc.uuid({ version: 4 }).map((id) => `b4a1c17f${id.slice(8)}`);

const publicUrls = fc.webPath().map((path) => `https://example.com${path}`);

const times = fc
  .date({ min: new Date('1970-01-01'), max: new Date('2100-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString());

export const anyText = fc.oneof(
  { withCrossShrink: true },
  fc.string(),
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom(...awkwardTexts),
);

/** A schema with its reference followed. Keywords beside the reference apply too. */
export function resolved(spec: OpenApiDocument, schema: Schema): Schema {
  const { $ref, ...own } = schema;
  return $ref ? { ...dereference<Schema>(spec, { $ref }), ...own } : schema;
}

/** A value one time in `oneIn`, and otherwise none. It shrinks to none. */
export function sometimes<Value>(value: fc.Arbitrary<Value>, oneIn = 2): fc.Arbitrary<Value | undefined> {
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(undefined), weight: oneIn - 1 },
    { arbitrary: value, weight: 1 },
  );
}

export function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

function validText(source: ValueSource, schema: Schema, name: string): fc.Arbitrary<string> {
  if (schema.format === 'uuid' || (source.uuidFields?.test(name) && !schema.pattern)) return strayId;
  if (schema.format === 'uri') return publicUrls;
  if (schema.format === 'email') return fc.stringMatching(/^[a-z0-9]{1,12}@example\.com$/);
  // Random text is hardly ever an allowed destination, and the rest of a server would then go unexamined.
  if (name === 'url')
    return fc.oneof({ arbitrary: publicUrls, weight: 3 }, { arbitrary: validText(source, schema, ''), weight: 1 });
  if (schema.format === 'date-time') return times;
  const pattern = new RegExp(String(schema.pattern ?? ''));
  const texts = schema.pattern ? fc.oneof(anyText, fc.stringMatching(pattern)) : anyText;
  const { minLength: least = 0, maxLength: most = Number.POSITIVE_INFINITY } = schema;
  return texts.filter(
    (text) => pattern.test(text) && !/\p{Cs}/u.test(text) && [...text].length >= least && [...text].length <= most,
  );
}

function validObject(source: ValueSource, schema: Schema): fc.Arbitrary<unknown> {
  const { properties, required = [], additionalProperties, propertyNames } = schema;
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => {
      const value = validValue(source, field, name);
      // A stray id makes the whole request a 404, so an optional one is mostly left out.
      const isReference = /(Ids?|_id)$/.test(name) || source.referenceFields?.test(name);
      return [name, required.includes(name) ? value : sometimes(value, isReference ? 6 : 2)];
    });
    return fc.record(Object.fromEntries(fields)).map(withoutUndefined);
  }
  const values =
    typeof additionalProperties === 'object'
      ? validValue(source, additionalProperties)
      : fc.oneof(fc.string(), fc.integer());
  return fc.dictionary(validText(source, Object(propertyNames), ''), values, { maxKeys: 3, noNullPrototype: true });
}

function validOfType(
  source: ValueSource,
  schema: Schema,
  type: string | undefined,
  name: string,
): fc.Arbitrary<unknown> {
  switch (type) {
    case 'string':
      return validText(source, schema, name);
    case 'number':
    case 'integer':
      return fc.integer({ min: schema.minimum ?? -1000, max: schema.maximum ?? 1000 });
    case 'boolean':
      return fc.boolean();
    case 'array':
      // Rows are keyed by name and files by url, which a schema cannot say.
      return fc.uniqueArray(validValue(source, schema.items ?? {}), {
        minLength: schema.minItems ?? 0,
        maxLength: 3,
        selector: (item) => Object(item).name ?? Object(item).url ?? item,
      });
    case 'object':
      return validObject(source, schema);
    default:
      return fc.constant(null);
  }
}

/** Values that fit a schema. `name` is the field that will hold them. */
export function validValue(source: ValueSource, reference: Schema, name = ''): fc.Arbitrary<unknown> {
  const schema = resolved(source.spec, reference);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const byType = [schema.type]
    .flat()
    .map((type) => ({ arbitrary: validOfType(source, schema, type, name), weight: type === 'null' ? 1 : 4 }));
  return fc.oneof(...byType);
}

/** Values that probably break a schema. The caller validates them to know. */
export function suspectValue(source: ValueSource, reference: Schema): fc.Arbitrary<unknown> {
  const schema = resolved(source.spec, reference);
  const pastBounds = [
    (schema.minimum ?? 0) - 1,
    (schema.maximum ?? 2 ** 53) + 1,
    'x'.repeat((schema.maxLength ?? 0) + 1),
  ];
  const suspects: fc.Arbitrary<unknown>[] = [
    fc.constantFrom<unknown>(null, true, 1.5, '', 'a\0b', 'not valid!', [], {}, [null], undefined, ...pastBounds),
    fc.jsonValue({ maxDepth: 2 }),
  ];
  const { items, properties, additionalProperties } = schema;
  if (items) suspects.push(suspectValue(source, items).map((item) => [item]));
  if (typeof additionalProperties === 'object')
    suspects.push(fc.dictionary(anyText, suspectValue(source, additionalProperties), { minKeys: 1, maxKeys: 1 }));
  for (const [name, field] of Object.entries(properties ?? {})) {
    suspects.push(
      fc
        .tuple(validObject(source, schema), suspectValue(source, field))
        .map(([whole, part]) => ({ ...Object(whole), [name]: part })),
    );
  }
  return fc.oneof(...suspects);
}
