export type Mask = (text: string) => string;

export const redacted = '[redacted]';

/** A shorter value, such as "1", is part of too many innocent words. It is masked only where it stands alone. */
export const shortestMaskedInText = 4;

// A shorter line or query value, such as "require" or "true", is more likely a setting.
const shortestSecretPiece = 8;

/** The `user:password` of Basic authentication. */
function basicCredentialsIn(secret: string): string {
  try {
    return /^basic /i.test(secret) ? atob(secret.slice('basic '.length)) : '';
  } catch {
    return '';
  }
}

/** A server may echo a token without its `Bearer`, one cookie of several, a URL's password or key, or one line. */
function partsOf(secret: string): string[] {
  const trimmed = secret.trim();
  const [, afterScheme = ''] = /^[\w-]+ +(\S+)$/.exec(trimmed) ?? [];
  const captured = (text: string, pattern: RegExp, shortest: number): string[] =>
    Array.from(text.matchAll(pattern), ([, part = '']) => part).filter(({ length }) => length >= shortest);
  return [
    secret,
    trimmed,
    afterScheme,
    ...captured(trimmed, /(?:^|; *)[\w.-]+=([^;]+)/g, shortestMaskedInText),
    ...captured(trimmed, /:\/\/[^/:@]*:([^/@]+)@/g, shortestMaskedInText),
    ...captured(basicCredentialsIn(trimmed), /:(.+)/g, shortestMaskedInText),
    ...captured(trimmed, /[?&][\w.-]+=([^&#]+)/g, shortestSecretPiece),
    ...captured(trimmed, /(.+)/g, shortestSecretPiece),
  ];
}

/** The UTF-8 bytes of a text, one in each character. Some runtimes have no `TextEncoder`. */
function bytesOf(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replace(/%(..)/g, (_, hex) => characterOf(hex, 16));
}

function characterOf(digits: string, radix: number): string {
  return String.fromCodePoint(Math.min(Number.parseInt(digits, radix), 0x10ffff));
}

/** Inside a longer text, such as `user:secret`, the bytes start at any of three offsets, and share their edge digits. */
function base64Spellings(bytes: string): string[] {
  if (typeof btoa === 'undefined') return [];
  const inside = [0, 1, 2].map((offset) => {
    const shifted = ' '.repeat(offset) + bytes;
    return btoa(shifted).slice(Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3));
  });
  return [btoa(bytes), ...inside].flatMap((text) => [text, text.replace(/\+/g, '-').replace(/\//g, '_')]);
}

function spellingsOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  if (secret.length < shortestMaskedInText) return [secret, inJson];
  const bytes = bytesOf(secret);
  const hex = Array.from(bytes, (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0')).join('');
  return [secret, inJson, hex, hex.toUpperCase(), ...base64Spellings(bytes)];
}

function decodePercents(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

const controlCharacters: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const namedEntities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function decodeBackslashes(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g, (_, escaped: string) =>
    escaped.length > 1 ? characterOf(escaped.slice(1), 16) : (controlCharacters[escaped] ?? escaped),
  );
}

function decodeEntities(text: string): string {
  return text.replace(/&(?:#x([\da-f]+)|#(\d+)|(amp|lt|gt|quot|apos));/gi, (entity, hex, decimal, name) =>
    name ? (namedEntities[name] ?? entity) : characterOf(hex ?? decimal, hex ? 16 : 10),
  );
}

// Encoders disagree on which characters they escape, so the text is decoded, where a secret could not be encoded.
const decoders = [
  decodePercents,
  (text: string): string => decodePercents(text.replace(/\+/g, ' ')),
  decodeBackslashes,
  decodeEntities,
].flatMap((decode) => [decode, (text: string): string => decode(decode(text))]);

/** Masks each secret, as it is and in the usual encodings. A text that hid one behind escapes comes back decoded. */
export function maskFor(secrets: string[]): Mask {
  const spellings = new Set(secrets.flatMap(partsOf).flatMap(spellingsOf));
  spellings.delete('');
  // Longest first, so that a secret which holds another is masked whole.
  const maskedInText = [...spellings]
    .filter(({ length }) => length >= shortestMaskedInText)
    .sort((a, b) => b.length - a.length);
  const maskSpellings: Mask = (text) =>
    maskedInText.reduce(
      (masked, secret) => (masked.includes(secret) ? masked.split(secret).join(redacted) : masked),
      text,
    );
  const maskDecoded = (text: string, decode: Mask): string => {
    const decoded = decode(text);
    if (decoded === text) return text;
    const masked = maskSpellings(decoded);
    return masked === decoded ? text : masked;
  };
  return (text) => (spellings.has(text) ? redacted : decoders.reduce(maskDecoded, maskSpellings(text)));
}
