import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import jsTokens from 'js-tokens';
import { readTextFile } from '../../files/text-file.ts';

/** A pair of braces. Its name is its key, or the string before it in a list, as a plugin's name is, or else ''. */
export interface Block {
  name: string;
}

/** A key or a variable in a config that is JavaScript or TypeScript. A spread is named `...`. */
export interface CodeSetting {
  name: string;
  /** The value, if it is one string, boolean or word alone. An object's is `{`. */
  value: string | undefined;
  isString: boolean;
  /** The blocks that enclose it, outermost first. */
  scope: Block[];
}

const unquoted = (text = ''): string => text.replace(/^(["'`])(.*)\1$/s, '$2');

/** Parentheses are passed over, since a type cast in a comment needs them, and so does `require.resolve('plugin')`. */
function nameOfBlock(tokensBefore: string[]): string {
  const [mark, name = ''] = tokensBefore.filter((token) => token !== '(' && token !== ')').reverse();
  return mark === ':' || (mark === ',' && unquoted(name) !== name) ? unquoted(name) : '';
}

function readTokens(file: string): string[] {
  return [...jsTokens(readTextFile(file))]
    .filter(({ type }) => !/Comment|WhiteSpace|LineTerminator/.test(type))
    .map(({ value }) => value);
}

const importEndings = ['', '.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts'];

/** The code and JSON files that a program imports by a relative path. */
export function importsOf(file: string): string[] {
  return readTokens(file).flatMap((token, index, tokens) => {
    const isImport = ['from', 'require', 'import'].includes(tokens[index - (tokens[index - 1] === '(' ? 2 : 1)] ?? '');
    if (!isImport || !/^["']\.\.?\//.test(token)) return [];
    const path = resolve(dirname(file), unquoted(token));
    // TypeScript imports `./a.ts` as `./a.js`.
    const candidates = [...importEndings.map((ending) => path + ending), path.replace(/js$/, 'ts')];
    return candidates.find((each) => /\.([cm]?[jt]s|json)$/.test(each) && existsSync(each)) ?? [];
  });
}

/** The settings that a program names, outside its comments. It is never run. */
export function readCodeSettings(file: string): CodeSetting[] {
  const tokens = readTokens(file);
  const settings: CodeSetting[] = [];
  const scope: Block[] = [];
  for (const [index, token] of tokens.entries()) {
    const [previous = '', next = '', value = '', after = ''] = [-1, 1, 2, 3].map((step) => tokens[index + step]);
    if (token === '{') scope.push({ name: nameOfBlock(tokens.slice(Math.max(0, index - 5), index)) });
    else if (token === '}') scope.pop();
    // The second case is a plugin's name before options that are not written in place.
    else if (
      token === '...' ||
      (unquoted(token) !== token && /^[[(]$/.test(previous) && /^\)?,\(?[\w$]/.test(next + value + after))
    )
      settings.push({ name: unquoted(token), value: undefined, isString: false, scope: [...scope] });
    // The last case is a method, or a key that is short for a variable of its name.
    else if (
      next === ':' ||
      next === '=' ||
      (/^([{,]|async)$/.test(previous) && /^[,}(]$/.test(next) && /^\w+$/.test(token))
    ) {
      const isPlain = next === ':' && (value === '{' || after === ',' || after === '}');
      const isString = isPlain && unquoted(value) !== value;
      settings.push({
        name: unquoted(token),
        value: isPlain ? unquoted(value) : undefined,
        isString,
        scope: [...scope],
      });
    }
  }
  return settings;
}
