import { invalidField } from './errors.ts';
import { fieldName } from './schema-issues.ts';

const [quote, backslash, comma] = Buffer.from('"\\,');
const [openBrace, closeBrace, openBracket, closeBracket] = Buffer.from('{}[]');

const deepestNesting = 64;
const mostValues = 200_000;

/** Refuses JSON that is small to send but huge to parse and validate, before it is parsed. */
export function checkJsonShape(bytes: Buffer): void {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (inString) {
      if (byte === backslash) index++;
      else if (byte === quote) inString = false;
    } else if (byte === quote) inString = true;
    else if (byte === closeBrace || byte === closeBracket) depth--;
    else if (byte === comma || byte === openBrace || byte === openBracket) {
      if (byte !== comma && ++depth > deepestNesting) {
        throw invalidField('body', `is nested more than ${deepestNesting} levels deep`, 'maxDepth');
      }
      if (++values > mostValues) throw invalidField('body', `has more than ${mostValues} values`, 'maxValues');
    }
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
