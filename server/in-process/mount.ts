import { resolveBaseUrl } from '../../sdk/core/connection.ts';

/** Gives a URL as the sandbox should see it, or undefined for one that is not the sandbox's. */
export type Mount = (url: string) => string | undefined;

/** With no base URL, the APIs are at the root of every origin. */
export function mountAt(baseUrl: string | undefined): Mount {
  if (baseUrl === undefined) return (url) => url;
  if (typeof baseUrl !== 'string') throw new TypeError('sandboxHandlers: baseUrl must be a string');
  // MSW's own handlers take one, and here it would match nothing.
  if (baseUrl.includes('*')) throw new TypeError("sandboxHandlers: baseUrl takes no wildcard. Pass the client's own");
  const { origin, pathname } = new URL(resolveBaseUrl(baseUrl));
  const prefix = `${origin}${pathname.replace(/\/$/, '')}/`;
  return (url) => (url.startsWith(prefix) ? `${origin}/${url.slice(prefix.length)}` : undefined);
}

/** The same request for another URL. The body is read first, because not every browser's `Request` takes a stream. */
export async function withUrl(request: Request, url: string): Promise<Request> {
  if (url === request.url) return request;
  const { method, headers, signal } = request;
  const body = await request.arrayBuffer();
  return new Request(url, { method, headers, signal, body: body.byteLength > 0 ? body : null });
}
