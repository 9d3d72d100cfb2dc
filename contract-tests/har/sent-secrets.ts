import { parseJson } from '../engine/http/json.ts';
import type { HttpRequest } from '../engine/http/messages.ts';

// Each repeat has a bound, because a run of millions would overflow the engine's stack.
// Written out, it lets the engine skip ahead, and is five times as fast as `\w{16,1000}`.
const longWord = new RegExp(`${'\\w'.repeat(16)}{1,985}`, 'g');
// Neither a JSON escape nor a reference to a secret is part of a key.
const escapeOrRun = /\\[bfnrt]|\\u[0-9a-f]{4}|\$\{\w{1,1000}\}|([a-z\d]{16,1000})/gi;

/**
 * A word such as "production" may turn up anywhere by chance. A long run of letters and digits cannot. Each is a copy,
 * since a piece of a text keeps all of the text in memory.
 */
function keysIn(text: string): string[] {
  if (!text.match(longWord)?.some((word) => /\d/.test(word))) return [];
  const keys: string[] = [];
  for (const [, run] of text.matchAll(escapeOrRun))
    if (run && /\d/.test(run) && /\D/.test(run)) keys.push(Buffer.from(run).toString());
  return keys;
}

/** The keys that a client sent as write-only values. They do the job of the canaries that `verify` plants. */
export class SentSecrets {
  /** The write-only field that each was sent in. */
  readonly #fields = new Map<string, string>();
  /** Those that also stand where a server may show them, as an account's id does in a URL. */
  readonly #open = new Set<string>();

  constructor(private readonly mostKeys = 1_000_000) {}

  remember({ url, body }: HttpRequest, writeOnlyNames: string[]): void {
    for (const key of keysIn(url)) this.#noteOpen(key);
    // A list of its own, because JSON may be nested deeper than the call stack allows.
    const pending: [value: unknown, field: string | undefined][] = body ? [[parseJson(body), undefined]] : [];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [value, field] = next;
      if (typeof value === 'string') {
        for (const key of keysIn(value)) {
          if (!field) this.#noteOpen(key);
          else if (this.#hasRoom()) this.#fields.set(key, field);
        }
        continue;
      }
      for (const [name, inner] of Object.entries(value ?? {}))
        pending.push([name, undefined], [inner, field ?? writeOnlyNames.find((one) => one === name)]);
    }
  }

  /** The write-only fields, of the requests so far, whose values a response shows. */
  shownIn(body: string, headers: Record<string, string>): string[] {
    const shown = keysIn(body).concat(keysIn(Object.values(headers).join(' ')));
    if (shown.length === 0) return [];
    for (const key of shown) if (!this.#fields.has(key)) this.#noteOpen(key);
    return [...new Set(shown.flatMap((key) => (this.#open.has(key) ? [] : (this.#fields.get(key) ?? []))))];
  }

  /** Without room, no new secret is followed, since it could be an open key that was not kept. */
  #hasRoom(): boolean {
    return this.#fields.size + this.#open.size < this.mostKeys;
  }

  #noteOpen(key: string): void {
    if (this.#hasRoom() || this.#fields.has(key)) this.#open.add(key);
  }
}
