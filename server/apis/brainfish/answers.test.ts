import { expect, test } from 'vitest';
import { collectAnswer, createBrainfishClient } from '../../../sdk/index.ts';
import { demoId, serve } from '../../test/support/servers.ts';

const query = 'How do I reset my password?';

test.each(['generateAnswer', 'generateUserAnswer'])('%s gives one answer, streamed or not', async (method) => {
  const { brainfish } = await serve();
  const { answer, citations } = await collectAnswer(brainfish[method]({ query }));
  const { data } = await brainfish[method]({ query, stream: false });
  expect(data).toEqual({ query, answer, citations, handoff: false, conversationId: expect.any(String) });
  expect(citations[0].id).toBe(demoId(601));
  expect((await brainfish.generateFollowUps({ conversationId: data.conversationId })).data.followUps).not.toEqual([]);
});

test('follow-ups need an agent key only where the conversation began with one', async () => {
  const { brainfish, url: baseUrl } = await serve();
  const withKey = (agentKey?: string) => createBrainfishClient({ baseUrl, token: 'bf_api_demo', agentKey });
  const followUps = (began, agentKey?: string) =>
    withKey(agentKey).generateFollowUps({ conversationId: began.data.conversationId });
  const byUser = await withKey().generateUserAnswer({ query, stream: false });
  const byAgent = await brainfish.generateAnswer({ query, stream: false });
  await followUps(byUser);
  await expect(followUps(byAgent)).rejects.toMatchObject({ status: 401 });
  await expect(followUps(byUser, 'agent_wrong')).rejects.toMatchObject({ status: 401 });
});

test('a user needs an id, an email or a phone', async () => {
  const { brainfish } = await serve();
  await expect(brainfish.generateAnswer({ query, stream: false, user: { firstName: 'A' } })).rejects.toMatchObject({
    validationErrors: [{ field: 'user' }],
  });
});

test('a passage is quoted once, though a document and several catalog files have it', async () => {
  const { brainfish } = await serve();
  const [title, text] = ['Tune the quokka', 'To tune the quokka, turn the **amber** dial twice.'];
  const other = 'To tune the quokka, turn the green dial once.';
  await brainfish.createDocument({ collectionId: demoId(501), title, text, publish: true });
  const { id } = (await brainfish.createCatalog({ name: 'Site', source: 'website' })).data;
  const contents = [text, text.replaceAll('*', ''), text.replace(', ', ',\n'), other];
  await brainfish.syncCatalogContent({
    id,
    files: contents.map((content, page) => ({ url: `/${page}`, title, content })),
  });
  const { answer, citations } = (await brainfish.generateUserAnswer({ query: title, stream: false })).data;
  expect(answer.match(/amber|green/g).toSorted()).toEqual(['amber', 'green']);
  expect(citations).toHaveLength(2);
});
