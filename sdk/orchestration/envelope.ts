import type { Envelope, ValidationError } from '../core/errors.ts';
import { fieldsOf, textOf, type Values } from '../core/values.ts';

export const kitNotFound = /^(Agent|Connection|Group|MCP server|Orchestration) not found$/;

function decodeFieldError(item: unknown): ValidationError {
  const { loc, msg, type } = fieldsOf(item);
  const steps = [loc].flat().filter((step) => typeof step === 'string' || typeof step === 'number');
  return { field: steps.join('.'), message: textOf(msg) ?? '', code: textOf(type) ?? '' };
}

/** Reads `detail` in any of its three shapes, at any status. */
export function decodeDetail({ detail }: Values): Envelope {
  if (typeof detail === 'string') return { message: detail };
  if (!Array.isArray(detail)) {
    const { code, message } = fieldsOf(detail);
    return { code: textOf(code), message: textOf(message) };
  }
  const validationErrors = detail.map(decodeFieldError);
  return { validationErrors, message: validationErrors.map(({ field, message }) => `${field}: ${message}`).join('; ') };
}
