import { onTestFinished } from 'vitest';
import { apiNames, loadSeedSchema, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { createBrainfishClient, createOrchestrationClient } from '../../../sdk/index.ts';
import { apis } from '../../apis/index.ts';
import { fetchHandler } from '../../core/fetch/index.ts';
import { openSandbox } from '../../core/sandbox/sandbox.ts';
import { openRuntime } from '../../node/open-runtime.ts';
import { readSeedFile } from '../../node/seed/seed-file.ts';

export const specs = Object.fromEntries([...apiNames, 'sandbox'].map((name) => [name, loadSpec(name)]));
export const seedSchema = loadSeedSchema();

/** A sandbox that is reached by `Request` alone. It stops when the test ends. */
export async function socketless(parts = {}) {
  const runtime = { ...(await openRuntime({ kind: 'memory' }, undefined)), demoPolicy: 'always' };
  onTestFinished(() => runtime.store.close());
  const sandbox = await openSandbox({ runtime, apis, specs, seed: readSeedFile(), ...parts });
  onTestFinished(sandbox.stop);
  const fetch = fetchHandler(sandbox.core);
  const url = 'http://localhost';
  const options = { baseUrl: url, fetch, retry: false };
  return {
    ...sandbox,
    runtime,
    fetch,
    call: (path: string, init?: RequestInit) => fetch(new Request(url + path, init)),
    brainbase: createOrchestrationClient({ ...options, token: 'bbpat_demo_publish' }),
    brainfish: createBrainfishClient({ ...options, token: 'bf_api_demo', agentKey: 'agent_demo', pacing: false }),
  };
}
