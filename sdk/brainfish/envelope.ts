import type { Envelope } from '../core/errors.ts';
import { fieldsOf, textOf, type Values } from '../core/values.ts';

export const kitNotFound = /^(Collection|Document|Id|Suggestion|Task) not found$/;

export function decodeEnvelope({ error, message, requestId, validationErrors }: Values): Envelope {
  return {
    code: textOf(error),
    message: textOf(message),
    requestId: textOf(requestId),
    validationErrors: (Array.isArray(validationErrors) ? validationErrors : []).map((item) => {
      const { field, message: problem, code } = fieldsOf(item);
      return { field: textOf(field) ?? '', message: textOf(problem) ?? '', code: textOf(code) ?? '' };
    }),
  };
}
