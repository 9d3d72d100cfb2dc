/**
 * Not `URL.canParse`, which in Node 20 refuses letters such as "ü" once it has been called often enough to be optimised,
 * nor `URL.parse`, which older and simulated browsers lack.
 */
export function parseUrl(text: string, base?: string): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}
