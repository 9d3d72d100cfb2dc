import { Marked, type Token, type TokenizerExtension, type Tokens } from 'marked';

// A body that is indented under one of these lines is Markdown: an admonition, a tab, a footnote or a definition.
const indentedBody: TokenizerExtension = {
  name: 'indentedBody',
  level: 'block',
  start: (text) => /\n(?:!!!|\?\?\?|===\+? "|\[\^|: {3})/.exec(text.slice(0, text.indexOf('\n\n') >>> 0))?.index,
  tokenizer(text: string): Tokens.Generic | undefined {
    const [head] = /^(?:!!!|\?\?\?|===[+!]* "|\[\^[^\]\n]+\]:|: {1,3}\S).*\n/.exec(text) ?? [];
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

export interface Code {
  /** Code blocks and spans. */
  markdown: string[];
  /** What is in `<pre>` and `<code>`, where only HTML's own comments are comments. */
  html: string[];
}

/** The pieces of a text that are code, as the Markdown parser reads it. */
export function codeIn(text: string, isMdx: boolean): Code {
  const code: Code = { markdown: [], html: [] };
  const visit = (token: Token): void => {
    if (token.type === 'code' || token.type === 'codespan') code.markdown.push(token.raw);
    else if (('pre' in token && token.pre) || ('escaped' in token && token.escaped)) code.html.push(token.raw);
    else if (token.type === 'list') token.items.forEach(visit);
    else if (token.type === 'table')
      for (const cell of [token.header, ...token.rows].flat()) cell.tokens.forEach(visit);
    else if ('tokens' in token) token.tokens?.forEach(visit);
  };
  (isMdx ? mdx : markdown).lexer(text).forEach(visit);
  return code;
}
