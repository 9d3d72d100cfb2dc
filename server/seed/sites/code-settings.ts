import jsTokens from 'js-tokens';
import { readTextFile } from '../../files/text-file.ts';

/** A pair of braces. Its name is its key, or the string before it in a list, as a plugin's name is, or else ''. */
export interface Block {
  name: string;
}

/** A key or a variable in a config that is JavaScript or TypeScript. */
export interface CodeSetting {
  name: string;
  /** The value, if it is one string, boolean or word alone. An object's is `{`. */
  value: string | undefined;
  isString: boolean;
  /** The blocks that enclose it, outermost first. */
  scope: Block[];
}

const unquoted = (text = ''): string => text.replace(/^(["'`])(.*)\1$/s, '$2');

/** The settings that a program names, outside its comments. It is never run. */
export function readCodeSettings(file: string): CodeSetting[] {
  const tokens = [...jsTokens(readTextFile(file))]
    .filter(({ type }) => !/Comment|WhiteSpace|LineTerminator/.test(type))
    .map(({ value }) => value);
  const settings: CodeSetting[] = [];
  const scope: Block[] = [];
  for (const [index, token] of tokens.entries()) {
    const [earlier = '', previous = '', next = '', value = '', after = ''] = [-2, -1, 1, 2, 3].map(
      (step) => tokens[index + step],
    );
    if (token === '{')
      scope.push({
        name: previous === ':' || (previous === ',' && unquoted(earlier) !== earlier) ? unquoted(earlier) : '',
      });
    else if (token === '}') scope.pop();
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
