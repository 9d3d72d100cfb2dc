/** A refusal. Each API's renderer puts it in that API's envelope. Its message never holds a value from the request. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** A refusal whose body is sent as it is, with no renderer. */
export class VerbatimError extends HttpError {
  constructor(
    status: number,
    readonly content: { body?: unknown; text?: string },
  ) {
    super(status, 'The body says why');
  }
}

/** The server has no room for a request, and has changed nothing. */
export class ServerBusy extends HttpError {
  constructor(reason: string) {
    super(429, `${reason}. Nothing was changed: send it again shortly`, undefined, { 'Retry-After': '5' });
  }
}

/** Makes the host close the connection with no answer. */
export class ConnectionDropped extends Error {}

export interface FieldIssue {
  place: 'path' | 'query' | 'header' | 'body';
  /** Such as `files[2].url`. `body` is the body as a whole. */
  field: string;
  /** What is wrong, worded to follow the field's name. */
  problem: string;
  /** The JSON Schema keyword that failed, or a word of our own. */
  keyword: string;
}

function describeIssue({ field, problem }: FieldIssue): string {
  return `${field} ${problem}`;
}

/** How many bad fields a refusal lists. */
export const mostIssues = 1000;
const issuesInMessage = 5;

/** Fields that failed validation. Each API answers it with its own status. */
export class InvalidRequest extends Error {
  constructor(readonly issues: FieldIssue[]) {
    const more = issues.length > issuesInMessage ? `; and ${issues.length - issuesInMessage} more` : '';
    super(issues.slice(0, issuesInMessage).map(describeIssue).join('; ') + more);
  }
}

export function invalidField(field: string, problem: string, keyword = 'invalid'): InvalidRequest {
  return new InvalidRequest([{ place: 'body', field, problem, keyword }]);
}

export type Refusal = HttpError | InvalidRequest;

export function isRefusal(error: unknown): error is Refusal {
  return error instanceof HttpError || error instanceof InvalidRequest;
}

const typeNames: Record<string, string> = {
  array: 'an array',
  object: 'an object',
  integer: 'an integer',
  null: 'null',
};

/** The problem of a field that must have one of these JSON types, which are separated by commas. */
export function typeProblem(types: string): string {
  const names = types.split(',').map((type) => typeNames[type] ?? `a ${type}`);
  return `must be ${names.join(' or ')}`;
}
