import type { Call, Json, Team } from './model.ts';

export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly extra: Json;

  constructor(status: number, code: string, message: string, extra: Json = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.extra = extra;
  }
}

export function invalid(field: string, message: string, code = 'invalid_value'): ApiError {
  return new ApiError(422, 'validation_failed', `${field} ${message}`, {
    validationErrors: [{ field, message, code }],
  });
}

export function unauthorized(message: string): ApiError {
  return new ApiError(401, 'authentication_required', message);
}

export function notFound(kind: string): ApiError {
  return new ApiError(404, 'not_found', `No such ${kind}`);
}

export type Finder<T> = (team: Team) => T | undefined;

export function inAnyTeam<T>(call: Call, find: Finder<T>): T | undefined {
  return call.teams.map(find).find((found) => found !== undefined);
}

/** Finds a resource of the caller's team, or refuses the request. */
export function owned<T>(call: Call, kind: string, find: Finder<T>): T {
  const found = find(call.team);
  if (found !== undefined) return found;
  if (call.on('foreign-forbidden') && inAnyTeam(call, find) !== undefined) {
    throw new ApiError(403, 'forbidden', `This token has no access to that ${kind}`);
  }
  throw notFound(kind);
}

/** As `owned`, for a resource that a field of the body names. */
export function referenced<T>(call: Call, field: string, kind: string, find: Finder<T>): T {
  if (call.on('bad-reference-invalid') && find(call.team) === undefined) throw invalid(field, `names no ${kind}`);
  return owned(call, kind, find);
}
