import type { Header, OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { dereference, resolveRef } from '../../../openapi/lib/operations.ts';
import { type Html, html } from '../../../server/core/html.ts';
import { code, type Markdown } from '../markdown.ts';

export interface Field {
  name: string;
  /** Its anchor, such as `body.files.url`. */
  id: string;
  type: string;
  /** Undefined for a variant of a `oneOf` or an `anyOf`, which is listed like a field. */
  isRequired: boolean | undefined;
  /** Markdown, as are the limits. */
  description: string;
  limits: string[];
  /** Those of its limits that a value can exceed. */
  upperBounds: string[];
  fields: Field[];
}

/** Follows `$ref` and merges `allOf`, one level deep. */
function flattened(spec: OpenApiDocument, { $ref, allOf = [], ...own }: Schema): Schema {
  const referred = $ref ? [resolveRef<Schema>(spec, $ref)] : [];
  const parts = [...[...referred, ...allOf].map((part) => flattened(spec, part)), own];
  return {
    ...Object.assign({}, ...parts),
    properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
    required: parts.flatMap(({ required = [] }) => required),
  };
}

function variantsOf({ oneOf, anyOf }: Schema): Schema[] {
  return oneOf ?? (Array.isArray(anyOf) ? anyOf : []);
}

function typeOf(spec: OpenApiDocument, written: Schema): string {
  const schema = flattened(spec, written);
  const { type = [], format, items, additionalProperties: values } = schema;
  const names = [type].flat().map((name) => {
    if (name === 'array' && items) return `${typeOf(spec, items).replace(/.* .*/, '($&)')}[]`;
    if (name === 'object' && typeof values === 'object') return `map of ${typeOf(spec, values)}`;
    return name === 'string' && format ? String(format) : name;
  });
  const all = [...names, ...variantsOf(schema).map((variant) => typeOf(spec, variant))];
  return [...new Set(all)].join(' or ') || 'any';
}

function range(least: unknown, most: unknown, unit: string): string | undefined {
  const [from, to] = [least, most].map((bound) => (typeof bound === 'number' ? bound.toLocaleString('en') : undefined));
  if (from && to) return `${from} to ${to}${unit}`;
  return to ? `At most ${to}${unit}` : from && `At least ${from}${least === 1 ? unit.replace(/s$/, '') : unit}`;
}

function rangesOf(schema: Schema): { text: string | undefined; hasUpperBound: boolean }[] {
  const bounds: [unknown, unknown, string][] = [
    [schema.minimum, schema.maximum, ''],
    [schema.minLength, schema.maxLength, ' characters'],
    [schema.minItems, schema.maxItems, ' items'],
    [schema.minProperties, schema.maxProperties, ' keys'],
  ];
  return bounds.map(([least, most, unit]) => ({ text: range(least, most, unit), hasUpperBound: most !== undefined }));
}

/** Of the field itself, and of each item or value in it. */
function upperBoundsOf(spec: OpenApiDocument, written: Schema): string[] {
  const schema = flattened(spec, written);
  const own = rangesOf(schema).flatMap(({ text, hasUpperBound }) => (hasUpperBound && text) || []);
  const parts = [schema.items, schema.additionalProperties].filter((part) => typeof part === 'object');
  const ofParts = parts.flatMap((part) => upperBoundsOf(spec, part).map((bound) => `${bound} each`));
  return [...new Set([...own, ...variantsOf(schema).flatMap((variant) => upperBoundsOf(spec, variant)), ...ofParts])];
}

function limitsOf(schema: Schema, choices: unknown[] | undefined): string[] {
  return [
    choices && `One of ${choices.map(code).join(', ')}`,
    schema.const !== undefined && `Always ${code(schema.const)}`,
    ...rangesOf(schema).map(({ text }) => text),
    schema.default !== undefined && `Default ${code(JSON.stringify(schema.default))}`,
    schema.writeOnly && 'Write-only',
  ].filter((limit) => typeof limit === 'string');
}

function describeField(spec: OpenApiDocument, name: string, id: string, written: Schema, above: unknown[]): Field {
  const schema = flattened(spec, written);
  const choices = schema.enum ?? (schema.items && flattened(spec, schema.items).enum);
  return {
    name,
    id,
    type: typeOf(spec, written),
    isRequired: false,
    description: schema.description ?? '',
    limits: limitsOf(schema, choices),
    upperBounds: upperBoundsOf(spec, written),
    fields: describeFields(spec, written, id, above),
  };
}

/** The fields of an object, or of an array's items. `above` holds the references on the way, so that a recursive schema ends. */
export function describeFields(spec: OpenApiDocument, written: Schema, id: string, above: unknown[] = []): Field[] {
  if (written.$ref && above.includes(written.$ref)) return [];
  const way = [...above, written.$ref];
  const schema = flattened(spec, written);
  if (schema.items) return describeFields(spec, schema.items, id, way);
  const own = Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    ...describeField(spec, name, `${id}.${name}`, field, way),
    isRequired: schema.required?.includes(name) ?? false,
  }));
  const variants = variantsOf(schema).map((variant, index) => {
    const name = variant.$ref?.replace(/.*\//, '') ?? `Form ${index + 1}`;
    return { ...describeField(spec, name, `${id}.${index + 1}`, variant, way), isRequired: undefined };
  });
  return [...own, ...variants.filter(({ fields }) => fields.length > 0)];
}

/** A parameter, or a response's header. */
export function namedField(spec: OpenApiDocument, name: string, id: string, written: Header | { $ref: string }): Field {
  const { schema, description, required = false } = dereference<Header>(spec, written);
  return {
    ...describeField(spec, name, id, { ...schema, ...(description && { description }) }, []),
    isRequired: required,
  };
}

export function everyField(fields: Field[]): Field[] {
  return fields.flatMap((field) => [field, ...everyField(field.fields)]);
}

// What a response's envelope holds is the answer itself, so it is not folded away.
const envelopeFields = /^\d+\.data$/;

/** A request marks what is required, and a response what may be missing. */
export function fieldList(fields: Field[], markdown: Markdown, side: 'request' | 'response'): Html {
  const items = fields.map(({ name, id, type, isRequired, description, limits, fields: inner }) => {
    const mark = side === 'request' ? isRequired && 'required' : isRequired === false && 'optional';
    return html`<li id="${id}"><div class="signature"><a href="#${id}">${name}</a> <span>${type}</span>${
      mark && html` <span class="${mark}">${mark}</span>`
    }</div>${description && html`<p>${markdown.inline(description)}</p>`}${
      limits.length > 0 && html`<p class="limits">${markdown.inline(limits.join(' · '))}</p>`
    }${
      inner.length > 0 &&
      html`<details${envelopeFields.test(id) && ' open'}><summary>${inner.length} ${inner.length === 1 ? 'field' : 'fields'}</summary>${fieldList(inner, markdown, side)}</details>`
    }</li>`;
  });
  return html`<ul class="fields">${items}</ul>`;
}
