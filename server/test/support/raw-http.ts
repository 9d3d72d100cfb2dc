import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';

interface RawRequest {
  method?: string;
  path: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** Sends exactly what it is given, which `fetch` would tidy. */
export async function rawRequest(url: string, { body, ...options }: RawRequest) {
  const [response] = (await once(request(url, options).end(body), 'response')) as [IncomingMessage];
  const content = await text(response);
  const isJson = response.headers['content-type']?.startsWith('application/json');
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(content) : content };
}
