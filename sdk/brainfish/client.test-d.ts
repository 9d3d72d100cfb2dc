import { expectTypeOf, test } from 'vitest';
import { type BrainfishSchemas, createBrainfishClient, isApiError } from '../index.ts';

const client = createBrainfishClient({ token: 't', baseUrl: 'http://127.0.0.1:1' });

test('a default does not make a field required', () => {
  client.searchDocuments({ query: 'password' });
  client.createDocument({ collectionId: 'id' });
  client.generateFollowUps({ conversationId: 'id' });
  // @ts-expect-error query is required
  client.searchDocuments({ limit: 5 });
  // @ts-expect-error no such filter
  client.searchDocuments({ query: 'password', dateFilter: 'decade' });
});

test('lists page, and events narrow by type', async () => {
  for await (const document of client.listDocuments.all()) {
    expectTypeOf(document).toEqualTypeOf<BrainfishSchemas['DocumentSummary']>();
  }
  for await (const event of client.generateAnswer({ query: 'q' })) {
    if (event.type === 'content') expectTypeOf(event.content).toEqualTypeOf<string | undefined>();
  }
  expectTypeOf((await client.generateUserAnswer({ query: 'q', stream: false })).data.answer).toBeString();
  // @ts-expect-error only a list has all()
  client.getDocument.all;
});

test("isApiError knows Brainfish's codes", () => {
  isApiError(undefined, 'rate_limit_exceeded');
  // @ts-expect-error a misspelt code
  isApiError(undefined, 'rate_limited');
});
