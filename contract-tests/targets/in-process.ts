import { createSandbox, type Sandbox } from 'brainkit-sandbox';
import { type Transport, toReply } from '../engine/http/messages.ts';
import { CutShort } from '../engine/http/transport.ts';
import { apiOf } from '../engine/suite/rule.ts';
import { suite } from '../index.ts';
import { type Target, target } from './target.ts';

export function transportTo(sandbox: Sandbox): Transport {
  return async (request) => {
    const { url, method, headers, body = null } = request;
    let text = '';
    try {
      const response = await sandbox.fetch(url, { method, headers, body });
      for await (const part of response.body?.pipeThrough(new TextDecoderStream()) ?? []) text += part;
      return toReply(request, response.status, response.headers, text);
    } catch (error) {
      throw error instanceof TypeError ? new CutShort(request, text) : error;
    }
  };
}

function obstacleTo(rule: string): string | undefined {
  if (apiOf(rule) === 'mcp') return 'brainkit-sandbox serves neither MCP nor OAuth';
  return rule === 'orchestration.proxy.relays' ? 'brainkit-sandbox connects to no remote server' : undefined;
}

/** The brainkit-sandbox package as it is built, reached with no socket. */
export async function startInProcess(): Promise<Target> {
  const sandbox = await createSandbox();
  const adapter = { kind: { isReference: true, isSandbox: true }, transport: transportTo(sandbox), obstacleTo };
  return target({ url: sandbox.url, inputs: suite.demoInputs, adapter }, sandbox.close);
}
