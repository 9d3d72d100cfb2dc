import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { createServer } from 'node:https';
import { generate } from 'selfsigned';
import { onTestFinished } from 'vitest';

export const remoteHost = 'mcp.example.com';

const certificate = generate([{ name: 'commonName', value: remoteHost }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: remoteHost }] }],
});

/** An HTTPS server on loopback, and the settings with which a proxy takes it for `remoteHost`. */
export async function remoteServer(listener: RequestListener) {
  const { private: key, cert } = await certificate;
  const seen = { connections: 0, headers: [] };
  const server = createServer({ key, cert }, (request, response) => {
    seen.headers.push(request.headers);
    listener(request, response);
  }).on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  const { port } = server.address();
  const egress = { allowList: ['127.0.0.1'], resolve: async () => ['127.0.0.1'], ca: cert };
  return { url: `https://${remoteHost}:${port}/mcp`, port, egress, seen, close };
}
