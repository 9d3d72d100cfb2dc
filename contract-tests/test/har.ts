import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Behaviour, Change } from '../self-test/proxy/proxy.ts';

export const brainfishHost = 'https://api.brainfi.sh';

const pairs = (headers: object) => Object.entries(headers).map(([name, value]) => ({ name, value: String(value) }));
const textOf = (body: unknown) => (typeof body === 'string' ? body : JSON.stringify(body));

/** An entry as a recorder writes it. `entry`, `request`, `response` and `content` add or replace raw fields. */
export function harEntry({ method = 'GET', url, at = 0, status = 200, sent, body, ...more }) {
  const json = { 'content-type': 'application/json' };
  return {
    startedDateTime: new Date(Date.UTC(2027, 0, 1) + at).toISOString(),
    time: 5,
    request: {
      method,
      url: url.startsWith('/') ? brainfishHost + url : url,
      headers: pairs({ ...(sent !== undefined && json), ...more.sentHeaders }),
      ...(sent !== undefined && { postData: { mimeType: 'application/json', text: textOf(sent) } }),
      ...more.request,
    },
    response: {
      status,
      headers: pairs(more.headers ?? json),
      content: { text: textOf(body), ...more.content },
      ...more.response,
    },
    ...more.entry,
  };
}

export function harText(entries: unknown[], creator = 'WebInspector') {
  return JSON.stringify({ log: { version: '1.2', creator: { name: creator }, pages: [], entries } }, null, 1);
}

/** Gives the paths of files in a folder that lasts for one test, and writes those that are given content. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'brainkit-har-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name: string, content?: string | Uint8Array) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

/** Records what passes a `ChangingProxy` that has `change` applied. */
export function recorder(base: string) {
  const entries: unknown[] = [];
  const behaviour: Behaviour = async (request, forward) => {
    const at = performance.now();
    const { status, headers, text, isCut } = await forward();
    const { method, url, headers: sentHeaders } = request;
    const response = isCut && { _error: 'net::ERR_INCOMPLETE_CHUNKED_ENCODING' };
    const sent = request.text || undefined;
    entries.push(harEntry({ method, url: base + url, at, sent, sentHeaders, status, headers, body: text, response }));
    return { status, headers, text, isCut };
  };
  const change: Change = { on: '.*', behaviour };
  return { change, text: () => harText(entries) };
}
