import { transcode } from 'node:buffer';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { CannotRun } from '../engine/http/interruptions.ts';
import { parseJson, textAt } from '../engine/http/json.ts';
import { type HarEntry, toEntry } from './entry.ts';
import { BadFile, splitHar, startTimeOf } from './split.ts';

/** A file as it was saved. */
export interface HarFile {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export const largestFileMegabytes = 500;

const keepsCredentials = /^(playwright|redocly)/i;

function opensWith(bytes: Buffer, hex: string): boolean {
  return bytes.toString('hex', 0, hex.length / 2) === hex;
}

function asUtf8(bytes: Buffer): Buffer {
  // Windows PowerShell's `>` writes UTF-16.
  if (opensWith(bytes, 'fffe')) return transcode(bytes.subarray(2), 'utf16le', 'utf8');
  return opensWith(bytes, 'efbbbf') ? bytes.subarray(3) : bytes;
}

/** The error to throw, which names the file if it is the file's fault. */
function refusalOf(path: string, error: unknown): unknown {
  const code = textAt(error, 'code');
  if (!(error instanceof BadFile) && !code) return error;
  const problem = error instanceof BadFile ? error.message : `cannot be read (${code})`;
  return new CannotRun(`${path} ${problem}${problem.endsWith('?') ? '' : '.'}`);
}

export function loadHar(path: string): HarFile {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new BadFile('does not exist');
    if (!stats.isFile()) throw new BadFile('is not a file. Name each HAR file');
    if (stats.size > largestFileMegabytes * 2 ** 20)
      throw new BadFile(`is larger than ${largestFileMegabytes} MB. Record less at a time`);
    return { path, bytes: readFileSync(path) };
  } catch (error) {
    throw refusalOf(path, error);
  }
}

function jsonBytesOf({ buffer, byteOffset, length }: Uint8Array): Buffer {
  const bytes = asUtf8(Buffer.from(buffer, byteOffset, length));
  if (opensWith(bytes, '504b')) throw new BadFile('is a zip archive. Unzip it, and check the .har file that it holds');
  if (opensWith(bytes, '1f8b')) throw new BadFile('is compressed with gzip. Decompress it first');
  const first = bytes.find((byte) => byte > 32);
  if (first === undefined) throw new BadFile('is empty. Was the recording stopped before it was saved?');
  if (String.fromCharCode(first) !== '{') throw new BadFile('is not a HAR file: it is no JSON object');
  return bytes;
}

/** A file's entries in the order in which they began. A proxy writes them as they end. Each is parsed only when it is taken. */
export function* entriesOf({ path, bytes: saved }: HarFile): Generator<HarEntry> {
  try {
    const bytes = jsonBytesOf(saved);
    const { log, entries } = splitHar(bytes);
    const parts = entries.map((span, index) => ({ span, index, time: startTimeOf(bytes, span) }));
    const isSanitized = !keepsCredentials.test(textAt(log, 'creator', 'name') ?? '');
    const recording = { folder: realpathSync(dirname(path)), isSanitized };
    for (const { span, index } of parts.sort((one, other) => one.time - other.time)) {
      const json = parseJson(bytes.toString('utf8', span.start, span.end));
      if (json === undefined) throw new BadFile(`is not valid JSON in entry ${index + 1}`);
      const entry = toEntry(json, recording);
      if (!entry) throw new BadFile(`is not a HAR file: entry ${index + 1} lacks a method, a URL or a start time`);
      yield entry;
    }
  } catch (error) {
    throw refusalOf(path, error);
  }
}
