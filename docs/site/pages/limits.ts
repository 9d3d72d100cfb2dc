import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import type { SpecName } from '../../../openapi/lib/node/specs.ts';
import { listOperations } from '../../../openapi/lib/operations.ts';
import { code, type Known, Markdown, table } from '../markdown.ts';
import { type Page, paths } from '../page.ts';
import { everyField } from './fields.ts';
import { requestGroups } from './operation/facts.ts';

interface Api {
  api: SpecName;
  spec: OpenApiDocument;
}

const size = (bytes: number): string => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} kB` : `${bytes / 2 ** 20} MB`);

function bodyLimits(spec: OpenApiDocument): string {
  const usual = spec['x-max-body-bytes'];
  const exceptions = listOperations(spec)
    .filter(({ maxBodyBytes }) => maxBodyBytes !== usual)
    .map(({ operationId, maxBodyBytes }) => ` ${code(operationId)} takes ${size(maxBodyBytes)}.`);
  return `The largest request body is ${size(usual)}.${exceptions.join('')}`;
}

/** A row for each field and bound, with the operations that share them. */
function fieldRows({ api, spec }: Api): string[][] {
  const rows = new Map<string, { name: string; bounds: string; operationIds: Set<string> }>();
  for (const operation of listOperations(spec)) {
    const fields = everyField(requestGroups({ api, spec, operation }).flatMap((group) => group.fields));
    for (const { id, upperBounds } of fields.filter((field) => field.upperBounds.length > 0)) {
      const [name, bounds] = [id.replace(/^\w+\.|\.\d+(?=\.|$)/g, ''), upperBounds.join(' · ')];
      const row = rows.get(`${name} ${bounds}`) ?? { name, bounds, operationIds: new Set() };
      rows.set(`${name} ${bounds}`, { ...row, operationIds: row.operationIds.add(operation.operationId) });
    }
  }
  return [...rows.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, bounds, operationIds }) => [code(name), bounds, [...operationIds].map(code).join(', ')]);
}

export function limitsPage(apis: Api[], known: Known): Page {
  const sections = apis.flatMap((subject) => {
    const rows = fieldRows(subject);
    return [
      `## ${subject.spec['x-short-title']}`,
      bodyLimits(subject.spec),
      ...(rows.length > 0 ? [table(['Field', 'Limit', 'Operations'], rows)] : []),
    ];
  });
  return new Markdown(known, paths.lists.limits).page(
    [
      '# Request limits',
      "The sizes, lengths and counts that the specs allow in a request, and that the reference server enforces. A vendor's own limits may differ. [The reference server](server.md) has further limits, on what it stores and on its load.",
      ...sections,
    ].join('\n\n'),
  );
}
