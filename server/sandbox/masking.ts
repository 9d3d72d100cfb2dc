import type { Schema } from '../../openapi/document.ts';
import type { Operation } from '../../openapi/operations.ts';
import { anyToken } from '../auth/tokens.ts';
import type { RequestHeaders } from '../core/handlers.ts';

const mask = '[redacted]';
const harmlessHeaders =
  /^(accept(-\w+)?|connection|content-\w+|host|if-match|origin|prefer|sec-[\w-]+|transfer-encoding|user-agent)$/;
const secretName = /auth|key|token|secret|password|credential/i;
const urlUserinfo = /(?<=:\/\/)[^/@\s]+(?=@)/;
const secretInText = new RegExp(`${anyToken.source}|${urlUserinfo.source}`, 'g');

/** Masks a token or a URL's userinfo that has strayed into plain text. */
function maskText(text: string): string {
  return text.replace(secretInText, mask);
}

function maskChildren(value: object, maskChild: (child: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((child) => maskChild(child, ''));
  // A key that is more than a name, such as `KEY=value`, may hold the value.
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [/^[\w.$-]*$/.test(key) ? maskText(key) : mask, maskChild(child, key)]),
  );
}

/** Keeps names and shape, and hides every value. */
function maskAll(value: unknown): unknown {
  if (value === null) return null;
  return typeof value === 'object' ? maskChildren(value, maskAll) : mask;
}

/** Shows only what the schema knows and does not mark write-only: a misspelt `env` holds secrets too. */
export function maskBody(value: unknown, schema: Schema | undefined): unknown {
  if (!schema || schema.writeOnly) return maskAll(value);
  if (value === null || typeof value !== 'object') {
    const wantsStructure = schema.properties ?? schema.items;
    if (typeof value !== 'string') return value;
    return wantsStructure ? mask : maskText(value);
  }
  const { properties = {}, items, additionalProperties } = schema;
  return maskChildren(value, (child, key) => {
    if (additionalProperties === true) return maskBody(child, secretName.test(key) ? undefined : schema);
    return maskBody(child, Array.isArray(value) ? items : Object.hasOwn(properties, key) ? properties[key] : undefined);
  });
}

export function maskHeaders(headers: RequestHeaders): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, harmlessHeaders.test(name) ? String(value) : mask]),
  );
}

export function maskUrl(url: string, operation: Operation | undefined): string {
  const isKnown = (name: string): boolean =>
    operation?.parameters.some((parameter) => parameter.name === name) ?? false;
  return maskText(url.replace(/(?<=[?&])([^=&?]*)=[^&]*/g, (pair, name) => (isKnown(name) ? pair : `${name}=${mask}`)));
}
