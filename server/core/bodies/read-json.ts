import { HttpError, invalidField } from '../basics/errors.ts';
import type { Release } from '../basics/queues.ts';
import { type BodyBudget, type BodySize, megabyte, smallBodyBytes, weightOf } from './budget.ts';
import { checkWellFormed, JsonShape } from './json-limits.ts';

export interface BodyLimit {
  /** After decompression. */
  maxBytes: number;
  /** Added to the message of a 413. */
  reason?: string;
}

export interface BodyRules extends BodyLimit {
  /** The owner whose share of the budget a large body uses. */
  caller: string;
  /** Called once, before more than a small body is read. It may refuse the caller, or give a lower limit. */
  beforeLargeBody?(): Promise<BodyLimit | undefined>;
}

export interface BodySource {
  contentType: string | undefined;
  /** The size after decompression, where the headers give it. */
  knownBytes: number | undefined;
  chunks(): AsyncIterable<Uint8Array>;
  /** Aborts when the client has gone. */
  clientGone(): AbortSignal;
  /** Lets other requests be served. */
  yieldToEventLoop(): Promise<void>;
}

export interface JsonBody extends BodySize {
  /** Undefined when no byte was sent. */
  value: unknown;
  /** The body's weight if the body is too light to need the budget, and otherwise 0. */
  unbudgetedBytes: number;
  /** Gives its share of the budget back. Call it when the work on the body has ended, whatever the client does. */
  release: Release;
}

export const noBody: JsonBody = { value: undefined, bytes: 0, values: 0, unbudgetedBytes: 0, release: () => {} };

export function unsupportedEncoding(): HttpError {
  return new HttpError(415, 'The charset or the content encoding is not supported');
}

function checkContentType(header = ''): void {
  // A client that sets the header twice sends both values, with a comma between.
  if (!/^application\/([\w.-]+\+)?json\s*([;,]|$)/i.test(header)) {
    throw new HttpError(415, 'Content-Type must be application/json');
  }
  const [, charset = 'utf-8'] = /;\s*charset="?([^";,\s]*)/i.exec(header) ?? [];
  if (!/^utf-?8$/i.test(charset)) throw new HttpError(415, 'The charset must be utf-8');
}

function tooLarge({ maxBytes, reason }: BodyLimit): HttpError {
  const size = maxBytes < megabyte ? `${maxBytes / 1024} kB` : `${maxBytes / megabyte} MB`;
  return new HttpError(413, `Request body is larger than ${size}${reason ? `, ${reason}` : ''}`);
}

/** One growing buffer, because a list of very short chunks would take many times their size. */
class ByteBuffer {
  length = 0;
  #bytes = new Uint8Array();

  append(chunk: Uint8Array): void {
    if (this.length + chunk.length > this.#bytes.length) {
      const grown = new Uint8Array(Math.max(this.length + chunk.length, this.#bytes.length * 2));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes.set(chunk, this.length);
    this.length += chunk.length;
  }

  view(): Uint8Array {
    return this.#bytes.subarray(0, this.length);
  }
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw invalidField('body', 'is not valid UTF-8', 'encoding');
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the body.
    throw invalidField('body', 'is not valid JSON', 'syntax');
  }
}

/** For a body that has all arrived. Undefined if it is empty. Its size is counted in characters, so never too high. */
export function parseWholeBody(text: string, contentType: string | undefined, maxBytes: number): unknown {
  if (text === '') return undefined;
  checkContentType(contentType);
  if (text.length > maxBytes) throw tooLarge({ maxBytes });
  return parse(text.replace(/^\ufeff/, ''));
}

// Only an escape can spell half a pair, so most bodies need no walk.
const surrogateEscape = /\\ud[89a-f]/i;

async function toValue(bytes: Uint8Array, { yieldToEventLoop }: BodySource): Promise<unknown> {
  // Each step takes a huge body a tenth of a second or more, so other requests are served between the steps.
  const pause = (): unknown => bytes.length > megabyte && yieldToEventLoop();
  await pause();
  const text = decode(bytes);
  await pause();
  const value = parse(text);
  await pause();
  if (surrogateEscape.test(text)) checkWellFormed(value);
  return value;
}

/** Reads a body, and stops at the first byte that passes a limit. Only rules that allow a large body need a budget. */
export async function readJson(source: BodySource, rules: BodyRules, budget?: BodyBudget): Promise<JsonBody> {
  let limit: BodyLimit = rules;
  let isAllowedLarge = false;
  const checkSize = async (bytes: number): Promise<void> => {
    if (bytes > smallBodyBytes && !isAllowedLarge) {
      limit = (await rules.beforeLargeBody?.()) ?? limit;
      isAllowedLarge = true;
    }
    if (bytes > limit.maxBytes) throw tooLarge(limit);
  };
  if (source.knownBytes) {
    checkContentType(source.contentType);
    await checkSize(source.knownBytes);
  }

  const [buffer, shape] = [new ByteBuffer(), new JsonShape()];
  let charged = 0;
  let release: Release = () => {};
  try {
    for await (const chunk of source.chunks()) {
      // A chunked body may prove empty, and then needs no type.
      if (buffer.length === 0) checkContentType(source.contentType);
      const bytes = buffer.length + chunk.length;
      await checkSize(bytes);
      shape.check(chunk);
      if (weightOf({ bytes, values: shape.values }) > smallBodyBytes) {
        budget?.charge(rules.caller, bytes - charged);
        charged = bytes;
      }
      buffer.append(chunk);
    }
    const size = { bytes: buffer.length, values: shape.values };
    if (charged > 0 && budget) release = await budget.acquire(size, source.clientGone());
    const unbudgetedBytes = charged > 0 ? 0 : weightOf(size);
    return {
      ...size,
      unbudgetedBytes,
      value: size.bytes > 0 ? await toValue(buffer.view(), source) : undefined,
      release,
    };
  } catch (error) {
    release();
    throw error;
  } finally {
    budget?.refund(rules.caller, charged);
  }
}
