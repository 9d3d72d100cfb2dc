import type { IncomingMessage } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import { authenticate } from './access.ts';
import {
  type Call,
  createServer,
  deleteServer,
  listInherited,
  listServers,
  type Reply,
  updateServer,
} from './endpoints.ts';
import { HttpError } from './errors.ts';
import type { Deployment } from './model.ts';

const maxBodyBytes = 1024 * 1024;

const routes: { path: RegExp; methods: Record<string, (call: Call) => Reply> }[] = [
  { path: /^\/v2\/orchestrations\/([^/]+)\/mcp-servers$/, methods: { GET: listServers, POST: createServer } },
  {
    path: /^\/v2\/orchestrations\/([^/]+)\/mcp-servers\/([^/]+)$/,
    methods: { PUT: updateServer, DELETE: deleteServer },
  },
  { path: /^\/v2\/agents\/([^/]+)\/mcp-servers\/inherited$/, methods: { GET: listInherited } },
];

async function readText(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Excess is drained, not kept, so that a client still sending gets to read the refusal.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= maxBodyBytes) chunks.push(chunk);
  }
  if (size > maxBodyBytes) throw new HttpError(413, 'The body is larger than 1 MiB');
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function dispatch(deployment: Deployment, request: IncomingMessage): Promise<Reply> {
  const [path = ''] = (request.url ?? '').split('?');
  for (const route of routes) {
    const match = route.path.exec(path);
    if (!match) continue;
    const endpoint = route.methods[request.method ?? ''];
    if (!endpoint) {
      const allow = Object.keys(route.methods).join(', ');
      return { status: 405, headers: { allow }, body: { detail: 'Method not allowed' } };
    }
    const principal = authenticate(deployment, request.headers.authorization);
    const [id = '', name = ''] = match.slice(1).map((segment) => percentDecode(segment));
    return endpoint({ deployment, principal, id, name, text: await readText(request) });
  }
  throw new HttpError(404, 'No such route');
}

export async function answer(deployment: Deployment, request: IncomingMessage): Promise<Reply> {
  try {
    return await dispatch(deployment, request);
  } catch (error) {
    if (!(error instanceof HttpError)) return { status: 500, body: { detail: 'Internal error' } };
    const headers: Record<string, string> = error.status === 401 ? { 'www-authenticate': 'Bearer' } : {};
    return { status: error.status, headers, body: { detail: error.detail } };
  }
}
