import { readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { fieldsOf, textOf, type Values } from '../../sdk/core/values.ts';
import { parseJson } from '../engine/http/json.ts';
import { hasTooManyValues } from './body-values.ts';

/** Recorders leave bodies out, so '' is a body that was empty, and undefined is one that is not known. */
export interface RecordedMessage {
  /** By lower-case name. */
  headers: Record<string, string>;
  body: string | undefined;
}

export interface RecordedResponse extends RecordedMessage {
  status: number;
  /** The connection failed, or the client hung up, before the body's end. */
  isCut: boolean;
}

export interface Recording {
  /** The real path of the folder that holds the file. */
  folder: string;
  /** The recorder may have removed `Authorization` and cookies, as DevTools does by default. */
  isSanitized: boolean;
}

export interface HarEntry extends Pick<Recording, 'isSanitized'> {
  method: string;
  url: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  endedAt: number;
  /** Playwright's `mode: 'minimal'` leaves the wait for the server out of an entry's time, so `endedAt` is too early. */
  isEndKnown: boolean;
  /** The browser answered from its cache, and asked no server. */
  isCached: boolean;
  /** The browser loaded it for a page, as it does a script or an icon. No code called for it. */
  isPageResource: boolean;
  status: number;
  /** Bodies are decoded, or read from their files, only for an entry that is checked. */
  request(): RecordedMessage;
  /** Undefined when none came. */
  response(): RecordedResponse | undefined;
}

const largestBodyBytes = 64 * 2 ** 20;
const pageResources = ['document', 'stylesheet', 'image', 'media', 'font', 'script', 'manifest', 'websocket'];

function headersOf({ headers: list }: Values): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const header of Array.isArray(list) ? list : []) {
    const { name, value } = fieldsOf(header);
    // HTTP/2's pseudo-headers, such as `:path`, are recorded among the real ones.
    if (typeof name !== 'string' || typeof value !== 'string' || name.startsWith(':')) continue;
    const key = name.toLowerCase();
    headers[key] = Object.hasOwn(headers, key) ? `${headers[key]}, ${value}` : value;
  }
  return headers;
}

/** Playwright's `content: 'attach'` puts each body in a file. A HAR may be anyone's, so only its own folder is read. */
function attachment(folder: string, name: string): string | undefined {
  try {
    const path = realpathSync(resolve(folder, name));
    const stats = statSync(path);
    const isFit = path.startsWith(folder.replace(/[\\/]?$/, sep)) && stats.isFile() && stats.size <= largestBodyBytes;
    return isFit ? readFileSync(path, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

function recordedText(content: Values, folder: string): string | undefined {
  const file = textOf(content._file);
  if (file) return attachment(folder, file);
  const text = textOf(content.text);
  if (!text || text.length > largestBodyBytes) return undefined;
  return content.encoding === 'base64' ? Buffer.from(text, 'base64').toString() : text;
}

/** Undefined if it was not recorded, or is too large to parse. */
function bodyText(content: Values, folder: string): string | undefined {
  const text = recordedText(content, folder);
  return text && hasTooManyValues(text) ? undefined : text;
}

function requestOf(request: Values, folder: string): RecordedMessage {
  const headers = headersOf(request);
  const text = bodyText(fieldsOf(request.postData), folder);
  // Chromium records neither a Blob nor a stream, and gives their size as 0.
  const hadBody =
    Boolean(request.postData) ||
    amountOf(request.bodySize) > 0 ||
    'transfer-encoding' in headers ||
    'content-type' in headers;
  const isEmpty = headers['content-length'] === undefined ? !hadBody : headers['content-length'] === '0';
  return { headers, body: text ?? (isEmpty ? '' : undefined) };
}

function responseOf(response: Values, status: number, folder: string): RecordedResponse {
  const headers = headersOf(response);
  const content = fieldsOf(response.content);
  // A revalidated response has the 304's headers, and the cached body's type.
  const mimeType = textOf(content.mimeType);
  if (mimeType && mimeType !== 'x-unknown') headers['content-type'] ??= mimeType;
  const isEmpty = status === 204 || headers['content-length'] === '0';
  // A client drops a BOM as it decodes the text.
  const text = bodyText(content, folder)?.replace(/^\ufeff/, '');
  // A browser records the body that it has decompressed, and a proxy the bytes that it got.
  const isGarbled = 'content-encoding' in headers && text?.includes('\ufffd') && parseJson(text) === undefined;
  return {
    status,
    headers,
    body: isGarbled ? undefined : (text ?? (isEmpty ? '' : undefined)),
    isCut: Boolean(response._failureText || response._error),
  };
}

/** HAR has -1 for a number that is not known. */
function amountOf(value: unknown): number {
  return typeof value === 'object' ? 0 : Math.max(Number(value) || 0, 0);
}

/** Playwright has no flag for it. A mock's response takes no bytes on the network either, but has no lifetime. */
function seemsCached(response: Values): boolean {
  return response._transferSize === 0 && /max-age=[1-9]/.test(headersOf(response)['cache-control'] ?? '');
}

/** Undefined unless the JSON is a HAR entry. */
export function toEntry(json: unknown, { folder, isSanitized }: Recording): HarEntry | undefined {
  const entry = fieldsOf(json);
  const request = fieldsOf(entry.request);
  const response = fieldsOf(entry.response);
  const method = textOf(request.method);
  const url = textOf(request.url);
  const startedAt = Date.parse(textOf(entry.startedDateTime) ?? '');
  if (!method || url === undefined || Number.isNaN(startedAt)) return undefined;
  // With no response, DevTools writes 0 and Playwright -1.
  const status = amountOf(response.status);
  return {
    method: method.toUpperCase(),
    url,
    startedAt,
    // Its parts cannot be trusted: Playwright counts a preflight as part of `receive`.
    endedAt: startedAt + amountOf(entry.time),
    isEndKnown: fieldsOf(entry.timings).wait !== -1,
    isCached: status !== 304 && (Boolean(entry._fromCache) || (method === 'GET' && seemsCached(response))),
    isPageResource: pageResources.includes(textOf(entry._resourceType) ?? ''),
    isSanitized,
    status,
    request: () => requestOf(request, folder),
    response: () => (status >= 200 ? responseOf(response, status, folder) : undefined),
  };
}
