import type { Envelope } from '../core/errors.ts';
import { text } from '../core/failures.ts';

export function decodeEnvelope({ error, message, requestId, validationErrors }: Record<string, unknown>): Envelope {
  return {
    code: text(error),
    message: text(message),
    requestId: text(requestId),
    validationErrors: (Array.isArray(validationErrors) ? validationErrors : []).map((item) => {
      const { field, message: problem, code } = Object(item);
      return { field: text(field) ?? '', message: text(problem) ?? '', code: text(code) ?? '' };
    }),
  };
}
