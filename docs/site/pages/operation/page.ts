import { documentedErrors } from '../../../../openapi/lib/operations.ts';
import { type Html, html } from '../../../../server/core/html.ts';
import type { SearchEntry } from '../../browser/search/entry.ts';
import { breakable, methodBadge } from '../../layout.ts';
import { type Known, Markdown, plainText } from '../../markdown.ts';
import { type Page, paths } from '../../page.ts';
import { samplesOf } from '../../samples/examples.ts';
import { remedyLink } from '../errors.ts';
import { everyField, fieldList } from '../fields.ts';
import { type PlacedRule, ruleList } from '../rules.ts';
import { samplePanels } from './examples.ts';
import { type ApiOperation, type FieldGroup, factsOf, requestGroups, responsesOf } from './facts.ts';
import { asMarkdown } from './text.ts';

// A rule of more operations than this, such as one on tokens, is folded away below the operation's own.
const mostForOwnRule = 6;

function section(title: string, content: Html | Html[]): Html {
  const id = title.toLowerCase();
  return html`<h2 id="${id}"><a href="#${id}">${title}</a></h2>${content}`;
}

function groupLists(groups: FieldGroup[], markdown: Markdown, side: 'request' | 'response'): Html[] {
  return groups.map(({ title, fields }) => html`<h3>${title}</h3>${fieldList(fields, markdown, side)}`);
}

function errorList({ spec, operation }: ApiOperation): Html {
  const items = documentedErrors(spec, operation).map(
    ({ status, name, summary }) =>
      html`<li><a href="${remedyLink({ status, name, summary })}"><span class="status failure">${status}</span><code>${name}</code><span>${summary}</span></a></li>`,
  );
  return html`<ul class="errors">${items}</ul>`;
}

function ruleLists(rules: PlacedRule[], markdown: Markdown): Html {
  const own = rules.filter(({ operationIds }) => operationIds.length <= mostForOwnRule);
  own.sort((a, b) => a.operationIds.length - b.operationIds.length);
  const shared = rules.filter((rule) => !own.includes(rule));
  return html`<p><a href="verify.html"><code>brainkit verify</code></a> checks these, and <a href="rules.html">further rules</a> of the whole API.</p>${ruleList(own, markdown)}${
    shared.length > 0 &&
    html`<details class="more"${own.length === 0 && ' open'}><summary>${shared.length} that it shares with other operations</summary>${ruleList(shared, markdown)}</details>`
  }`;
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
      details: [
        spec['x-short-title'] ?? api,
        ...operation.tags,
        ...samples.map(({ title }) => title),
        ...request.flatMap(({ fields }) => fields.map(({ name }) => name)),
      ],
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
