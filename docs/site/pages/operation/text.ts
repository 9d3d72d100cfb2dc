import { documentedErrors } from '../../../../openapi/lib/operations.ts';
import { code, fenced, table } from '../../markdown.ts';
import { paths } from '../../page.ts';
import type { Sample } from '../../samples/examples.ts';
import { everyField, type Field } from '../fields.ts';
import { type PlacedRule, rulesTable } from '../rules.ts';

import { type ApiOperation, type FieldGroup, factsOf } from './facts.ts';

/** The page as Markdown, for language models. */
export function asMarkdown(
  subject: ApiOperation,
  groups: FieldGroup[],
  samples: Sample[],
  rules: PlacedRule[],
): string {
  const { spec, operation } = subject;
  const fieldRow = ({ id, type, isRequired, description, limits }: Field): string[] => [
    code(id) + (isRequired ? ' (required)' : ''),
    [type, ...limits].join('; '),
    description,
  ];
  const fields = everyField(groups.flatMap((group) => group.fields));
  const errors = documentedErrors(spec, operation).map(
    ({ status, name, summary }) => `- ${status} [${name}](${paths.error(name)}.md): ${summary}`,
  );
  return [
    `# ${operation.summary}`,
    `${code(`${operation.method.toUpperCase()} ${operation.path}`)} (${code(operation.operationId)})`,
    operation.description.trim(),
    Object.entries(factsOf(subject))
      .map(([label, fact]) => `- ${label}: ${fact}`)
      .join('\n'),
    fields.length > 0 && `## Request\n\n${table(['Field', 'Type', 'Meaning'], fields.map(fieldRow))}`,
    ...samples.flatMap(({ title, curl, sdk, status, response }) => [
      `## Example: ${title}`,
      fenced('sh', curl),
      sdk && fenced('js', sdk),
      `It answers ${status}.`,
      response && fenced('json', JSON.stringify(response.value)),
    ]),
    errors.length > 0 && `## Errors\n\n${errors.join('\n')}`,
    rules.length > 0 && `## Rules\n\n${rulesTable(rules)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
