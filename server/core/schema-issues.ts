import { patternProblems as specProblems } from '../../sdk/generated/sandbox/pattern-problems.ts';
import { typeProblem } from './basics/errors.ts';

export const noNulPattern = '^[^\\u0000]*$';

const longestKey = 64;

/** Writes `['files', '2', 'url']` as `files[2].url`. */
export function fieldName(segments: (string | number)[]): string {
  return segments
    .map(String)
    .map((key) => (/^\d{1,9}$/.test(key) ? `[${key}]` : `.${key.slice(0, longestKey)}`))
    .join('')
    .replace(/^\./, '');
}

export function pointerSegments(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** By pattern, in words that can stand beside a form field. A spec words its own patterns in `x-pattern-problems`. */
const patternProblems: Record<string, string> = {
  [noNulPattern]: 'must not hold a NUL character',
  ...specProblems,
};

const formatProblems: Record<string, string> = {
  uuid: 'must be a UUID',
  email: 'must be an email address',
  uri: 'must be a URL',
  'date-time': 'must be a date and time such as 2026-01-31T09:30:00Z',
};

/** Ajv's message ends with the pattern or the format, in quotes. */
function problemFrom(problems: Record<string, string>, message: string): string {
  return problems[message.replace(/^must match \w+ "(.*)"$/, '$1')] ?? 'is not in the right form';
}

/** Rewords one of Ajv's messages to follow a field's name. Ajv never quotes the value. */
export function schemaProblem(keyword: string, message: string): string {
  switch (keyword) {
    case 'required':
      return 'is required';
    case 'additionalProperties':
      return 'is not a known field';
    case 'propertyNames':
      return 'has a name that is not allowed';
    case 'type':
      return message.replace(/^must be (.*)/, (_, types) => typeProblem(types));
    case 'pattern':
      return problemFrom(patternProblems, message);
    case 'format':
      return problemFrom(formatProblems, message);
    case 'minimum':
    case 'maximum':
      return message.replace('>=', 'at least').replace('<=', 'at most');
    case 'enum':
      return message.replace('equal to ', '');
    default:
      return message.replace(/NOT have fewer than 1 \w+/, 'not be empty').replace('NOT', 'not');
  }
}
