import type { OpenApiDocument, Parameter } from '../../../../../openapi/document.ts';
import { documentedErrors, isReadOnly, type Operation, securityScheme } from '../../../../../openapi/operations.ts';
import type { SpecName } from '../../../../../openapi/specs.ts';
import { type Html, html } from '../../../../../server/core/html.ts';
import type { SearchEntry } from '../browser/search-engine.ts';
import { bodyBlock, sampleBlock } from '../code-blocks.ts';
import { breakable, methodBadge } from '../layout.ts';
import { code, fenced, type Known, Markdown, plainText, table } from '../markdown.ts';
import { type Page, paths } from '../page.ts';
import { responseExamples, runsInPage, type Sample, samplesOf } from '../samples/examples.ts';
import { everyField, type Field, fieldList, fieldsOf, namedField } from './fields.ts';
import type { PlacedRule } from './rule-subjects.ts';
import { ruleList, rulesTable } from './rules.ts';

export interface ApiOperation {
  api: SpecName;
  spec: OpenApiDocument;
  operation: Operation;
}

interface FieldGroup {
  title: string;
  fields: Field[];
}

// A rule of more operations than this, such as one on tokens, is folded away below the operation's own.
const mostForOwnRule = 6;

const parameterTitles: Record<Parameter['in'], string> = { path: 'Path', query: 'Query', header: 'Headers' };

function section(title: string, content: Html | Html[]): Html {
  const id = title.toLowerCase();
  return html`<h2 id="${id}"><a href="#${id}">${title}</a></h2>${content}`;
}

function credentialsOf({ api, spec, operation }: ApiOperation): string {
  const headerOf = (scheme: string): string => code(securityScheme(spec, scheme).name ?? 'Authorization: Bearer');
  const [usual = {}] = operation.security;
  const headers = Object.keys(usual).map(headerOf).join(' and ');
  return headers ? `${headers}. See [authentication](${paths.api(api)}.html#authentication).` : 'None.';
}

/** Markdown, by label. */
function factsOf(subject: ApiOperation): Record<string, string> {
  const { operation } = subject;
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
    ...(tool && { 'MCP tool': code(tool) }),
  };
}

function requestGroups({ spec, operation }: ApiOperation): FieldGroup[] {
  const parameters = Object.entries(parameterTitles).map(([place, title]) => ({
    title,
    fields: operation.parameters
      .filter((parameter) => parameter.in === place)
      .map((parameter) => namedField(spec, parameter.name, `${place}.${parameter.name}`, parameter)),
  }));
  const bodies = Object.entries(operation.requestBody?.content ?? {}).map(([type, { schema }]) => ({
    title: type === 'application/json' ? 'Body' : `Body, as ${type}`,
    fields: fieldsOf(spec, schema, 'body'),
  }));
  return [...parameters, ...bodies].filter(({ fields }) => fields.length > 0);
}

function responsesOf({
  spec,
  operation,
}: ApiOperation): { status: string; description: string; groups: FieldGroup[] }[] {
  const events = operation['x-events'];
  return Object.entries(operation.responses)
    .filter(([status]) => Number(status) < 400)
    .map(([status, { description, content = {}, headers = {} }]) => {
      const bodies = Object.entries(content).map(([type, { schema }]) =>
        events && type === 'text/event-stream'
          ? { title: 'Events', fields: fieldsOf(spec, { $ref: `#/components/schemas/${events}` }, 'event') }
          : { title: 'Body', fields: fieldsOf(spec, schema, status) },
      );
      const ofHeaders = Object.entries(headers).map(([name, header]) =>
        namedField(spec, name, `${status}-${name}`, header),
      );
      const groups = [...bodies, { title: 'Headers', fields: ofHeaders }];
      return { status, description, groups: groups.filter(({ fields }) => fields.length > 0) };
    });
}

function groupLists(groups: FieldGroup[], markdown: Markdown, side: 'request' | 'response'): Html[] {
  return groups.map(({ title, fields }) => html`<h3>${title}</h3>${fieldList(fields, markdown, side)}`);
}

function errorList({ spec, operation }: ApiOperation): Html {
  const items = documentedErrors(spec, operation).map(
    ({ status, name, summary }) =>
      html`<li><a href="${paths.error(name)}.html"><span class="status failure">${status}</span><code>${name}</code><span>${summary}</span></a></li>`,
  );
  return html`<ul class="errors">${items}</ul>`;
}

function ruleLists(rules: PlacedRule[], markdown: Markdown): Html {
  const own = rules.filter(({ operationIds }) => operationIds.length <= mostForOwnRule);
  const shared = rules.filter((rule) => !own.includes(rule));
  return html`<p><a href="verify.html"><code>brainkit verify</code></a> checks these, and <a href="rules.html">further rules</a> of the whole API.</p>${ruleList(own, markdown)}${
    shared.length > 0 &&
    html`<details class="more"${own.length === 0 && ' open'}><summary>${shared.length} that it shares with other operations</summary>${ruleList(shared, markdown)}</details>`
  }`;
}

function exampleResponse(label: string, status: number, value: unknown, isOpen: boolean): Html {
  return html`<details class="example-response"${isOpen && ' open'}><summary>${label} <span class="status success">${status}</span></summary>${bodyBlock(value)}</details>`;
}

function samplePanels(subject: ApiOperation, samples: Sample[]): Html {
  const { api, spec, operation } = subject;
  const runs = runsInPage(api, operation);
  const choices = samples.map(({ name, title }) => html`<a href="#example-${name}">${title}</a>`);
  const panels = samples.map(
    ({ name, curl, sdk, status, response }) =>
      html`<div class="example" id="example-${name}">${sampleBlock({ sh: curl, js: sdk }, runs ? status : undefined)}${
        response && exampleResponse('Example response', response.status, response.value, true)
      }</div>`,
  );
  const unpaired = responseExamples(spec, operation)
    .filter(({ name }) => !samples.some((sample) => sample.name === name))
    .map(({ name, status, value }) =>
      exampleResponse(`Example response: ${name}`, status, value, samples.length === 0),
    );
  const why = operation['x-needs-browser']
    ? html`This is a step of <a href="mcp.html">the OAuth flow</a>, which starts in a user's browser, so it has no sample.`
    : html`This cannot run in the page. It needs <a href="server.html">the reference server</a>${api !== 'mcp' && ', and a remote server that answers'}.`;
  return html`<aside class="examples" aria-label="Examples">${
    samples.length > 1 && html`<nav class="choices" aria-label="Example">${choices}</nav>`
  }${!runs && html`<p class="note">${why}</p>`}${panels}${unpaired}</aside>`;
}

function asMarkdown(subject: ApiOperation, groups: FieldGroup[], samples: Sample[], rules: PlacedRule[]): string {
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

export function operationPage(subject: ApiOperation, allRules: PlacedRule[], known: Known): Page {
  const { api, spec, operation } = subject;
  const { operationId, summary, method } = operation;
  const path = paths.operation(operationId);
  const markdown = new Markdown(known, path);
  const request = requestGroups(subject);
  const responses = responsesOf(subject);
  const samples = samplesOf(api, spec, operation);
  const rules = allRules.filter(({ operationIds }) => operationIds.includes(operationId));
  const description = markdown.blocks(operation.description);
  const facts = Object.entries(factsOf(subject)).map(
    ([label, fact]) => html`<dt>${label}</dt><dd>${markdown.inline(fact)}</dd>`,
  );
  const answers = responses.map(
    ({ status, description: meaning, groups }) =>
      html`<p><span class="status success">${status}</span> ${markdown.inline(meaning)}</p>${groupLists(groups, markdown, 'response')}`,
  );

  const body = html`<article class="operation">
<div class="opening">
<p class="trail"><a href="${paths.api(api)}.html">${spec['x-short-title']}</a> / ${operation.tags[0]} / <code>${operationId}</code></p>
<h1>${summary}</h1>
<p class="route">${methodBadge(method)} <code>${breakable(operation.path, /(?=\/)/)}</code></p>
${description}
<dl class="facts">${facts}</dl>
</div>
${samplePanels(subject, samples)}
<div class="particulars">
${request.length > 0 && section('Request', groupLists(request, markdown, 'request'))}
${section('Response', answers)}
${documentedErrors(spec, operation).length > 0 && section('Errors', errorList(subject))}
${rules.length > 0 && section('Rules', ruleLists(rules, markdown))}
</div>
</article>`;

  const fieldEntries = (groups: FieldGroup[], side: string): SearchEntry[] =>
    everyField(groups.flatMap(({ fields }) => fields)).map((field) => ({
      kind: 'field',
      url: `${path}.html#${field.id}`,
      title: field.name,
      context: `${operationId} ${side}`,
      text: plainText(markdown.inline(field.description)),
    }));
  const route = `${method.toUpperCase()} ${operation.path}`;
  const searchEntries: SearchEntry[] = [
    {
      kind: 'operation',
      url: `${path}.html`,
      title: summary,
      context: route,
      names: [operationId, route, operation.path],
      text: plainText(description),
    },
    ...fieldEntries(request, 'request'),
    ...fieldEntries(
      responses.flatMap(({ groups }) => groups),
      'response',
    ),
  ];
  return {
    path,
    title: summary,
    body,
    markdown: asMarkdown(subject, request, samples, rules),
    contents: [],
    searchEntries,
  };
}
