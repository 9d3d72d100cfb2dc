import { parse } from 'shell-quote';
import { type CurlRequest, readCurl } from './curl.ts';

// As much of a shell as the samples use: curl commands, and NAME=$(curl … | jq -r .path).

type Variables = Record<string, string>;

export interface Command {
  request(variables: Variables): CurlRequest;
  /** The variable that takes a part of the answer, and the path to that part. */
  keep: { name: string; path: string } | undefined;
}

const pieces = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|(?<=^|\s)#[^\n]*|./gs;

/** The error for single quotes that an apostrophe has ended. `rest` is the script after them. */
function apostropheError(quoted: string, rest: string): SyntaxError {
  const [start] = /[\p{L}\p{N}]*(?='$)/u.exec(quoted) ?? [];
  const [end] = /^[\p{L}\p{N}]*/u.exec(rest) ?? [];
  return new SyntaxError(
    `The apostrophe in ${start}'${end} ends the shell's single quotes. Write ${start}'\\''${end} to send it.`,
  );
}

function logicalLines(script: string): string[] {
  const lines = [''];
  const text = script.replaceAll('\r\n', '\n');
  // Single quotes that end inside a JSON string explain a quote that is never closed further on.
  let earlierCause: SyntaxError | undefined;
  for (const { 0: piece, index } of text.matchAll(pieces)) {
    if (/^'.+'$/s.test(piece)) {
      const rest = text.slice(index + piece.length);
      if (/^[\p{L}\p{N}]/u.test(rest)) throw apostropheError(piece, rest);
      const endsInString = piece.replace(/\\./gs, '').split('"').length % 2 === 0 && !rest.startsWith("\\'");
      if (endsInString) earlierCause ??= apostropheError(piece, rest);
    }
    if (piece === "'" || piece === '"') {
      const advice = `Within single quotes, write an apostrophe as '\\''.`;
      throw earlierCause ?? new SyntaxError(`A ${piece} quote is never closed. ${advice}`);
    }
    if (piece === '\n') lines.push('');
    else if (piece !== '\\\n' && !/^#./.test(piece)) lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim()).filter((line) => line !== '' && line !== '#');
}

function wordsOf(line: string, variables: Variables): string[] {
  const lookUp = (name: string): string => {
    if (!Object.hasOwn(variables, name)) throw new SyntaxError(`The variable $${name} is not set.`);
    return variables[name] ?? '';
  };
  return parse(line, lookUp).flatMap((word) => {
    if (typeof word === 'string') return word;
    if ('comment' in word) return [];
    if (word.op === 'glob') return word.pattern;
    throw new SyntaxError(
      `The page runs only curl commands, so it cannot follow "${word.op}". Quote a URL that has one.`,
    );
  });
}

export function parseScript(script: string): Command[] {
  return logicalLines(script).map((line) => {
    const [, name, inner, path] = /^(\w+)=\$\((.*)\|\s*jq -r '?([^\s']+)'?\s*\)$/s.exec(line) ?? [];
    return {
      request: (variables) => readCurl(wordsOf(inner ?? line, variables)),
      keep: name && path ? { name, path } : undefined,
    };
  });
}

export async function runScript(script: string, send: typeof fetch): Promise<void> {
  const variables: Variables = {};
  const commands = parseScript(script);
  if (commands.length === 0) throw new SyntaxError('There is no command to run.');
  for (const { request, keep } of commands) {
    const { url, ...init } = request(variables);
    const response = await send(url, init);
    if (!keep) continue;
    const body: unknown = await response.json().catch(() => undefined);
    const value = (keep.path.match(/\w+/g) ?? []).reduce((holder, key) => Object(holder)[key], body);
    if (value === undefined) throw new Error(`The answer has no ${keep.path} for $${keep.name}.`);
    variables[keep.name] = String(value);
  }
}
