function isFromXhr(request: Request): boolean {
  // Under MSW 3, jsdom makes the call itself, and it has no `fetch`.
  if (request.headers.get('user-agent')?.includes('jsdom/')) return true;
  // MSW 2 has no public way to tell who is calling, but in Node a request carries the object that made it.
  if (typeof XMLHttpRequest === 'undefined') return false;
  return Object.getOwnPropertySymbols(request).some((key) => Reflect.get(request, key) instanceof XMLHttpRequest);
}

/**
 * Under MSW, an XMLHttpRequest never settles if its response's body fails. So the body is read here, and a stream that is
 * cut rejects. For any other caller the response is left as it is.
 */
export async function forXhr(request: Request, response: Response): Promise<Response> {
  return response.body && isFromXhr(request) ? new Response(await response.arrayBuffer(), response) : response;
}
