/**
 * Answers a request as a server that allows every origin would. Under MSW 3, jsdom's own XMLHttpRequest makes the call, and
 * it sends a preflight and checks the response. Any other caller sends no `Origin`, and its response is left as it is.
 */
export async function allowingOrigin(request: Request, answer: () => Promise<Response>): Promise<Response> {
  const origin = request.headers.get('origin');
  if (!origin) return answer();
  const method = request.method === 'OPTIONS' && request.headers.get('access-control-request-method');
  const response = method ? preflight(method, request.headers.get('access-control-request-headers')) : await answer();
  response.headers.set('Access-Control-Expose-Headers', [...response.headers.keys()].join(', '));
  response.headers.set('Access-Control-Allow-Origin', origin);
  response.headers.set('Access-Control-Allow-Credentials', 'true');
  return response;
}

function preflight(method: string, headerNames: string | null): Response {
  const headers = { 'Access-Control-Allow-Methods': method, 'Access-Control-Allow-Headers': headerNames ?? '' };
  return new Response(null, { status: 204, headers });
}
