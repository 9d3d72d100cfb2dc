import { test } from 'vitest';
import { expectDreddToSeeEveryResponse } from '../../test/dredd-sweep.ts';
import { startSandboxWithRemote } from '../../test/support.ts';
import { forReal } from './hooks.ts';

test('Dredd sees every response of the specs on the server', { timeout: 240_000 }, async () => {
  await using target = await startSandboxWithRemote();
  await expectDreddToSeeEveryResponse(target, forReal);
});
