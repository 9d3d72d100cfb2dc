import { at, parseJson } from '../engine/http/json.ts';

/** What is wrong with a file. It completes "FILE …", and never quotes the file, as `JSON.parse`'s messages do. */
export class BadFile extends Error {}

/** Where a JSON value lies in a file's bytes. */
export interface Span {
  start: number;
  /** The place of the comma or bracket after it, or the end of the bytes. */
  end: number;
  /** The place of the quote that opens its `startedDateTime`, or -1. */
  timeAt: number;
}

const quote = 0x22;
const backslash = 0x5c;
const comma = 0x2c;
const [openBrace, closeBrace, openBracket, closeBracket] = [0x7b, 0x7d, 0x5b, 0x5d];
const entriesKey = Buffer.from('"entries"');
const timeKey = Buffer.from('"startedDateTime"');
// The root object, `log`, and the list.
const entriesDepth = 3;
// Parsed, an empty object takes twenty times its bytes.
const mostValues = 5_000_000;
const mostEntries = 2_000_000;
const largestEntryMegabytes = 200;

const cutShort = (): BadFile =>
  new BadFile('ends in the middle of its JSON. Was the recording stopped before it was saved?');

function closingQuote(bytes: Buffer, opening: number): number {
  const { length } = bytes;
  for (let index = opening + 1; index < length; index++) {
    if (bytes[index] !== quote) continue;
    let backslashes = 0;
    while (bytes[index - backslashes - 1] === backslash) backslashes++;
    if (backslashes % 2 === 0) return index;
  }
  return length;
}

function standsAt(bytes: Buffer, place: number, key: Buffer): boolean {
  for (let index = 0; index < key.length; index++) if (bytes[place + index] !== key[index]) return false;
  return true;
}

/** Refuses a value too large to parse. */
function spanFrom(bytes: Buffer, start: number): Span {
  let [index, depth, values, lastString, timeAt] = [start, 0, 0, start, -1];
  for (; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === quote) {
      if (depth === 1 && standsAt(bytes, lastString, timeKey)) timeAt = index;
      lastString = index;
      index = closingQuote(bytes, index);
    } else if (byte === openBrace || byte === openBracket) {
      depth++;
      values++;
    } else if (byte === closeBrace || byte === closeBracket) {
      if (depth === 0) break;
      depth--;
    } else if (byte === comma) {
      if (depth === 0) break;
      values++;
      // The string before a comma was no key.
      lastString = start;
    }
  }
  if (depth > 0) throw cutShort();
  if (index - start > largestEntryMegabytes * 2 ** 20)
    throw new BadFile(`has an entry of over ${largestEntryMegabytes} MB`);
  if (values > mostValues) throw new BadFile('has millions of values in one entry');
  return { start, end: index, timeAt };
}

/** The place after the bracket that opens the entries. */
function listStart(bytes: Buffer): number {
  let [depth, lastString] = [0, 0];
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === quote) [lastString, index] = [index, closingQuote(bytes, index)];
    else if (byte === closeBrace || byte === closeBracket) depth--;
    else if (byte === openBrace || byte === openBracket) depth++;
    if (byte === openBracket && depth === entriesDepth && standsAt(bytes, lastString, entriesKey)) return index + 1;
  }
  throw depth > 0 ? cutShort() : new BadFile('is not a HAR file: it has no log.entries');
}

/** Read without parsing the entry. It is 0 if the entry has no time. */
export function startTimeOf(bytes: Buffer, { timeAt }: Span): number {
  return timeAt < 0 ? 0 : Date.parse(bytes.toString('latin1', timeAt + 1, closingQuote(bytes, timeAt))) || 0;
}

/**
 * Where each of `log.entries` lies. Its bytes stay outside the heap until its turn comes, whereas the whole file, as
 * text and as objects, would take up to five times its size there. Only what surrounds the entries is parsed here.
 */
export function splitHar(bytes: Buffer): { log: unknown; entries: Span[] } {
  const entries: Span[] = [];
  const first = listStart(bytes);
  let end = first - 1;
  do {
    const span = spanFrom(bytes, end + 1);
    end = span.end;
    const isEmptyList =
      span.start === first && bytes[end] !== comma && bytes.subarray(first, end).every((byte) => byte <= 32);
    if (!isEmptyList) entries.push(span);
    if (entries.length > mostEntries) throw new BadFile('has millions of entries');
  } while (bytes[end] === comma);
  const rest = Buffer.concat([bytes.subarray(0, first), bytes.subarray(end)]);
  const root = spanFrom(rest, 0).end === rest.length ? parseJson(rest.toString()) : undefined;
  if (root === undefined) throw new BadFile('is not valid JSON');
  if (!Array.isArray(at(root, 'log', 'entries'))) throw new BadFile('is not a HAR file: it has no log.entries');
  return { log: at(root, 'log'), entries };
}
