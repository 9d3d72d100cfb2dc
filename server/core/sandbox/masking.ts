import type { Schema } from '../../../openapi/lib/document.ts';
import type { Operation } from '../../../openapi/lib/operations.ts';
import { tokenPatterns } from '../auth/tokens.ts';
import type { RequestHeaders } from '../handlers.ts';
import type { TokenKinds } from '../runtime.ts';

const mask = '[redacted]';
const harmlessHeaders =
  /^(accept(-\w+)?|brainkit-set-up|connection|content-\w+|host|if-match|origin|prefer|sec-[\w-]+|transfer-encoding|user-agent)$/;
const secretName = /auth|key|token|secret|password|credential/i;
const urlUserinfo = /(?<=:\/\/)[^/@\s]+(?=@)/;

export function maskHeaders(headers: RequestHeaders): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, harmlessHeaders.test(name) ? String(value) : mask]),
  );
}

/** Hides the secrets in what a sandbox shows of requests. */
export class Masker {
  readonly #secretInText: RegExp;

  constructor(tokenKinds: TokenKinds) {
    this.#secretInText = new RegExp([...tokenPatterns(tokenKinds), urlUserinfo.source].join('|'), 'g');
  }

  /** Shows only what the schema knows and does not mark write-only: a misspelt `env` holds secrets too. */
  body(value: unknown, schema: Schema | undefined): unknown {
    if (!schema || schema.writeOnly) return this.#all(value);
    if (value === null || typeof value !== 'object') {
      const wantsStructure = schema.properties ?? schema.items;
      if (typeof value !== 'string') return value;
      return wantsStructure ? mask : this.#text(value);
    }
    const { properties = {}, items, additionalProperties } = schema;
    return this.#children(value, (child, key) => {
      if (additionalProperties === true) return this.body(child, secretName.test(key) ? undefined : schema);
      return this.body(
        child,
        Array.isArray(value) ? items : Object.hasOwn(properties, key) ? properties[key] : undefined,
      );
    });
  }

  url(url: string, operation: Operation | undefined): string {
    const isKnown = (name: string): boolean =>
      operation?.parameters.some((parameter) => parameter.name === name) ?? false;
    return this.#text(
      url.replace(/(?<=[?&])([^=&?]*)=[^&]*/g, (pair, name) => (isKnown(name) ? pair : `${name}=${mask}`)),
    );
  }

  /** Masks a token or a URL's userinfo that has strayed into plain text. */
  #text(text: string): string {
    return text.replace(this.#secretInText, mask);
  }

  #children(value: object, maskChild: (child: unknown, key: string) => unknown): unknown {
    if (Array.isArray(value)) return value.map((child) => maskChild(child, ''));
    // A key that is more than a name, such as `KEY=value`, may hold the value.
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [
        /^[\w.$-]*$/.test(key) ? this.#text(key) : mask,
        maskChild(child, key),
      ]),
    );
  }

  /** Keeps names and shape, and hides every value. */
  #all(value: unknown): unknown {
    if (value === null) return null;
    return typeof value === 'object' ? this.#children(value, (child) => this.#all(child)) : mask;
  }
}
