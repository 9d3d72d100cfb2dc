import { expect, test } from 'vitest';
import { createBrainfishClient } from '../../../sdk/index.ts';
import { serve } from '../../test/support/servers.ts';

test.each(['bf_api_demo', 'bf_api_demo_readonly'])('%s can revoke itself, and ends no other token', async (token) => {
  const { url: baseUrl } = await serve();
  const client = createBrainfishClient({ baseUrl, token });
  expect(await client.revokeToken()).toMatchObject({ success: true });
  await expect(client.validateToken()).rejects.toMatchObject({ status: 401 });
  await createBrainfishClient({ baseUrl, token: 'bf_api_demo_spare' }).validateToken();
});

test('a throwaway token sees no data, and leaves the demo tokens working', async () => {
  const { url: baseUrl, brainfish } = await serve();
  const { token } = await (await fetch(`${baseUrl}/sandbox/tokens`, { method: 'POST' })).json();
  expect((await createBrainfishClient({ baseUrl, token }).listCollections()).data).toEqual([]);
  await brainfish.validateToken();
});
