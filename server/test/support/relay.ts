import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { onTestFinished } from 'vitest';

type Route = { url: string; headers?: object; drops?: boolean };

/** A loopback proxy that asks, for each request, where it goes, with which further headers, and if its answer is lost. */
export async function relay(route: (incoming: IncomingMessage) => Route | Promise<Route>) {
  const proxy = createServer(async (incoming, outgoing) => {
    const { url, headers, drops } = await route(incoming);
    const onward = request(url, {
      method: incoming.method,
      path: incoming.url,
      headers: { ...incoming.headers, ...headers },
    });
    onward.on('response', (answer) => {
      if (drops) answer.resume().on('end', () => outgoing.destroy());
      else answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  // It passes on the server's Keep-Alive header, so it must not close an idle connection before the client does.
  proxy.keepAliveTimeout = 0;
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}
