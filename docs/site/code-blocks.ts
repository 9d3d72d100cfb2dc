import css from 'highlight.js/lib/languages/css';
import ini from 'highlight.js/lib/languages/ini';
import python from 'highlight.js/lib/languages/python';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import yaml from 'highlight.js/lib/languages/yaml';
import { Html, html } from '../../server/core/html.ts';
import { addLanguages, highlighted } from './browser/highlight.ts';

// A browser highlights only what a reader can edit, so these stay out of its bundle.
addLanguages({ css, ini, python, typescript, xml, yaml });

function pre(language: string, source: string): Html {
  return html`<pre data-language="${language}"><code>${new Html(highlighted(language, source))}</code></pre>`;
}

export function codeBlock(language: string, source: string): Html {
  return html`<div class="code">${pre(language, source)}</div>`;
}

/** A body as the spec's example gives it: a value, or the text of a stream. */
export function bodyBlock(value: unknown): Html {
  return typeof value === 'string'
    ? codeBlock('text', value.trim())
    : codeBlock('json', JSON.stringify(value, null, 2));
}

/** One request, by language. With a `status` that it gets after a reset, the reader can edit it and run it. */
export function sampleBlock(sources: Record<string, string | undefined>, status: number | undefined): Html {
  const blocks = Object.entries(sources).map(([language, source]) => source !== undefined && pre(language, source));
  return html`<div class="sample"${status !== undefined && html` data-status="${status}"`}>${blocks}</div>`;
}
