import type { Credential } from './options.ts';

export async function resolveCredential(credential: Credential | undefined, name: string): Promise<string> {
  const value = typeof credential === 'function' ? await credential() : credential;
  if (typeof value !== 'string' || !value.trim()) throw new TypeError(`${name} is missing`);
  return value.trim();
}

/** Merges header sets, the later winning in any letter case. */
export function mergeHeaders(...sets: (Record<string, unknown> | undefined)[]): Record<string, string> {
  const merged: Record<string, string> = {};
  for (const set of sets) {
    for (const [name, value] of Object.entries(set ?? {})) {
      // `fetch` would refuse it too, but would quote the value in its error.
      if (/[^\t -~\x80-\xff]/.test(String(value))) {
        throw new TypeError(`The ${name} header holds a character that a header cannot carry`);
      }
      merged[name.toLowerCase()] = String(value);
    }
  }
  return merged;
}
