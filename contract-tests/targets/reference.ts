import { type ServerOptions, startReferenceServer } from '../../server/node/start.ts';
import { suite } from '../index.ts';
import { type Target, target } from './target.ts';

export async function startSandbox(egress?: ServerOptions['egress']): Promise<Target> {
  const { url, close } = await startReferenceServer({ location: { kind: 'memory' }, egress });
  return target({ url, inputs: suite.demoInputs }, close);
}
