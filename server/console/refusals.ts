import { retryAfterMs } from '../../sdk/core/rate-limit.ts';
import { isApiError, RequestError } from '../../sdk/index.ts';

/** Messages by the key of the field that each belongs beside. */
export type FieldErrors = Record<string, string | undefined>;

/** A refusal that is known to belong beside one field. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** What the server said, without the SDK's prefix. */
export function serverMessage(error: Error): string {
  return error.message.replace(/^\w+ answered \d+( \w+)?: /, '');
}

/** A write whose refusal may have been caused by its own first copy. */
export class Unconfirmed extends Error {}

export function mayHaveBeenSaved(error: unknown): boolean {
  return error instanceof Unconfirmed || (error instanceof RequestError && error.outcomeUnknown);
}

const sentence = (text: string): string => text.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, '.');

const reasonsByStatus: Record<number, string> = {
  403: 'This token is read-only, so nothing was changed.',
  413: 'This is too large to save.',
  500: 'The server failed. Try again.',
};

/** Why something failed, in the user's words. */
export function reasonOf(error: unknown): string {
  if (mayHaveBeenSaved(error)) {
    return 'The server did not confirm this change, but it may have been saved. Check the page before you try again.';
  }
  if (!(error instanceof RequestError)) return error instanceof Error ? error.message : String(error);
  if (!isApiError(error)) return 'The server did not answer. Check your connection, and try again.';
  const said = sentence(serverMessage(error));
  if (error.status === 404) return `${said} Someone may have removed it.`;
  if (error.status === 429)
    return `${said} Try again in ${Math.ceil((retryAfterMs(error.headers) ?? 60_000) / 1000)} seconds.`;
  // An outage's own message says what is out of reach. Any other 5xx may be a proxy's.
  return reasonsByStatus[error.status >= 500 && error.status !== 503 ? 500 : error.status] ?? said;
}

/** For each of a form's fields, by its name in the API, what a sentence calls it. */
export type Subjects = Record<string, string>;

export interface SortedRefusal {
  fields: FieldErrors;
  /** What belongs to no field. */
  rest?: unknown;
}

/** Sorts problems by field, and rewords them. The server starts each with its field's name. */
function sortProblems(message: string, subjects: Subjects): SortedRefusal {
  const longestFirst = Object.keys(subjects).sort((one, other) => other.length - one.length);
  const fields: FieldErrors = {};
  const others: string[] = [];
  for (const problem of message
    .replace('; only env and headers can', '. Put it in a header or a variable')
    .split('; ')) {
    const text = problem.replace(/^args\[\d+\]/, 'args');
    const field = longestFirst.find((name) => text.startsWith(`${name} `));
    if (field) fields[field] ??= sentence(subjects[field] + text.slice(field.length));
    else others.push(sentence(problem));
  }
  return { fields, rest: others.length > 0 ? new Error(others.join(' ')) : undefined };
}

/** A refusal whose message starts each problem with the name of its field, as the server does. */
export class InvalidFields extends Error {}

export function sortRefusal(error: unknown, subjects: Subjects): SortedRefusal {
  if (error instanceof FieldError) return { fields: { [error.field]: error.message } };
  if (error instanceof InvalidFields) return sortProblems(error.message, subjects);
  const namesFields = isApiError(error) && [400, 409].includes(error.status);
  return namesFields ? sortProblems(serverMessage(error), subjects) : { fields: {}, rest: error };
}
