import { at, parseJson } from '../engine/http/json.ts';

/** What is wrong with a file. It completes "FILE …", and never quotes the file, as `JSON.parse`'s messages do. */
export class BadFile extends Error {}

const [quote, backslash, comma] = [0x22, 0x5c, 0x2c];
const [openBrace, closeBrace, openBracket, closeBracket] = [0x7b, 0x7d, 0x5b, 0x5d];
const entriesKey = Buffer.from('"entries"');
// The root object, `log`, and the list.
const entriesDepth = 3;
// Parsed, an empty object takes twenty times its bytes.
const mostContainers = 2_000_000;
const largestEntryMegabytes = 200;

function closingQuote(bytes: Buffer, opening: number): number {
  for (let index = bytes.indexOf(quote, opening + 1); index !== -1; index = bytes.indexOf(quote, index + 1)) {
    let escapes = 0;
    while (bytes[index - escapes - 1] === backslash) escapes++;
    if (escapes % 2 === 0) return index;
  }
  return bytes.length;
}

function bounded(part: Buffer, containers: number): Buffer {
  if (part.length > largestEntryMegabytes * 2 ** 20)
    throw new BadFile(`has an entry of over ${largestEntryMegabytes} MB`);
  if (containers > mostContainers) throw new BadFile('has millions of objects in one entry');
  return part;
}

/**
 * The bytes of each of `log.entries`. They stay outside the heap until their turn comes, whereas the whole file, as
 * text and as objects, would take up to five times its size there. Only what surrounds the entries is parsed here.
 */
export function splitHar(bytes: Buffer): { log: unknown; entries: Buffer[] } {
  const entries: Buffer[] = [];
  let [depth, containers, lastString] = [0, 0, 0];
  let [listStart, listEnd, entryStart] = [-1, -1, -1];
  const endEntry = (end: number): void => {
    entries.push(bounded(bytes.subarray(entryStart, end), containers));
    if (entries.length > mostContainers) throw new BadFile('has millions of entries');
    [entryStart, containers] = [end + 1, 0];
  };
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    const isInList = listStart >= 0 && listEnd < 0;
    if (byte === quote) {
      lastString = index;
      index = closingQuote(bytes, index);
    } else if (byte === openBrace || byte === openBracket) {
      containers++;
      if (++depth !== entriesDepth || byte !== openBracket || listStart >= 0) continue;
      if (entriesKey.equals(bytes.subarray(lastString, lastString + entriesKey.length)))
        listStart = entryStart = index + 1;
    } else if (byte === closeBrace || byte === closeBracket) {
      if (depth-- !== entriesDepth || !isInList) continue;
      listEnd = index;
      if (entries.length > 0 || bytes.subarray(entryStart, index).some((inner) => inner > 32)) endEntry(index);
    } else if (byte === comma && depth === entriesDepth && isInList) endEntry(index);
  }
  if (depth > 0) throw new BadFile('ends in the middle of its JSON. Was the recording stopped before it was saved?');
  if (listEnd < 0) throw new BadFile('is not a HAR file: it has no log.entries');
  const rest = bounded(Buffer.concat([bytes.subarray(0, listStart), bytes.subarray(listEnd)]), containers);
  const root = parseJson(rest.toString());
  if (root === undefined) throw new BadFile('is not valid JSON');
  if (!Array.isArray(at(root, 'log', 'entries'))) throw new BadFile('is not a HAR file: it has no log.entries');
  return { log: at(root, 'log'), entries };
}
