import type { OpenApiDocument, Parameter } from '../../../../openapi/lib/document.ts';
import type { SpecName } from '../../../../openapi/lib/node/specs.ts';
import { isReadOnly, type Operation, securityScheme } from '../../../../openapi/lib/operations.ts';
import { code } from '../../markdown.ts';
import { paths } from '../../page.ts';
import { describeFields, type Field, namedField } from '../fields.ts';

export interface ApiOperation {
  api: SpecName;
  spec: OpenApiDocument;
  operation: Operation;
}

export interface FieldGroup {
  title: string;
  fields: Field[];
}

const parameterTitles: Record<Parameter['in'], string> = { path: 'Path', query: 'Query', header: 'Headers' };

function credentialsOf({ api, spec, operation }: ApiOperation): string {
  const headerOf = (scheme: string): string => code(securityScheme(spec, scheme).name ?? 'Authorization: Bearer');
  const [usual = {}] = operation.security;
  const headers = Object.keys(usual).map(headerOf).join(' and ');
  return headers ? `${headers}. See [authentication](${paths.api(api)}.html#authentication).` : 'None.';
}

/** Markdown, by label. */
export function factsOf(subject: ApiOperation): Record<string, string> {
  const { operation } = subject;
  const paging = operation['x-paging'];
  const tool = operation['x-mcp-tool'];
  const effect = isReadOnly(operation) ? 'It changes nothing.' : 'Sending it twice does no harm.';
  return {
    'Served by':
      operation['x-origin'] === 'vendor'
        ? '**The vendor,** by its documentation, and brainkit.'
        : '**Only brainkit,** as a route of its own.',
    Retry: operation['x-retry-safe']
      ? `**Safe** after a 5xx or a lost connection. ${effect}`
      : '**Not safe** after a 5xx or a lost connection, because the first call may have taken effect.',
    Credentials: credentialsOf(subject),
    ...(paging && {
      Paging: `By ${code(paging.offset)} and ${code(paging.limit)}. In the SDK, ${code(`${operation.operationId}.all()`)} goes through every page.`,
    }),
    ...(tool && { 'MCP tool': code(tool) }),
  };
}

export function requestGroups({ spec, operation }: ApiOperation): FieldGroup[] {
  const parameters = Object.entries(parameterTitles).map(([place, title]) => ({
    title,
    fields: operation.parameters
      .filter((parameter) => parameter.in === place)
      .map((parameter) => namedField(spec, parameter.name, `${place}.${parameter.name}`, parameter)),
  }));
  const bodies = Object.entries(operation.requestBody?.content ?? {}).map(([type, { schema }]) => ({
    title: type === 'application/json' ? 'Body' : `Body, as ${type}`,
    fields: describeFields(spec, schema, 'body'),
  }));
  return [...parameters, ...bodies].filter(({ fields }) => fields.length > 0);
}

export function responsesOf({
  spec,
  operation,
}: ApiOperation): { status: string; description: string; groups: FieldGroup[] }[] {
  const events = operation['x-events'];
  return Object.entries(operation.responses)
    .filter(([status]) => Number(status) < 400)
    .map(([status, { description, content = {}, headers = {} }]) => {
      const bodies = Object.entries(content).map(([type, { schema }]) =>
        events && type === 'text/event-stream'
          ? { title: 'Events', fields: describeFields(spec, { $ref: `#/components/schemas/${events}` }, 'event') }
          : { title: 'Body', fields: describeFields(spec, schema, status) },
      );
      const ofHeaders = Object.entries(headers).map(([name, header]) =>
        namedField(spec, name, `${status}-${name}`, header),
      );
      const groups = [...bodies, { title: 'Headers', fields: ofHeaders }];
      return { status, description, groups: groups.filter(({ fields }) => fields.length > 0) };
    });
}
