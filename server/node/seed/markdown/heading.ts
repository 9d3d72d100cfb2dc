import type { Token } from 'marked';

export interface Heading {
  title: string;
  /** The text without the heading. */
  rest: string;
}

// Only the start of a text is parsed, so a long file costs no more than a short one. The second length is for a long script.
const openingLengths = [8000, 100_000];

const headingWithNoMarkup = /^# +([^\s\\`*_[<&#~{][^\n\\`*_[<&#~{]*)(?:\n+|$)/;
const headingId = /\{(#|:|\/\*)[^{}]*\}$/;

const mdxStatement = /^(import .*['"];?|export (const|default|function) .*)\s*$/s;
// A table of contents, an Obsidian embed, a badge whose link is defined further down, and a shortcode or a template's tag.
const placeholder =
  /\[?\[_?toc_?\]\]?|!\[\[[^[\]]*\]\]|\[?!\[[^[\]]*\]\[[^[\]]*\](\](\[[^[\]]*\]|\([^()]*\)))?|\{[{%][^{}]*[%}]\}/gi;

/** Whether a block may come before a title, because it has no words for a reader: a script, a logo or an import. */
function isWordless(token: Token): boolean {
  if (token.type === 'html') {
    return /^\s*<(script|style|head)\b/i.test(token.raw) || token.raw.replace(/<[^<>]*>|&nbsp;/g, '').trim() === '';
  }
  if (token.type !== 'paragraph') return token.type === 'space' || token.type === 'def';
  return (
    mdxStatement.test(token.raw) ||
    plainText(token.tokens ?? [], String)
      .replace(placeholder, '')
      .trim() === ''
  );
}

function plainText(tokens: Token[], decode: (html: string) => string): string {
  const hasClosingTag = tokens.some(({ type, raw }) => type === 'html' && raw.startsWith('</'));
  const pieces = tokens.map((token) => {
    // The `<T>` of `List<T>` is not markup.
    if (token.type === 'html') return /^<[A-Z]\w*>$/.test(token.raw) && !hasClosingTag ? token.raw : '';
    if (token.type === 'image') return '';
    if ('tokens' in token && token.tokens) return plainText(token.tokens, decode);
    if (token.type === 'text') return decode(token.raw);
    return 'text' in token ? token.text : ' ';
  });
  return pieces.join('');
}

/** The top-level heading that a text opens with, as a reader sees it. */
export async function openingHeading(text: string): Promise<Heading | undefined> {
  // Most headings have no markup, and then the parser need not be loaded.
  const [line, words] = headingWithNoMarkup.exec(text) ?? [];
  if (line && words) return { title: words.trim(), rest: text.slice(line.length) };

  const [{ Lexer }, { decodeHTMLStrict }] = await Promise.all([import('marked'), import('entities/decode')]);
  let tokens: Token[] = [];
  for (const length of openingLengths) {
    tokens = Lexer.lex(text.slice(0, length));
    if (text.length <= length || !tokens.every(isWordless)) break;
  }
  const index = tokens.findIndex((token) => !isWordless(token));
  const first = tokens[index];
  if (first?.type !== 'heading' || first.depth !== 1) return undefined;
  const title = plainText(first.tokens ?? [], decodeHTMLStrict)
    .replace(headingId, '')
    .replace(/\s+/g, ' ')
    .trim();
  const skipped = tokens.slice(0, index).reduce((sum, { raw }) => sum + raw.length, 0);
  const start = text.indexOf(first.raw, skipped);
  if (!title || start < 0) return undefined;
  return { title, rest: text.slice(0, start) + text.slice(start + first.raw.length).replace(/^\n+/, '') };
}
