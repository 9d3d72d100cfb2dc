import { randomUUID } from 'node:crypto';

export interface Dialect {
  isMdx: boolean;
  /** Obsidian's `%% comments %%`. */
  hasPercentComments: boolean;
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
const liquid: Syntax = { opener: /\{%-? *comment *-?%\}/g, closer: /\{%-? *endcomment *-?%\}/g };
const kramdown: Syntax = { opener: /\{::comment\}/g, closer: /\{:\/(?:comment)?\}/g };
// `[//]: # (a note)` defines a link that nothing uses.
const unusedLink: Syntax = {
  opener: /(?<=^ {0,3})\[(?:\/\/|comment|_|)\]: *(?:#|<>)/gim,
  closer: /[)"'] *$|(?=\n\n)|(?![\s\S])/gm,
};

const mostParses = 100;

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/**
 * Tells whether the opener or closer at an offset is in code. The parser gives no offsets, so each of them is numbered
 * in a copy of the text, and the numbers are looked for in the code that the parser finds.
 */
async function codeTest(
  text: string,
  syntaxes: Syntax[],
  isMdx: boolean,
): Promise<(at: number, syntax: Syntax) => boolean> {
  const offsets = syntaxes
    .flatMap(({ opener, closer }) => [opener, closer])
    .flatMap((pattern) => [...text.matchAll(new RegExp(pattern))].filter(([mark]) => mark.length > 1))
    .map(({ index }) => index);
  const sorted = [...new Set(offsets)].sort((a, b) => a - b);
  const tag = `x${randomUUID().slice(0, 8)}x`;
  const pieces = sorted.map((at, index) => `${text.slice((sorted[index - 1] ?? -1) + 1, at + 1)}${tag}${at}x`);
  const code = (await import('./code.ts')).codeIn(pieces.join('') + text.slice((sorted.at(-1) ?? -1) + 1), isMdx);
  const numbersIn = (raws: string[]): Set<number> =>
    new Set([...raws.join('').matchAll(new RegExp(`${tag}(\\d+)`, 'g'))].map(([, at]) => Number(at)));
  const [inMarkdown, inHtml] = [numbersIn(code.markdown), numbersIn(code.html)];
  return (at, syntax) => inMarkdown.has(at) || (syntax !== html && inHtml.has(at));
}

function isEscaped(text: string, at: number): boolean {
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
export async function withoutComments(original: string, { isMdx, hasPercentComments }: Dialect): Promise<string> {
  const syntaxes = [
    html,
    liquid,
    kramdown,
    unusedLink,
    ...(isMdx ? [jsx] : []),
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
