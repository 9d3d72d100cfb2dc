import { afterAll, beforeAll, expect, test } from 'vitest';
import { collectAnswer, createBrainfishClient, createOrchestrationClient } from '../../sdk/index.ts';
import { bundledContract, successStatus } from '../runner/contract.ts';
import { exampleArguments, exampleValue, preferHeader } from '../runner/examples.ts';
import { codeIn } from '../runner/refusals.ts';
import { startMock, type Target } from '../targets/servers.ts';

let mock: Target;
beforeAll(async () => {
  mock = await startMock();
});
afterAll(() => mock.close());

test.for(bundledContract.operations)('the SDK decodes every example of $operationId', async (operation) => {
  const options = { baseUrl: mock.options.url, token: 'any', agentKey: 'any', retry: false, pacing: false };
  const call = (status: number, example: string) => {
    const client = (operation.api === 'brainfish' ? createBrainfishClient : createOrchestrationClient)(options);
    const result = client[operation.operationId](exampleArguments(operation), {
      headers: { prefer: preferHeader({ status, example }) },
    });
    return Symbol.asyncIterator in result ? collectAnswer(result) : result;
  };

  const status = successStatus(operation);
  const [media] = Object.values(operation.responses[status].content ?? {});
  for (const name of Object.keys(media?.examples ?? { '': undefined })) {
    const example = exampleValue(operation, media, name);
    const result = await call(status, name);
    if (result instanceof Response)
      expect(await result.text()).toBe(typeof example === 'object' ? JSON.stringify(example) : (example ?? ''));
    else if (typeof example === 'string') expect(example).toContain(`"conversationId":"${result.conversationId}"`);
    else expect(result).toEqual(example);
  }
  for (const { status, name, value } of operation.errors) {
    await expect(call(status, name)).rejects.toMatchObject({
      name: 'ApiError',
      status,
      code: codeIn(value),
      body: value,
    });
  }
});
