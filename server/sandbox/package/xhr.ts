/** MSW has no option that tells a handler who is calling, but in Node a request carries the object that made it. */
function isFromXhr(request: Request): boolean {
  if (typeof XMLHttpRequest === 'undefined') return false;
  return Object.getOwnPropertySymbols(request).some((key) => Reflect.get(request, key) instanceof XMLHttpRequest);
}

/**
 * MSW's stand-in for XMLHttpRequest reads a whole body before it reports anything, and never settles if that read fails.
 * So the body is read here, and a stream that is cut rejects. For any other caller the response is left as it is.
 */
export async function forXhr(request: Request, response: Response): Promise<Response> {
  return response.body && isFromXhr(request) ? new Response(await response.arrayBuffer(), response) : response;
}
