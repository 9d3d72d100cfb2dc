import { fieldsOf, type Values } from '../../../sdk/core/values.ts';
import { stateful, when } from './behaviours.ts';
import { type Behaviour, bodyOf, type Forward, type Request, type Response } from './proxy.ts';

export function objectsIn(list: unknown): Values[] {
  return Array.isArray(list) ? list.map(fieldsOf) : [];
}

export function pathOf({ url }: Request): string {
  return url.replace(/\?.*/s, '');
}

export function queryOf({ url }: Request): URLSearchParams {
  return new URLSearchParams(/\?.*/s.exec(url)?.[0]);
}

export function sendsObject({ text }: Request): boolean {
  return text.trimStart().startsWith('{');
}

export function withBody(response: Response, body: unknown): Response {
  return { ...response, text: JSON.stringify(body) };
}

/** A GET with the caller's own credentials. */
export function read(forward: Forward, url: string): Promise<Response> {
  return forward({ method: 'GET', url, text: '' });
}

export function atPaths(paths: RegExp, behaviour: Behaviour): Behaviour {
  return when((request) => paths.test(pathOf(request)), behaviour);
}

/** Several behaviours at once. The first is nearest to the client. */
export function together(...[outer, ...rest]: Behaviour[]): Behaviour {
  if (!outer) return (_request, forward) => forward();
  const inner = together(...rest);
  return (request, forward) =>
    outer(request, (changes) => inner({ ...request, ...changes }, (more) => forward({ ...changes, ...more })));
}

export function rewritesResponse(rewrite: (response: Response, request: Request) => Response): Behaviour {
  return async (request, forward) => rewrite(await forward(), request);
}

/** Gives the whole new body of a 200 or a 201. */
export function rewritesSuccess(rewrite: (body: Values, request: Request) => unknown): Behaviour {
  return rewritesResponse((response, request) =>
    response.status <= 201 ? withBody(response, rewrite(bodyOf(response), request)) : response,
  );
}

/** Every timestamp that the server sets is written in another way. */
export function formatsTimes(format: (utc: string) => string): Behaviour {
  const times = /("(?:\w+(?:At|_at)|timestamp|lastUpdated)":")([\d-]{10}T[\d:.]{12}Z)/g;
  return rewritesResponse((response) => ({
    ...response,
    text: response.text.replace(times, (_match, key: string, utc: string) => key + format(utc)),
  }));
}

/** A change that removes every field but these. */
export function only(...kept: string[]): (fields: Values) => Values {
  return (fields) => without(...Object.keys(fields).filter((key) => !kept.includes(key)));
}

/** A change that removes these fields. */
export function without(...keys: string[]): Values {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

/** A caller who repeats a read within this time gets the earlier answer, whatever was written since. */
export function cachesReads(milliseconds: number): Behaviour {
  return stateful<{ response: Response; until: number }>((cache) => async ({ url, headers }, forward) => {
    const key = `${headers.authorization} ${url}`;
    const cached = cache.get(key);
    if (cached && cached.until > Date.now()) return cached.response;
    const response = await forward();
    if (response.status === 200) cache.set(key, { response, until: Date.now() + milliseconds });
    return response;
  });
}

/** The headers of a server behind nginx and a CDN, on a framework that names no charset for JSON. */
export const behindCdn: Behaviour = rewritesResponse((response) => ({
  ...response,
  headers: {
    ...response.headers,
    'content-type': response.headers['content-type']?.replace(/^(application\/json);.*/, '$1'),
    'www-authenticate': undefined,
    'x-request-id': undefined,
    server: 'nginx',
    via: '1.1 edge',
    vary: 'Accept-Encoding, Origin',
    'set-cookie': ['edge=1; Path=/; HttpOnly'],
    'strict-transport-security': 'max-age=31536000',
  },
}));
