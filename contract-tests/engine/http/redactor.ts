import type { HttpRequest } from './messages.ts';

/** A secret, and the environment variable that stands for it in reports. */
export interface Secret {
  value: string;
  variable: string;
}

export const canaryPattern = /canary[0-9a-f]{16}/;
const longestValue = 600;
const longestCurlBody = 4000;

/** A value for a write-only field, which is recognised wherever it turns up. */
export function canary(): string {
  // The global loads on first use. An import of `node:crypto` would slow the start of every report's command.
  return `canary${Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString('hex')}`;
}

function spellings(value: string): string[] {
  const base64 = Buffer.from(value).toString('base64').replace(/=+$/, '');
  return [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), base64];
}

export function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Makes control characters and direction marks visible, so that a target's text cannot steer a report. */
export function printable(text: string): string {
  return text
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(
      /[\p{Cc}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

/** The one way by which text from a target, or about a request, gets into a report. */
export class Redactor {
  readonly #variables = new Map<string, string>();

  constructor(secrets: Secret[]) {
    for (const secret of secrets) this.add(secret);
  }

  add({ value, variable }: Secret): void {
    // A header such as `X-Staging: 1` is no secret, and hiding every "1" would ruin the report.
    if (value.length >= 4) for (const spelling of spellings(value)) this.#variables.set(spelling, variable);
  }

  /** One bounded, printable line with no secret in it. */
  line(value: unknown): string {
    const text = this.#hide(
      typeof value === 'string' ? value : (JSON.stringify(value) ?? 'nothing'),
      (name) => `$${name}`,
    );
    return printable(text.length > longestValue ? `${text.slice(0, longestValue)}…` : text);
  }

  /** A shell command that repeats a request, and takes each secret from its variable. */
  curl({ method, url, headers, body }: HttpRequest): string {
    const word = (text: string): string =>
      this.#hide(text, (name) => `\0${name}\0`)
        .split('\0')
        .map((part, index) => (index % 2 ? `"$${part}"` : part && shellQuoted(printable(part))))
        .join('');
    const words = ['curl -i -X', method, ...(/[[\]{}]/.test(url) ? ['--globoff'] : []), word(url)];
    for (const [name, value] of Object.entries(headers)) words.push('-H', word(`${name}: ${value}`));
    if (body === undefined) return words.join(' ');
    if (body.length <= longestCurlBody) return [...words, '--data-raw', word(body) || "''"].join(' ');
    return [...words, '--data-binary @body.json'].join(' ');
  }

  /** What keeps that command from working when it is pasted into the shell that started the run. */
  curlObstacles(request: HttpRequest): string[] {
    const { body = '' } = request;
    const used = new Set<string>();
    this.#hide(JSON.stringify(request), (variable) => String(used.add(variable).size));
    const unset = [...used].filter((variable) => process.env[variable] === undefined);
    return [
      ...(unset.length > 0 ? [`${unset.map((name) => `$${name}`).join(' and ')} must be set first`] : []),
      ...(body.length > longestCurlBody ? [`its body of ${body.length} characters is too long to show`] : []),
      ...(request.headers['mcp-session-id'] ? ['its MCP session has ended'] : []),
    ];
  }

  #hide(text: string, standIn: (variable: string) => string): string {
    // Longest first, because one token may begin with another.
    const secrets = [...this.#variables].sort(([first], [second]) => second.length - first.length);
    return secrets
      .reduce((rest, [secret, variable]) => rest.replaceAll(secret, () => standIn(variable)), text)
      .replace(new RegExp(canaryPattern, 'g'), '[write-only]');
  }
}
