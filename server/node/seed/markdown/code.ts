import { randomUUID } from 'node:crypto';
import { Marked, type Token, type TokenizerExtension, type Tokens } from 'marked';

// A body that is indented under one of these lines is Markdown: an admonition, a tab, a footnote or a definition.
// In a list that is indented by four, as MkDocs wants, the line itself keeps a few spaces.
const indentedBody: TokenizerExtension = {
  name: 'indentedBody',
  level: 'block',
  start: (text) => /\n {0,3}(?:!!!|\?\?\?|===\+? "|\[\^|: {3})/.exec(text.slice(0, text.indexOf('\n\n') >>> 0))?.index,
  tokenizer(text: string): Tokens.Generic | undefined {
    const [head] = /^ {0,3}(?:!!!|\?\?\?|===[+!]* "|\[\^[^\]\n]+\]:|: {1,3}\S).*\n/.exec(text) ?? [];
    if (!head) return undefined;
    const length = text.slice(head.length).search(/^ {0,3}[^ \t\n]/m);
    const body = text.slice(head.length, length < 0 ? undefined : head.length + length);
    const tokens = [
      ...this.lexer.inlineTokens(head),
      ...this.lexer.blockTokens(body.replace(/^(?: {4}|\t)/gm, ''), []),
    ];
    return { type: 'indentedBody', raw: head + body, tokens };
  },
};

/** Code in a form that CommonMark lacks. It can interrupt a paragraph. */
function codeBlock(name: string, opener: string, closer: string): TokenizerExtension {
  const [start, whole] = [new RegExp(`\\n${opener}`), new RegExp(`^${opener}.*?${closer}`, 's')];
  return {
    name,
    level: 'block',
    start: (text) => start.exec(text.slice(0, text.indexOf('\n\n') >>> 0))?.index,
    tokenizer(text: string): Tokens.Generic | undefined {
      const [raw] = whole.exec(text) ?? [];
      return raw === undefined ? undefined : { type: 'code', raw };
    },
  };
}

// Hugo's shortcode and Jekyll's tag.
const highlight = codeBlock(
  'highlight',
  ' *\\{(?:\\{<|%-?) *highlight ',
  '(?:\\{(?:\\{< */|%-? *end)highlight[^\\n]*|$)',
);
const indentedFence = codeBlock(
  'indentedFence',
  '[ \\t]+(`{3,}|~{3,})[^`\\n]*(?=\\n)',
  '(?:\\n[ \\t]*\\1[`~]*(?=\\s|$)|$)',
);

const never = (): undefined => undefined;
// Emphasis and links cannot make or unmake code, and are the slowest things to parse.
const tokenizer = { emStrong: never, del: never, link: never, reflink: never };

const markdown = new Marked({ tokenizer, extensions: [indentedBody, highlight] });
// In MDX, indentation makes no code, and what is between tags is Markdown.
const mdx = new Marked({ tokenizer: { ...tokenizer, code: never, html: never }, extensions: [indentedFence] });

/** How many elements that hold blocks a piece of HTML opens, less those that it closes. */
function elementsOpenedBy(html: string): number {
  const tags = html.matchAll(/<(\/?)(?:div|details|section|figure|table|center|aside|[ou]l)\b/gi);
  return [...tags].reduce((sum, [, slash]) => sum + (slash ? -1 : 1), 0);
}

interface Code {
  /** Code blocks and spans. */
  markdown: string[];
  /** What is in `<pre>` and `<code>`, where only HTML's own comments are comments. */
  html: string[];
}

/** The pieces of a text that are code, as the Markdown parser reads it. */
function codeIn(text: string, isMdx: boolean): Code {
  const code: Code = { markdown: [], html: [] };
  const parser = isMdx ? mdx : markdown;
  let openElements = 0;
  const visit = (token: Token): void => {
    if (token.type === 'html') openElements = Math.max(0, openElements + elementsOpenedBy(token.raw));
    // Inside an element, indentation is only layout to MkDocs, and is meant as that anywhere.
    if (token.type === 'code' && token.codeBlockStyle === 'indented' && openElements > 0)
      parser.lexer(token.text.replace(/^[ \t]+/gm, '')).forEach(visit);
    else if (token.type === 'code' || token.type === 'codespan') code.markdown.push(token.raw);
    else if (('pre' in token && token.pre) || ('escaped' in token && token.escaped)) code.html.push(token.raw);
    else if (token.type === 'list') token.items.forEach(visit);
    else if (token.type === 'table')
      for (const cell of [token.header, ...token.rows].flat()) cell.tokens.forEach(visit);
    else if ('tokens' in token) token.tokens?.forEach(visit);
  };
  parser.lexer(text).forEach(visit);
  return code;
}

/**
 * Which of some offsets are in code. The parser gives no offsets, so each is numbered in a copy of the text, and the
 * numbers are looked for in the code that the parser finds.
 */
export function offsetsInCode(
  text: string,
  offsets: number[],
  isMdx: boolean,
): Record<'inMarkdown' | 'inHtml', Set<number>> {
  const sorted = [...new Set(offsets)].sort((a, b) => a - b);
  const tag = `x${randomUUID().slice(0, 8)}x`;
  const pieces = sorted.map((at, index) => `${text.slice((sorted[index - 1] ?? -1) + 1, at + 1)}${tag}${at}x`);
  const code = codeIn(pieces.join('') + text.slice((sorted.at(-1) ?? -1) + 1), isMdx);
  const numbersIn = (raws: string[]): Set<number> =>
    new Set([...raws.join('').matchAll(new RegExp(`${tag}(\\d+)`, 'g'))].map(([, at]) => Number(at)));
  return { inMarkdown: numbersIn(code.markdown), inHtml: numbersIn(code.html) };
}
