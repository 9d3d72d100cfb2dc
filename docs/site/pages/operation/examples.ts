import { type Html, html } from '../../../../server/core/html.ts';
import { bodyBlock, sampleBlock } from '../../code-blocks.ts';
import { responseExamples, runsInPage, type Sample } from '../../samples/examples.ts';

import type { ApiOperation } from './facts.ts';

function exampleResponse(label: string, status: number, value: unknown, isOpen: boolean): Html {
  return html`<details class="example-response"${isOpen && ' open'}><summary>${label} <span class="status success">${status}</span></summary>${bodyBlock(value)}</details>`;
}

export function samplePanels(subject: ApiOperation, samples: Sample[]): Html {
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
