// Generated from the spec by `npm run generate`. Do not edit.

export const patternProblems: Record<string, string> = {
  "^[^\\r\\n\\u0000]*$": "must not hold a line break or a NUL character",
  "^[A-Z][A-Z0-9_]*$": "must be capital letters, digits and underscores, and start with a letter",
  "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$": "must be 1 to 64 letters, digits, dots, hyphens and underscores, and start with a letter or digit",
  "^[^:]+:": "must be a key, a colon and a value",
  "^[0-9A-Za-z*,/#?-]+( +[0-9A-Za-z*,/#?-]+){4}$": "must be a cron expression of five fields, such as 30 1 * * 2-6",
  "^#[0-9A-Fa-f]{6}$": "must be a colour such as #FF5733",
  "^[0-9a-z]{25}$": "must be 25 lower-case letters and digits",
  "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$": "must be a UUID",
  "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?(Z|[+-]\\d\\d:\\d\\d)$": "must be a time with its zone, such as 2026-01-05T09:00:00Z",
  "^https?://[^\\s\\u0000]+$": "must be an http or https URL",
  "^[0-9A-Za-z]{10}$": "must be 10 letters and digits",
  "^[ -~]*$": "must hold only printable ASCII characters",
  "^[!-~]{1,512}$": "must be 1 to 512 ASCII characters, with no spaces"
};
