import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { afterAll, afterEach, beforeAll, onTestFinished } from 'vitest';
import { createOrchestrationClient } from '../../sdk/index.ts';
import { remoteHost, remoteServer } from '../../server/test/support/remote-server.ts';
import { type Behaviour, type FaultProxy, startFaultProxy } from '../faults/proxy.ts';
import type { VerifyOptions } from '../runner/options.ts';
import type { Report } from '../runner/results.ts';
import { verify } from '../runner/verify.ts';
import { startSandbox, type Target } from '../targets/servers.ts';

/** A sandbox behind a fault proxy, for a whole test file. Both are put back after each test. */
export function useProxiedSandbox() {
  let sandbox: Target;
  let proxy: FaultProxy;
  const control = async (method: string, path: string, body?: object, token?: string) => {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`${sandbox.options.url}${path}`, { method, headers, body: JSON.stringify(body) });
    return response.json().catch(() => undefined);
  };
  beforeAll(async () => {
    sandbox = await startSandbox();
    proxy = await startFaultProxy(sandbox.options.url);
  });
  afterEach(async () => {
    proxy.apply(undefined);
    await control('POST', '/sandbox/reset');
  });
  afterAll(() => Promise.all([proxy.close(), sandbox.close()]));

  return {
    /** A request to the sandbox itself, past the proxy. */
    control,
    url: () => proxy.url,
    apply: (on: string, behaviour: Behaviour) => proxy.apply({ on, behaviour }),
    /** The same, on a target that does not say that it is the reference server. */
    applyAsStranger: (on: string, behaviour: Behaviour) =>
      proxy.apply({
        on: `/health|${on}`,
        behaviour: (request, forward) =>
          request.url === '/health' ? forward({ url: '/nothing' }) : behaviour(request, forward),
      }),
    run: (options: Partial<VerifyOptions> = {}) => verify({ ...sandbox.options, url: proxy.url, ...options }),
  };
}

/** A sandbox whose demo servers are all one stand-in on loopback, so that the MCP proxy can succeed. */
export async function startSandboxWithRemote() {
  const remote = await remoteServer(({ method }, response) => {
    if (method === 'POST')
      response.setHeader('content-type', 'application/json').end('{"jsonrpc":"2.0","id":1,"result":{}}');
    else if (method === 'GET') response.setHeader('content-type', 'text/event-stream').end(': quiet\n\n');
    else response.end();
  });
  const sandbox = await startSandbox({ ...remote.egress, allowList: [remoteHost] });
  // Dredd holds this thread while it reads the spec, and a kept connection would go stale meanwhile.
  const headers = { connection: 'close' };
  const client = createOrchestrationClient({ baseUrl: sandbox.options.url, token: 'session_demo', headers });
  const { orchestration: orchestration_id } = sandbox.options.inputs.ids;
  for (const { name, url } of (await client.listMcpServers({ orchestration_id })).servers) {
    if (url) await client.updateMcpServer({ orchestration_id, name, url: remote.url });
  }
  return sandbox;
}

export const passOn: Behaviour = (_request, forward) => forward();

export function ruleIn(report: Report, id: string) {
  return report.rules.find((rule) => rule.id === id);
}

/** A server on loopback that lasts for one test. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` });
}
