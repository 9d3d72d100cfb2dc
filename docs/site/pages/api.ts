import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import type { SpecName } from '../../../openapi/lib/node/specs.ts';
import { listOperations, type Operation, securityScheme } from '../../../openapi/lib/operations.ts';
import { code, type Known, Markdown, table } from '../markdown.ts';
import { type Page, paths } from '../page.ts';

export function operationsByTag(
  spec: OpenApiDocument,
): { name: string; description?: string; operations: Operation[] }[] {
  const all = listOperations(spec);
  return spec.tags.map((tag) => ({ ...tag, operations: all.filter(({ tags }) => tags[0] === tag.name) }));
}

function authentication(spec: OpenApiDocument): string[] {
  const rows = Object.keys(spec.components.securitySchemes ?? {}).map((key) => {
    const { name = 'Authorization: Bearer', description = '', 'x-sample': sample } = securityScheme(spec, key);
    return [code(name), description.trim(), sample ? code(sample) : ''];
  });
  return rows.length > 0 ? ['## Authentication', table(['Header', 'Holds', 'In the demo data'], rows)] : [];
}

export function apiPage(api: SpecName, spec: OpenApiDocument, known: Known): Page {
  const tags = operationsByTag(spec).flatMap(({ name, description = '', operations }) => [
    `### ${name}`,
    description,
    table(
      ['Operation', 'Route', 'Served by'],
      operations.map(({ operationId, summary, method, path, 'x-origin': origin }) => [
        `[${summary}](${paths.operation(operationId)}.html)`,
        code(`${method.toUpperCase()} ${path}`),
        origin === 'vendor' ? 'Vendor' : 'Only brainkit',
      ]),
    ),
  ]);
  const page = new Markdown(known, paths.api(api)).page(
    [
      `# ${spec.info.title}`,
      `Each operation has a page [below](#operations). There is also [a Redocly reference](${paths.reference(api)}.html) on one page, and [the OpenAPI document](openapi/${api}.json).`,
      spec.info.description,
      ...authentication(spec),
      '## Operations',
      ...tags,
    ].join('\n\n'),
  );
  // The operations have entries of their own.
  const listing = page.searchEntries.findIndex(({ title }) => title === 'Operations');
  return { ...page, searchEntries: page.searchEntries.slice(0, listing) };
}
