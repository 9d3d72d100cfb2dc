import { profiles } from '../../../contract-tests/apis/index.ts';
import type { Rule } from '../../../contract-tests/engine/suite/rule.ts';
import { suite } from '../../../contract-tests/index.ts';
import { type Html, html } from '../../../server/core/html.ts';
import type { SearchEntry } from '../browser/search/entry.ts';
import { code, type Known, Markdown, plainText, table } from '../markdown.ts';
import type { Page } from '../page.ts';

export type PlacedRule = Rule & { operationIds: string[] };

/** Each rule, with the operations that it or its cases name. */
export function placedRules(): PlacedRule[] {
  return suite.rules.map((rule) => {
    const { rules, protocol } = suite.profileOf(rule.api);
    // A case that speaks another protocol, such as MCP, does not test the route of the operation that it names.
    const cases = protocol ? [] : suite.cases.filter((testCase) => testCase.rule === rule.id);
    const named = [...(rules[rule.id]?.operationIds ?? []), ...cases.flatMap(({ operationId }) => operationId ?? [])];
    return { ...rule, operationIds: [...new Set(named)] };
  });
}

export function ruleList(rules: Rule[], markdown: Markdown): Html {
  const items = rules.map(
    ({ id, basis, statement, source }) =>
      html`<li id="${id}"><p>${markdown.inline(statement)}</p><p class="basis"><span class="badge ${basis}">${basis}</span> ${
        source ?? (basis === 'essential' ? 'no vendor needs to say it' : "brainkit's own choice")
      } · <a href="rules.html#${id}">${id}</a></p></li>`,
  );
  return html`<ul class="rules">${items}</ul>`;
}

export function rulesTable(rules: Rule[]): string {
  const rows = rules.map(({ id, basis, statement, source = '' }) => [code(id), basis, statement, source]);
  return table(['Rule', 'Basis', 'Statement', 'Source'], rows);
}

const opening = `# Rules

What [\`brainkit verify\`](verify.md) checks. A rule is **documented** when a vendor says so, **essential** when breaking it does harm that no vendor needs to forbid, and **assumed** when brainkit chose. None has been checked against a live service.`;

export function rulesPage(rules: Rule[], known: Known): Page {
  const markdown = new Markdown(known, 'rules');
  const written = (render: (ofApi: Rule[]) => string): string =>
    [
      opening,
      ...profiles.flatMap(({ name, title }) => [`## ${title}`, render(rules.filter(({ api }) => api === name))]),
    ].join('\n\n');
  const page = markdown.page(written((ofApi) => ruleList(ofApi, markdown).markup));
  const entries = rules.map(
    ({ id, basis, statement }): SearchEntry => ({
      kind: 'rule',
      url: `rules.html#${id}`,
      title: id,
      context: basis,
      text: plainText(markdown.inline(statement)),
    }),
  );
  return { ...page, markdown: written(rulesTable), searchEntries: [...page.searchEntries.slice(0, 1), ...entries] };
}
