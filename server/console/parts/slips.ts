import { expandReferences } from '../../../sdk/orchestration/rules/references.ts';
import { hasControlCharacter, readLines } from './argument-lines.ts';

// What the server would take, but the user is unlikely to mean. Each function gives the warning, if there is one.

/** The secret that a text names as a shell would, with `$` and no braces. */
function afterDollar(text: string, keys: string[]): string | undefined {
  const names = Array.from(text.matchAll(/\$(\w+)/g), ([, name = '']) => name.toUpperCase());
  return names.find((name) => keys.includes(name));
}

/** A secret's name in any form but `${NAME}`, such as `$NAME`, `{{NAME}}` or `%NAME%`. */
export function miswrittenReference(value: string, keys: string[]): string | undefined {
  const text = expandReferences(value, () => ' ');
  const key =
    afterDollar(text, keys) ??
    text.match(/[\w-]+/g)?.find((word) => keys.includes(word)) ??
    /(?<![\w$])\$([A-Z][A-Z0-9_]+)\b/.exec(text)?.[1];
  return key && `${key} would be sent as plain text. To use a secret, write \${${key}}.`;
}

function misplacedReference(text: string, keys: string[]): string | undefined {
  const key = afterDollar(text, keys);
  return key && `The secret ${key} is not filled in here. Put \${${key}} in a header or a variable.`;
}

function commandSlip(text: string): string | undefined {
  if (!/\s/.test(text.trim())) return undefined;
  return 'All of this would be the name of one program. Keep only the program here, and put the rest under Arguments.';
}

function argumentsSlip(text: string): string | undefined {
  const lines = readLines(text);
  if (lines.some(({ line }) => line !== line.trim())) return 'An argument starts or ends with a space.';
  // As in "C:\new".
  const escaped = lines.find(({ argument = '' }) => hasControlCharacter(argument));
  if (escaped) return `${escaped.line} would hold a line break, a tab or another control character.`;
  const joined = lines.find(({ line, argument }) => line === argument && /^-[\w-]+\s|\s--?[a-z]/i.test(line));
  return joined && `“${joined.line}” would be one argument. Put each on a line of its own.`;
}

export const isHexColour = (text: string): boolean => /^#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i.test(text);

/** For one of a server's plain fields, by its name in the API. */
export function fieldSlip(field: string, text: string, keys: string[]): string | undefined {
  if (text.trim() === '') return undefined;
  switch (field) {
    case 'url':
      return misplacedReference(text, keys);
    case 'command':
      return commandSlip(text) ?? misplacedReference(text, keys);
    case 'args':
      return argumentsSlip(text) ?? misplacedReference(text, keys);
    case 'icon_color':
      return isHexColour(text.trim()) ? undefined : 'These pages can show only a hex colour, such as #2563eb.';
    default:
      return undefined;
  }
}
