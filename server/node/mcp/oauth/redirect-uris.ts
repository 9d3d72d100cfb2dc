import { parseUrl } from '../../../../sdk/core/url.ts';

// Schemes that a browser runs or reads by itself, rather than handing to an application.
const browserSchemes = /^(javascript|vbscript|data|blob|file|filesystem|about|view-source|ftp|wss?|http):$/;

const loopbackOrigin = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost))(?::\d{1,5})?(?=[/?]|$)/;

/** HTTPS, HTTP on loopback, or an application's own scheme, as RFC 8252 has it. */
export function isAllowedRedirectUri(uri: string): boolean {
  if (!/^[!-~]+$/.test(uri) || /[#\\]/.test(uri) || !parseUrl(uri)) return false;
  const { protocol, username, password } = new URL(uri);
  return !username && !password && (loopbackOrigin.test(uri) || !browserSchemes.test(protocol));
}

/** The match is exact, but for a loopback port, which a desktop application picks as it starts. */
export function isRegistered(uri: string, registered: string[]): boolean {
  const withoutPort = (text: string): string => text.replace(loopbackOrigin, '$1');
  return isAllowedRedirectUri(uri) && registered.some((candidate) => withoutPort(candidate) === withoutPort(uri));
}
