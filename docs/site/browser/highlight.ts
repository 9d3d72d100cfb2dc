import type { LanguageFn } from 'highlight.js';
import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import plaintext from 'highlight.js/lib/languages/plaintext';

// Colouring more than this would hold up the page.
const longestHighlighted = 100_000;
// Punctuation has no colour of its own, and would be a third of the spans.
const punctuation = /<span class="hljs-punctuation">([^<]*)<\/span>/g;

export function addLanguages(languages: Record<string, LanguageFn>): void {
  for (const [name, language] of Object.entries(languages)) hljs.registerLanguage(name, language);
}

addLanguages({ bash, javascript, json, plaintext });

/** The source as HTML, with all of its own characters escaped. */
export function highlighted(language: string, source: string): string {
  const isKnown = hljs.getLanguage(language) && source.length <= longestHighlighted;
  return hljs.highlight(source, { language: isKnown ? language : 'plaintext' }).value.replace(punctuation, '$1');
}
