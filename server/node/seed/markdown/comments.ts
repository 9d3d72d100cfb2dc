export interface Dialect {
  /** Whether a `.md` file is MDX too. */
  isMdx: boolean;
  /** Obsidian's `%% comments %%`. */
  hasPercentComments: boolean;
  /** In Sphinx's Markdown, a line that starts with `%` is a comment. */
  isMyst: boolean;
}

interface Syntax {
  opener: RegExp;
  closer: RegExp;
  /** Whether a comment that is never closed takes the rest of the page. Otherwise its opener is text. */
  runsOn?(textBefore: string): boolean;
}

const html: Syntax = {
  opener: /<!(?=--)/g,
  closer: /--!?>/g,
  runsOn: (before) => before.slice(before.lastIndexOf('\n') + 1).trim() === '',
};
const percent: Syntax = { opener: /%%/g, closer: /%%/g, runsOn: () => true };
const jsx: Syntax = { opener: /\{ *\/\*/g, closer: /\*\/\s{0,80}\}/g };
// Braces on lines of their own, with only comments between them, as Prettier writes them.
const jsxLines: Syntax = {
  opener: /\{ *\n(?=(?: *(?:\/\/.*|\/\*(?:(?!\*\/|\{ *\n).|\n)*\*\/) *\n)+ *\})/g,
  closer: /\n *\}/g,
};
const myst: Syntax = { opener: /(?<=^ {0,3})%./gm, closer: /$/gm };
// Not a heading's `{#id}`.
const jinja: Syntax = { opener: /\{#(?![\p{L}\w][^{}#\n]*\})/gu, closer: /#\}/g };
const critic: Syntax = { opener: /\{>>/g, closer: /<<\}/g };
const shortcode: Syntax = { opener: /\{\{[<%] *comment *[>%]\}\}/g, closer: /\{\{[<%] *\/ *comment *[>%]\}\}/g };
const liquidLine: Syntax = { opener: /\{%-? *#/g, closer: /%\}/g };
const liquid: Syntax = { opener: /\{%-? *comment *-?%\}/g, closer: /\{%-? *endcomment *-?%\}/g };
const kramdown: Syntax = { opener: /\{::comment\}/g, closer: /\{:\/(?:comment)?\}/g };
// `[//]: # (a note)` and `[todo]: <> (a note)` define links that lead nowhere.
const unusedLink: Syntax = {
  opener: /(?<=^[ \t>]{0,40})\[(?:(?:\/\/|comment|_|)\]: *(?:#|<>)|[^[\]\n]{1,80}\]: *(?:#|<>)(?= +[("']))/gim,
  closer: /[)"'] *$|(?=\n\n)|(?![\s\S])/gm,
};

const mostParses = 100;

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Tells whether the opener or closer at an offset is in code. */
async function codeTest(
  text: string,
  syntaxes: Syntax[],
  isMdx: boolean,
): Promise<(at: number, syntax: Syntax) => boolean> {
  const offsets = syntaxes
    .flatMap(({ opener, closer }) => [opener, closer])
    .flatMap((pattern) => [...text.matchAll(new RegExp(pattern))].filter(([mark]) => mark.length > 1))
    .map(({ index }) => index);
  const { inMarkdown, inHtml } = (await import('./code.ts')).offsetsInCode(text, offsets, isMdx);
  return (at, syntax) => inMarkdown.has(at) || (syntax !== html && inHtml.has(at));
}

export function isEscaped(text: string, at: number): boolean {
  let backslashes = 0;
  while (text[at - backslashes - 1] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** Removes comments, up to one that upset the parser with a stray backtick or fence. `resumeAt` is where that one was. */
async function removeFrom(
  text: string,
  from: number,
  syntaxes: Syntax[],
  isMdx: boolean,
): Promise<{ text: string; resumeAt?: number }> {
  const openers = syntaxes
    .flatMap((syntax) => [...text.matchAll(new RegExp(syntax.opener))].map((match) => ({ syntax, match })))
    .sort((a, b) => a.match.index - b.match.index);
  if (openers.length === 0) return { text };
  const isCode = await codeTest(text, [...new Set(openers.map(({ syntax }) => syntax))], isMdx);
  const unclosed = new Set<Syntax>();
  let [kept, next] = [text.slice(0, from), from];
  for (const { syntax, match } of openers) {
    const at = match.index;
    if (at < next || isCode(at, syntax) || isEscaped(text, at)) continue;
    const closer = unclosed.has(syntax) ? null : find(syntax.closer, text, at + match[0].length);
    if (!closer) {
      if (syntax.runsOn?.(text.slice(Math.max(0, at - 80), at))) return { text: kept + text.slice(next, at) };
      unclosed.add(syntax);
      continue;
    }
    kept += text.slice(next, at);
    next = closer.index + closer[0].length;
    if (isCode(closer.index, syntax)) return { text: kept + text.slice(next), resumeAt: kept.length };
  }
  return { text: kept + text.slice(next) };
}

/** A text without what only its authors see. In code, the same characters are text. */
export async function withoutComments(original: string, dialect: Partial<Dialect> = {}): Promise<string> {
  const { isMdx = false, hasPercentComments, isMyst } = dialect;
  const syntaxes = [
    ...[html, liquid, liquidLine, jinja, shortcode, kramdown, critic, unusedLink],
    ...(isMdx ? [jsx, jsxLines] : []),
    ...(isMyst ? [myst] : []),
    ...(hasPercentComments ? [percent] : []),
  ];
  let [text, from] = [original, 0];
  for (let parses = 0; parses < mostParses; parses++) {
    const result = await removeFrom(text, from, syntaxes, isMdx);
    if (result.resumeAt === undefined) return result.text;
    [text, from] = [result.text, result.resumeAt];
  }
  throw new Error(`${mostParses} of its comments end inside code`);
}
