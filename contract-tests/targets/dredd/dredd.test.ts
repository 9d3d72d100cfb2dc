import { test } from 'vitest';
import { forReal } from '../targets/dredd/hooks.ts';
import { expectDreddToSeeEveryResponse } from './dredd-sweep.ts';
import { startSandboxWithRemote } from './support.ts';

test('Dredd sees every response of the specs on the server', { timeout: 240_000 }, async () => {
  await using target = await startSandboxWithRemote();
  await expectDreddToSeeEveryResponse(target, forReal);
});
