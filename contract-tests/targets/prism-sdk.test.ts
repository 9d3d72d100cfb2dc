import { afterAll, beforeAll, expect, test } from 'vitest';
import { collectAnswer, createBrainfishClient, createOrchestrationClient } from '../../sdk/index.ts';
import { successStatus } from '../engine/checks/contract.ts';
import { exampleArguments, exampleValue } from '../engine/checks/examples.ts';
import { suite } from '../index.ts';
import { preferHeader, startMock } from './prism.ts';
import type { Target } from './target.ts';

let mock: Target;
beforeAll(async () => {
  mock = await startMock();
});
afterAll(() => mock.close());

test.for(suite.contract.operations)('the SDK decodes every example of $operationId', async (operation) => {
  const options = { baseUrl: mock.options.url, token: 'any', retry: false, pacing: false };
  const call = (status: number, example: string) => {
    const client =
      operation.dialect.name === 'brainfish'
        ? createBrainfishClient({ ...options, agentKey: 'any' })
        : createOrchestrationClient(options);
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
      code: operation.dialect.codeIn(value),
      body: value,
    });
  }
});

test('the mock streams an answer, unless stream is false', async () => {
  const client = createBrainfishClient({ baseUrl: mock.options.url, token: 'any' });
  const { answer } = await collectAnswer(client.generateUserAnswer({ query: 'Hello?' }));
  expect((await client.generateUserAnswer({ query: 'Hello?', stream: false })).data.answer).toBe(answer);
});
