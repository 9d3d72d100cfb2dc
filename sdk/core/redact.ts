import type { HeaderValues } from './headers.ts';
import { type Mask, redacted, shortestMaskedInText } from './mask.ts';
import { isRecord } from './values.ts';

// Deeper than any error body of use, and shallow enough for a logger to print.
const deepestNesting = 32;

/** Every string or number under a field of one of these names, at any depth. */
export function valuesOfFields(value: unknown, fields: string[], inside = false): string[] {
  if (typeof value === 'string' || typeof value === 'number') return inside ? [String(value)] : [];
  return Object.entries(value ?? {}).flatMap(([key, child]) =>
    valuesOfFields(child, fields, inside || fields.includes(key)),
  );
}

export function credentialsIn(headers: HeaderValues): string[] {
  return Object.entries(headers)
    .filter(([name]) => /auth|key|token|secret|cookie|pass|credential|session|signature|jwt/.test(name))
    .map(([, value]) => value);
}

export interface JsonMasks {
  value: Mask;
  key: Mask;
  /** Everything under one of these is hidden, since a server may return secrets that this call never sent. */
  secretFields: string[];
}

/** A copy of a JSON value with its secrets masked, and with what is nested too deeply left out. */
export function redactJson(value: unknown, masks: JsonMasks, depth = 0): unknown {
  if (typeof value === 'string') return masks.value(cutAtSecretField(value, masks.secretFields));
  if (typeof value === 'number') {
    const digits = String(value);
    return digits.length >= shortestMaskedInText && masks.value(digits) === redacted ? redacted : value;
  }
  if (depth > deepestNesting) return '[nested too deeply]';
  if (Array.isArray(value)) return value.map((child) => redactJson(child, masks, depth + 1));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, child]) => {
    const childMasks = masks.secretFields.includes(key) ? { ...masks, value: () => redacted } : masks;
    return [masks.key(key), redactJson(child, childMasks, depth + 1)];
  });
  return Object.fromEntries(entries);
}

/** In JSON that could not be parsed, nothing tells where such a field ends. */
function cutAtSecretField(text: string, secretFields: string[]): string {
  const start = Math.min(...secretFields.map((field) => text.indexOf(`"${field}":`)).filter((index) => index >= 0));
  return start < text.length ? `${text.slice(0, start)}${redacted}` : text;
}

const timingHeader = /^(retry-after|date|x-ratelimit-\w+)$/;
const numberOrDate = /^[\d.]+$|^\w{3,9}, \d\d[ -]\w{3}[ -][\d :]+ GMT$|^\w{3} \w{3} [\d :]+$/;

/** A wait of 3 seconds is no echo of a variable whose value is "3", so timing headers stay as they are. */
export function redactHeaders(headers: Headers, mask: Mask): Headers {
  const copy = new Headers();
  headers.forEach((value, name) => {
    const isTiming = timingHeader.test(name) && numberOrDate.test(value);
    // Some runtimes decode a header as UTF-8, and then refuse the result as a header's value.
    copy.append(name, isTiming ? value : mask(value).replace(/[^\t -\xff]/g, '?'));
  });
  return copy;
}
