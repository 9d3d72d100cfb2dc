import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { listOperations, resolveRef } from '../../../openapi/lib/operations.ts';
import { code, type Known, Markdown, table } from '../markdown.ts';
import { type Page, paths } from '../page.ts';
import { describeFields, type Field } from './fields.ts';
import { requestGroups } from './operation/facts.ts';

function fieldRows(fields: Field[], above = ''): string[][] {
  return fields.flatMap(({ name, type, isRequired, description, limits, fields: inner }) => {
    if (isRequired === undefined) return fieldRows(inner, above);
    const row = [code(above + name) + (isRequired ? ' (required)' : ''), [type, ...limits].join(' · '), description];
    return [row, ...fieldRows(inner, `${above}${name}.`)];
  });
}

const fieldTable = (fields: Field[]): string => table(['Option', 'Type', 'Meaning'], fieldRows(fields));

/** What the sandbox's control API takes, which is also what its helpers take. */
export function sandboxOptionsPage(spec: OpenApiDocument, known: Known): Page {
  const sections = listOperations(spec).flatMap((operation) => {
    const fields = requestGroups({ api: 'sandbox', spec, operation }).flatMap((group) => group.fields);
    if (fields.length === 0) return [];
    return [`## ${operation.summary}`, `The options of ${code(operation.operationId)}.`, fieldTable(fields)];
  });
  return new Markdown(known, paths.lists.sandboxOptions).page(
    ['# Sandbox options', "Every option of [the sandbox](sandbox.md)'s control API.", ...sections].join('\n\n'),
  );
}

const partName = (reference: string): string => reference.replace(/.*\/(Seed(?=.))?/, '');

/** The named objects that a schema refers to, past any names that it has for lists of them. */
function partsIn(spec: OpenApiDocument, schema: unknown): string[] {
  const references = JSON.stringify(schema).match(/(?<="\$ref":")[^"]+/g) ?? [];
  return references.flatMap((reference) => {
    const target = resolveRef<Schema>(spec, reference);
    return target.properties ? reference : partsIn(spec, target);
  });
}

/** A section for each named object of a seed, because they nest too deeply for one table. */
export function seedFieldsPage(spec: OpenApiDocument, known: Known): Page {
  const parts = new Set(['#/components/schemas/Seed']);
  for (const part of parts) for (const inner of partsIn(spec, resolveRef(spec, part))) parts.add(inner);
  const sections = [...parts].flatMap((part) => {
    const schema = resolveRef<Schema>(spec, part);
    const fields = describeFields(spec, schema, '', [...parts]).map((field) => {
      const inner = partsIn(spec, schema.properties?.[field.name] ?? {}).map(partName);
      const links = inner.map((name) => `[${name}](#${name.toLowerCase()})`).join(' or ');
      return links ? { ...field, limits: [...field.limits, links] } : field;
    });
    return [`## ${partName(part)}`, schema.description ?? '', fieldTable(fields)];
  });
  const opening = 'Every field of a [seed](seeds.md), from [its JSON Schema](openapi/seed.schema.json).';
  const page = new Markdown(known, paths.lists.seedFields).page(['# Seed fields', opening, ...sections].join('\n\n'));
  // "Document" here is a part of a seed, and not what a search for documents is after.
  const searchEntries = page.searchEntries.map((entry) =>
    entry.kind === 'section' ? { ...entry, title: `${entry.title} in a seed`, kind: 'field' as const } : entry,
  );
  return { ...page, searchEntries };
}
