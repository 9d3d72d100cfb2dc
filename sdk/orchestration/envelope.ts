import type { Envelope } from '../core/errors.ts';
import { text } from '../core/failures.ts';

/** Reads `detail` in any of its three shapes, at any status. */
export function decodeDetail({ detail }: Record<string, unknown>): Envelope {
  if (!Array.isArray(detail)) {
    const { code, message = detail } = Object(detail);
    return { code: text(code), message: text(message) };
  }
  const validationErrors = detail.map((item) => {
    const { loc, msg, type } = Object(item);
    return { field: [loc].flat().join('.'), message: text(msg) ?? '', code: text(type) ?? '' };
  });
  return { validationErrors, message: validationErrors.map(({ field, message }) => `${field}: ${message}`).join('; ') };
}
