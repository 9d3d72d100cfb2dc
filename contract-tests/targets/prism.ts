import { startPrism } from '../../server/node/mock/prism.ts';
import { successStatus } from '../engine/checks/contract.ts';
import { type Expected, exampleArguments } from '../engine/checks/examples.ts';
import type { Answer, Channel, TargetAdapter } from '../engine/context/options.ts';
import { Broken, NotTested } from '../engine/http/interruptions.ts';
import { textAt } from '../engine/http/json.ts';
import { type Transport, toReply } from '../engine/http/messages.ts';
import { BoundedHttp } from '../engine/http/transport.ts';
import { apiOf } from '../engine/suite/rule.ts';
import { suite } from '../index.ts';
import { type Target, target } from './target.ts';

// All that the suite knows of Prism is here.

const loopback = { host: '127.0.0.1', port: 0 };
const sandboxKind = { isReference: true, isSandbox: true };
const controlSeconds = 15;

export function preferHeader({ status, example }: Expected): string {
  return example ? `code=${status}, example=${example}` : `code=${status}`;
}

function noMcp(rule: string): string | undefined {
  return apiOf(rule) === 'mcp' ? 'Prism does not serve MCP' : undefined;
}

/** Prism keeps no state, so `Prefer` selects the response. Only a missing token is left for it to notice. */
function mockAdapter(): TargetAdapter {
  // The same request gets the same example, so each is asked for once.
  const asked = new Map<string, Answer>();
  const wrapChannel =
    (http: Channel): Channel =>
    async (operation, call, expected) => {
      if (call.raw?.method || call.raw?.unrouted) throw new NotTested('the spec has no example of it');
      if (call.as === null && !call.headers) return http(operation, call);
      const { operationId } = operation;
      const prefer = preferHeader(expected ?? { status: successStatus(operation) });
      const accept = call.args[operation['x-stream-switch'] ?? ''] === false ? 'application/json' : undefined;
      // The spec's own request, because Prism ignores `Prefer` on one that it finds invalid.
      const headers = { prefer, accept, ...(operation['x-ends-token'] && call.headers) };
      const staged = { operationId, args: exampleArguments(operation), headers, unpaced: true };
      const key = `${operationId} ${prefer} ${accept}`;
      const reply = asked.get(key) ?? (await http(operation, staged));
      asked.set(key, reply);
      // Prism answers a misnamed example with a 404 of its own.
      if (reply.mediaType === 'application/problem+json')
        throw new Broken({ what: `the example for ${prefer}`, expected: 'one of the spec', actual: reply.text }, reply);
      return { ...reply, source: 'example' };
    };
  // There are no switches to work, so every request to them succeeds. Prism takes any token, and revokes none.
  const control: Transport = async (request) => toReply(request, 200, new Headers(), '{"token":"bf_api_throwaway"}');
  return { kind: sandboxKind, wrapChannel, control, obstacleTo: noMcp };
}

/** For `prism proxy` in front of a sandbox. It passes on only what the vendors' specs have. */
function proxyAdapter(upstream: string): TargetAdapter {
  const http = new BoundedHttp(upstream, controlSeconds);
  return {
    kind: sandboxKind,
    control: (request) => http.send({ ...request, url: upstream + new URL(request.url).pathname }),
    wrapChannel: (channel) => async (operation, call) => {
      if (call.raw) throw new NotTested('Prism answers a malformed request itself');
      const reply = await channel(operation, call);
      if (textAt(reply.json, 'type')?.endsWith('prism/errors#UNAUTHORIZED'))
        throw new NotTested("Prism's proxy answers a missing credential itself");
      return reply;
    },
    obstacleTo: (rule) =>
      rule === 'brainfish.answers.too-early' ? 'Prism buffers a stream, and passes on none that was cut' : noMcp(rule),
  };
}

export async function startMock(): Promise<Target> {
  const { url, close } = await startPrism(loopback);
  return target({ url, inputs: suite.demoInputs, adapter: mockAdapter() }, close);
}

/** `prism proxy --errors` in front of a sandbox, which turns each response that breaks the spec into a 500. */
export async function startPrismProxy(upstream: string): Promise<Target> {
  const { url, close } = await startPrism({ ...loopback, upstream });
  return target({ url, inputs: suite.demoInputs, adapter: proxyAdapter(upstream) }, close);
}
