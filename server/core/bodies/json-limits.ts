import { invalidField } from '../basics/errors.ts';
import { fieldName } from '../schema-issues.ts';

const codesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const [quote, backslash, comma] = codesOf('"\\,');
const [openBrace, closeBrace, openBracket, closeBracket] = codesOf('{}[]');

const deepestNesting = 64;
const mostValues = 200_000;

/** Follows JSON as it arrives, and refuses what is small to send but huge to parse and validate. */
export class JsonShape {
  values = 0;
  #depth = 0;
  #inString = false;
  /** 1 when the last chunk ended in the middle of an escape. */
  #skip = 0;

  check(chunk: Uint8Array): void {
    let inString = this.#inString;
    let index = this.#skip;
    for (; index < chunk.length; index++) {
      const byte = chunk[index];
      if (inString) {
        if (byte === backslash) index++;
        else if (byte === quote) inString = false;
      } else if (byte === quote) inString = true;
      else if (byte === closeBrace || byte === closeBracket) this.#depth--;
      else if (byte === comma || byte === openBrace || byte === openBracket) {
        if (byte !== comma && ++this.#depth > deepestNesting) {
          throw invalidField('body', `is nested more than ${deepestNesting} levels deep`, 'maxDepth');
        }
        if (++this.values > mostValues) throw invalidField('body', `has more than ${mostValues} values`, 'maxValues');
      }
    }
    this.#inString = inString;
    this.#skip = index - chunk.length;
  }
}

const loneSurrogate = /\p{Surrogate}/u;

/** JSON can spell half a surrogate pair, which UTF-8 cannot store: it would come back as other text. */
export function checkWellFormed(value: unknown, path: string[] = []): void {
  if (typeof value === 'string') {
    if (loneSurrogate.test(value)) throw invalidField(fieldName(path) || 'body', 'is not well-formed Unicode');
  } else if (value && typeof value === 'object') {
    for (const [key, child] of Object.entries(value)) {
      checkWellFormed(key, path);
      checkWellFormed(child, [...path, key]);
    }
  }
}
