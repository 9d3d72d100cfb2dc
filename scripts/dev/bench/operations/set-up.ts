import { createSandbox } from 'brainkit-sandbox';
import type { SetUpCall } from '../../../../openapi/lib/document.ts';
import { isReadOnly, jsonContent, type Operation } from '../../../../openapi/lib/operations.ts';
import { fieldsOf } from '../../../../sdk/core/values.ts';
import { successNames } from '../../build/named-examples.ts';
import { type DataSet, spareToken } from '../data-sets.ts';
import { fetchSample } from '../msw.ts';
import { changingBodies, operations, type Sample, sample } from '../samples.ts';
import { demoId, type Recording } from '../servers.ts';

type Step = Omit<SetUpCall, 'note'>;

/** Makes a call that must succeed, and gives the answer's text. */
export type Send = (request: Sample) => Promise<string>;

/** A stored server has no reset. So a sample that cannot be repeated first makes what it uses up. */
const repeatable: Record<string, Step[]> = {
  deleteMcpServer: [{ operationId: 'createMcpServer', keep: { name: 'name' } }],
  deleteOrchestration: [{ operationId: 'createOrchestration', keep: { orchestration_id: 'id' } }],
  removeMember: [{ operationId: 'addMember', parameters: { agent_id: demoId(205) } }],
  addSecrets: [{ operationId: 'updateSecrets', body: { remove: ['WIKI_TOKEN'] } }],
  deleteAgent: [{ operationId: 'createAgent', keep: { agent_id: 'id' } }],
  removeOverride: [{ operationId: 'overrideServer' }],
  removeSuppression: [{ operationId: 'suppressServer' }],
  deleteDocument: [{ operationId: 'createDocument', keep: { id: 'data.id' } }],
  deleteCollection: [{ operationId: 'createCollection', keep: { id: 'data.id' } }],
};

function setUpInSpec(operation: Operation): Step[] {
  const [first = ''] = [...Object.keys(jsonContent(operation.requestBody)?.examples ?? {}), ...successNames(operation)];
  return operation['x-example-set-up']?.[first] ?? [];
}

let bodies = 0;

function freshSample({ operationId, parameters, body }: Step, kept: Record<string, string>): Sample {
  return sample(operationId, {
    parameters: { ...kept, ...parameters },
    body: body ?? changingBodies[operationId]?.(++bodies),
  });
}

/** Sends what an operation's sample needs first, and gives a sample that will succeed. Each round can be had once. */
export async function setUp(operation: Operation, round: number, send: Send): Promise<Sample> {
  const { operationId } = operation;
  if (operation['x-ends-token']) return sample(operationId, { token: spareToken(round) });
  const kept: Record<string, string> = {};
  for (const step of repeatable[operationId] ?? setUpInSpec(operation)) {
    const answer: unknown = JSON.parse(await send(freshSample(step, kept)));
    for (const [name, path] of Object.entries(step.keep ?? {})) {
      kept[name] = String(path.split('.').reduce((value, key) => fieldsOf(value)[key], answer));
    }
  }
  return freshSample({ operationId }, kept);
}

/** The reads go first, because the writes leave more data behind. */
export const phases = [true, false].map((reads) => operations.filter((operation) => isReadOnly(operation) === reads));

/** One call of each operation, with a sandbox's answer. */
export async function recordAll({ seed }: DataSet): Promise<Recording[]> {
  await using sandbox = await createSandbox({ seed });
  const recordings: Recording[] = [];
  for (const operation of phases.flat()) {
    const request = await setUp(operation, 0, async (step) => (await fetchSample(sandbox.fetch, step)).text);
    recordings.push({ ...request, answer: await fetchSample(sandbox.fetch, request) });
  }
  return recordings;
}
