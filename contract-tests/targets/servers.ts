import { startPrism } from '../../server/mock/prism.ts';
import { type ServerOptions, startReferenceServer } from '../../server/start.ts';
import { demoInputs } from '../runner/inputs.ts';
import type { VerifyOptions } from '../runner/options.ts';

/** A server with the demo data, and the options that run the whole suite against it. */
export interface Target extends AsyncDisposable {
  options: VerifyOptions;
  close(): Promise<void>;
}

const loopback = { host: '127.0.0.1', port: 0 };

function target(url: string, close: () => Promise<void>, prism?: VerifyOptions['prism']): Target {
  return { options: { url, inputs: demoInputs, write: true, prism }, close, [Symbol.asyncDispose]: close };
}

export async function startSandbox(egress?: ServerOptions['egress']): Promise<Target> {
  const { url, close } = await startReferenceServer({ location: { kind: 'memory' }, egress });
  return target(url, close);
}

export async function startMock(): Promise<Target> {
  const { url, close } = await startPrism(loopback);
  return target(url, close, {});
}

/** `prism proxy --errors` in front of a server, which turns each response that breaks the spec into a 500. */
export async function startPrismProxy(upstream: string, onLog?: (line: string) => void): Promise<Target> {
  const { url, close } = await startPrism({ ...loopback, upstream, ...(onLog && { onLog }) });
  return target(url, close, { upstream });
}
