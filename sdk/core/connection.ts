import createFetchClient, { type Client, createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import { uncached } from './fetch-options.ts';
import { type HeaderValues, mergeHeaders, resolveCredential } from './headers.ts';
import { checkClientOptions } from './option-checks.ts';
import type { ClientOptions } from './options.ts';
import type { ApiSpec } from './route.ts';
import { isPlainObject, isRecord, type Values } from './values.ts';

type Fetch = (request: Request, init?: object) => Promise<Response>;

/** Beside the options of every client, it holds the API's own, such as the credentials that its spec names. */
export type ApiOptions = ClientOptions & Values;

/** How one client reaches its server. */
export interface Connection {
  baseUrl: string;
  takesSignals: boolean;
  /** openapi-fetch with the base URL and credentials set, and nothing else. */
  raw: Client<object>;
}

const absoluteUrl = /^https?:\/\/[^@/?#]+(\/[^?#]*)?$/i;

export function resolveBaseUrl(baseUrl: string): string {
  if (absoluteUrl.test(baseUrl)) return baseUrl;
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  // Resolved here, because a simulated browser's `Request` is often Node's, which knows of no page.
  if (page && !/[:@?#]/.test(baseUrl)) return new URL(baseUrl || '/', page).href;
  throw new TypeError('baseUrl must be an http(s) URL with no user, query or fragment, or a path in a browser');
}

/** openapi-fetch writes a parameter's own fields, so a `Date`, a `Set` or a promise would vanish from the URL. */
function refuseVanishing(parameters: Values): void {
  for (const [name, value] of Object.entries(parameters)) {
    if (isRecord(value) && !isPlainObject(value)) throw new TypeError(`${name} cannot be written in a URL. Pass text`);
  }
}

// Not a middleware, for which openapi-fetch calls `Math.random()`: a host that prerenders may forbid that.
const checkedSerializers = {
  querySerializer(query: Values): string {
    refuseVanishing({ query, ...query });
    return createQuerySerializer()(query);
  },
  pathSerializer(pathname: string, path: Values): string {
    refuseVanishing(path);
    return defaultPathSerializer(pathname, path);
  },
};

/** Node's `Request` refuses jsdom's signals. A call still ends in time without one, but its connection stays open. */
function takesSignals(RequestClass: typeof Request, url: string): boolean {
  try {
    return Boolean(new RequestClass(url, { signal: new AbortController().signal }));
  } catch {
    return false;
  }
}

/** The global `fetch` is looked up for each request, so that a mock installed later is used. */
export function fetchWith(
  options: ClientOptions,
  request: Request,
  fetchOptions: object | undefined,
): Promise<Response> {
  const send = (options.fetch ?? globalThis.fetch) as Fetch;
  return fetchOptions ? send(request, fetchOptions) : send(request);
}

/** The token, those of the named credentials that are set, and the client's own headers. */
export async function clientHeaders(spec: ApiSpec, options: ApiOptions, names: string[] = []): Promise<HeaderValues> {
  const headers: HeaderValues = { authorization: `Bearer ${await resolveCredential(options.token, 'token')}` };
  for (const [name, header] of Object.entries(spec.credentialHeaders)) {
    if (names.includes(name) && options[name]) headers[header] = await resolveCredential(options[name], name);
  }
  return mergeHeaders(headers, options.headers);
}

/** Throws a `TypeError` for options with which no request could be sent. */
export function connect(spec: ApiSpec, options: ApiOptions): Connection {
  checkClientOptions(spec, options);
  const baseUrl = resolveBaseUrl(options.baseUrl ?? spec.defaultBaseUrl);
  const RequestClass = (options.Request ?? Request) as typeof Request;
  const raw = createFetchClient<object>({
    ...checkedSerializers,
    ...options.fetchOptions,
    baseUrl,
    Request: RequestClass,
    // A redirect would carry the body, and any credential but `Authorization`, to another origin.
    redirect: 'manual',
    fetch: async (request) => {
      const headers = await clientHeaders(spec, options, Object.keys(spec.credentialHeaders));
      for (const [name, value] of Object.entries(headers)) {
        if (!request.headers.has(name)) request.headers.set(name, value);
      }
      const { fetchOptions } = options;
      return fetchWith(options, request, request.method === 'GET' ? fetchOptions : uncached(fetchOptions));
    },
  });
  return { baseUrl, takesSignals: takesSignals(RequestClass, baseUrl), raw };
}
