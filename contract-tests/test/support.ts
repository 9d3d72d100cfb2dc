import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, onTestFinished } from 'vitest';
import { createOrchestrationClient } from '../../sdk/index.ts';
import { remoteHost, remoteServer } from '../../server/test/support/remote-server.ts';
import type { RunOptions } from '../engine/run/options.ts';
import type { Report } from '../engine/run/results.ts';
import { runSuite } from '../engine/run-suite.ts';
import { suite } from '../index.ts';
import { startFiveEndpoints } from '../self-test/five-endpoints.ts';
import { hiddenIdentity } from '../self-test/proxy/hidden-identity.ts';
import { type Behaviour, type Change, type ChangingProxy, startProxy } from '../self-test/proxy/proxy.ts';
import { startSandbox } from '../targets/reference.ts';
import type { Target } from '../targets/target.ts';

export async function control(url: string, method: string, path: string, body?: object, token?: string) {
  const headers = {
    // A run may take longer than the server keeps an idle connection.
    connection: 'close',
    ...(body && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
  return response.json().catch(() => undefined);
}

/** A sandbox behind a proxy, for a whole test file. Both are put back after each test. */
export function useProxiedSandbox() {
  let sandbox: Target;
  let proxy: ChangingProxy;
  beforeAll(async () => {
    sandbox = await startSandbox();
    proxy = await startProxy(sandbox.options.url, suite.contract);
  });
  afterEach(async () => {
    proxy.apply();
    await control(sandbox.options.url, 'POST', '/sandbox/reset');
  });
  afterAll(() => Promise.all([proxy.close(), sandbox.close()]));

  return {
    /** A request to the sandbox itself, past the proxy. */
    control: (method: string, path: string, body?: object, token?: string) =>
      control(sandbox.options.url, method, path, body, token),
    url: () => proxy.url,
    apply: (on: string, behaviour: Behaviour) => proxy.apply({ on, behaviour }),
    /** The same, on a target that does not say that it is the reference server. */
    applyAsStranger: (on: string, behaviour: Behaviour, ...more: Change[]) =>
      proxy.apply(hiddenIdentity, { on, behaviour }, ...more),
    run: (options: Partial<RunOptions> = {}, withSuite = suite) =>
      runSuite(withSuite, { ...sandbox.options, url: proxy.url, ...options }),
  };
}

/** The independent server behind a proxy, for one test. */
export async function proxiedFiveEndpoints(state?: Parameters<typeof startFiveEndpoints>[0], ...changes: Change[]) {
  const server = await startFiveEndpoints(state);
  const proxy = await startProxy(server.options.url, suite.contract);
  onTestFinished(() => Promise.all([proxy.close(), server.close()]));
  proxy.apply(...changes);
  return {
    ...server,
    proxy,
    run: (options: Partial<RunOptions> = {}) => runSuite(suite, { ...server.options, url: proxy.url, ...options }),
  };
}

export function rulesThatAre(report: Report, ...verdicts: string[]) {
  return report.rules.filter(({ verdict }) => verdicts.includes(verdict)).map(({ id }) => id);
}

/** A sandbox whose demo servers are all one stand-in on loopback, so that the MCP proxy can succeed. */
export async function startSandboxWithRemote() {
  const remote = await remoteServer(async (request, response) => {
    const { method } = request;
    if (method === 'POST') {
      const answer = { jsonrpc: '2.0', id: (await json(request)).id, result: {} };
      response.setHeader('content-type', 'application/json').end(JSON.stringify(answer));
    } else if (method === 'GET') response.setHeader('content-type', 'text/event-stream').end(': quiet\n\n');
    else response.end();
  });
  const sandbox = await startSandbox({ ...remote.egress, allowList: [remoteHost] });
  const client = createOrchestrationClient({ baseUrl: sandbox.options.url, token: 'session_demo' });
  const { orchestration: orchestration_id } = sandbox.options.inputs.ids;
  for (const { name, url } of (await client.listMcpServers({ orchestration_id })).servers) {
    if (url) await client.updateMcpServer({ orchestration_id, name, url: remote.url });
  }
  return sandbox;
}

/** The leftovers that some route could have removed. */
export function litterIn({ leftovers }: Report) {
  return leftovers.filter((text) => !/^(catalog|session|task) .*, since no route deletes a \1$/.test(text));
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
