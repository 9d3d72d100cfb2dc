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

const typeNames: Record<string, string> = {
  array: 'an array',
  object: 'an object',
  integer: 'an integer',
  null: 'null',
};

/** Each pattern of the specs, in words that can stand beside a form field. A test holds the specs to this list. */
const patternProblems: Record<string, string> = {
  [noNulPattern]: 'must not hold a NUL character',
  '^[^\\r\\n\\u0000]*$': 'must not hold a line break or a NUL character',
  '^#[0-9A-Fa-f]{6}$': 'must be a colour such as #FF5733',
  '^[0-9a-z]{25}$': 'must be 25 lower-case letters and digits',
  '^[A-Z][A-Z0-9_]*$': 'must be capital letters, digits and underscores, and start with a letter',
  '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$':
    'must be 1 to 64 letters, digits, dots, hyphens and underscores, and start with a letter or digit',
  '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$': 'must be a UUID',
  '^[^:]+:': 'must be a key, a colon and a value',
  '^[0-9A-Za-z*,/#?-]+( +[0-9A-Za-z*,/#?-]+){4}$': 'must be a cron expression of five fields, such as 30 1 * * 2-6',
  '^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?(Z|[+-]\\d\\d:\\d\\d)$':
    'must be a time with its zone, such as 2026-01-05T09:00:00Z',
  '^https?://[^\\s\\u0000]+$': 'must be an http or https URL',
  '^[ -~]*$': 'must hold only printable ASCII characters',
  '^[!-~]{1,512}$': 'must be 1 to 512 ASCII characters, with no spaces',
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
      return message.replace(/(?<=^must be ).*/, (types) =>
        types
          .split(',')
          .map((type) => typeNames[type] ?? `a ${type}`)
          .join(' or '),
      );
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
