// The form has one argument on each line. An argument that a bare line cannot hold is written as a JSON string.

const isQuoted = (text: string): boolean => /^".*"$/s.test(text);

export const hasControlCharacter = (text: string): boolean => /\p{Cc}/u.test(text);

function lineOf(argument: string): string {
  const isBare = argument !== '' && argument === argument.trim() && !hasControlCharacter(argument);
  return isBare && !isQuoted(argument) ? argument : JSON.stringify(argument);
}

export const linesOf = (args: string[]): string => args.map(lineOf).join('\n');

export interface ArgumentLine {
  line: string;
  /** Undefined if the line is in quotes, and is not a JSON string. */
  argument: string | undefined;
}

function argumentOf(line: string): string | undefined {
  try {
    return isQuoted(line) ? JSON.parse(line) : line;
  } catch {
    return undefined;
  }
}

export function readLines(text: string): ArgumentLine[] {
  return text.split('\n').flatMap((line) => (line === '' ? [] : { line, argument: argumentOf(line) }));
}

export const argumentsIn = (text: string): string[] => readLines(text).flatMap(({ argument }) => argument ?? []);

export function argumentsProblem(text: string): string | undefined {
  const unread = readLines(text).find(({ argument }) => argument === undefined);
  return unread && `${unread.line} is not a JSON string. Remove its quotes, or put a \\ before each " and \\ inside.`;
}
