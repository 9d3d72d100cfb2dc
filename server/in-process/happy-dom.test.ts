// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { collectAnswer } from '../../sdk/index.ts';
import { sandbox } from '../test/support/sandbox.ts';

// happy-dom replaces `AbortSignal` and other globals that the server, in the same process, also sees.
test('under happy-dom, a delayed call gets a late 200, and a slow stream ends whole', async () => {
  expect(navigator.userAgent).toContain('HappyDOM');
  const { brainfish, fail, requests } = await sandbox();
  await fail({ operationId: 'listCollections', delayMs: 50 });
  expect((await brainfish.listCollections()).data).toHaveLength(3);
  expect(await requests()).toMatchObject([{ status: 200, fault: { delayMs: 50 } }]);

  await fail({ operationId: 'generateAnswer', chunkDelayMs: 1 });
  expect((await collectAnswer(brainfish.generateAnswer({ query: 'reset password' }))).citations).not.toEqual([]);
});
