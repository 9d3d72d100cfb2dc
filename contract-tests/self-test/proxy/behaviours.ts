import { memoized } from '../../../openapi/lib/memoized.ts';
import { at, type Values } from '../../engine/http/json.ts';
import { type Behaviour, bodyOf, type Request, type Response } from './proxy.ts';

/** Gives the fields to change. `undefined` removes one. */
type Change = Values | ((fields: Values, request: Request) => Values | false);

/** An HTTP status or an error code. */
type Outcome = number | string;

function changed(fields: Values, change: Change, request: Request): Values {
  return { ...fields, ...(typeof change === 'function' ? change(fields, request) : change) };
}

function is(response: Response, outcome: Outcome): boolean {
  return response.status === outcome || (response.status >= 400 && response.text.includes(`"${outcome}"`));
}

export function jsonResponse(status: number, body?: unknown): Response {
  return { status, headers: body ? { 'content-type': 'application/json' } : {}, text: JSON.stringify(body) ?? '' };
}

/** The server misreads the request's body. */
export function misreads(change: Change): Behaviour {
  return (request, forward) => {
    const sent = bodyOf(request);
    return forward(Object.keys(sent).length > 0 ? { text: JSON.stringify(changed(sent, change, request)) } : {});
  };
}

export function ignores(field: string): Behaviour {
  return misreads({ [field]: undefined });
}

export function defaultsTo(fields: Values): Behaviour {
  return misreads((sent) => ({ ...fields, ...sent }));
}

/** The server misreads the request's path or query. */
export function misreadsUrl(pattern: RegExp, replacement: string | ((match: string) => string)): Behaviour {
  return ({ url }, forward) =>
    forward({
      url: url.replace(pattern, (match) => (typeof replacement === 'string' ? replacement : replacement(match))),
    });
}

export function misreadsHeaders(headers: Record<string, string | undefined>): Behaviour {
  return (request, forward) => forward({ headers: { ...request.headers, ...headers } });
}

/** A success has something wrong in the object at `key`, or in each object of the list there. '' is the body itself. */
export function misstates(key: string, change: Change): Behaviour {
  return async (request, forward) => {
    const response = await forward();
    if (response.status >= 300) return response;
    const body = bodyOf(response);
    const edit = (value: unknown): unknown =>
      Array.isArray(value) ? value.map(edit) : changed(Object(value), change, request);
    return { ...response, text: JSON.stringify(key ? { ...body, [key]: edit(at(body, key)) } : edit(body)) };
  };
}

export function misstatesHeaders(headers: Record<string, string | undefined>): Behaviour {
  return async (_request, forward) => {
    const response = await forward();
    return { ...response, headers: { ...response.headers, ...headers } };
  };
}

/** The response's text is wrong. For streams and JSON-RPC. */
export function miswrites(pattern: RegExp | string, replacement: string): Behaviour {
  return async (_request, forward) => {
    const response = await forward();
    return { ...response, text: response.text.replaceAll(pattern, replacement) };
  };
}

/** Where the server would give this outcome, it does something else. */
export function insteadOf(outcome: Outcome, behaviour: Behaviour): Behaviour {
  return async (request, forward) => {
    const response = await forward();
    return is(response, outcome) ? behaviour(request, forward) : response;
  };
}

/** An outcome comes with another status, or another body. */
export function reshapes(
  outcome: Outcome,
  reshape: (body: Values, request: Request) => [status: number, body?: unknown],
): Behaviour {
  return async (request, forward) => {
    const response = await forward();
    return is(response, outcome) ? { ...response, ...jsonResponse(...reshape(bodyOf(response), request)) } : response;
  };
}

export function answers(status: number, body?: unknown): Behaviour {
  return async () => jsonResponse(status, body);
}

/** The server takes the caller for the holder of this token. */
export function trusts(token: string): Behaviour {
  return misreadsHeaders({ authorization: `Bearer ${token}` });
}

export function when(applies: (request: Request) => unknown, behaviour: Behaviour): Behaviour {
  return (request, forward) => (applies(request) ? behaviour(request, forward) : forward());
}

export function mentions(pattern: RegExp, behaviour: Behaviour): Behaviour {
  return when(({ text }) => pattern.test(text), behaviour);
}

export function hasNoToken({ headers }: Request): boolean {
  return !headers.authorization;
}

export function hasNonAscii({ text }: Request): boolean {
  return /[^\0-\x7f]/.test(text);
}

export function bearing(part: string): (request: Request) => boolean {
  return ({ headers }) => headers.authorization?.includes(part) ?? false;
}

/** The server says that it has made a change, and shows the object as it was. */
export const pretendsToUpdate: Behaviour = (_request, forward) => forward({ text: '{}' });

/** A behaviour with a memory, which is empty each time that it is applied. */
export function stateful<Value>(make: (memory: Map<unknown, Value>) => Behaviour): Behaviour {
  const behaviourIn = memoized(() => make(new Map()));
  return (request, forward) => behaviourIn(request.trial)(request, forward);
}

/** Once a request has had this status, the same request gets the same answer for ever. */
export function remembers(status: number): Behaviour {
  return stateful<Response>((memory) => async ({ url, text }, forward) => {
    const response = memory.get(url + text) ?? (await forward());
    if (response.status === status) memory.set(url + text, response);
    return response;
  });
}
