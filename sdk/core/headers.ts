import type { HeadersInput } from './options.ts';
import type { Values } from './values.ts';

/** Request headers, by their names in lower case. */
export type HeaderValues = Record<string, string>;

export async function resolveCredential(credential: unknown, name: string): Promise<string> {
  const value = typeof credential === 'function' ? await credential() : credential;
  if (typeof value !== 'string' || !value.trim()) throw new TypeError(`${name} is missing`);
  return value.trim();
}

function entriesOf(headers: HeadersInput | Values): Iterable<readonly unknown[]> {
  return Symbol.iterator in headers ? (headers as Iterable<string[]>) : Object.entries(headers);
}

const outsideLatin1Text = /[^\t -~\x80-\xff]/;

/** Merges sets of headers, the later winning in any letter case. */
export function mergeHeaders(...sets: (HeadersInput | Values | undefined)[]): HeaderValues {
  const merged: HeaderValues = {};
  for (const set of sets) {
    for (const [name, value] of entriesOf(set ?? {})) {
      if (value === undefined || value === null) continue;
      if (/^content-length$/i.test(String(name))) throw new TypeError('The content-length header is for fetch to set');
      // `fetch` would refuse it too, but would quote the value in its error.
      if (outsideLatin1Text.test(String(value))) {
        throw new TypeError(`The ${name} header holds a character that a header cannot carry`);
      }
      merged[String(name).toLowerCase()] = String(value);
    }
  }
  return merged;
}
