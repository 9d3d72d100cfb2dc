// What a user does with a sandbox, in any environment. The errors are judged by the SDK's own copy of the guards.
import { collectAnswer, isApiError, isNetworkError } from 'brainkit-sdk';

const collectionId = '00000000-0000-4000-8000-000000000501';
const question = { query: 'How do I reset my password?' };
const tenMinutes = 600_000;
const failureOf = (call) => call.catch((error) => error);

/** `client` reaches `sandbox`, directly or through MSW. Under fake timers, `advance` moves them on. */
export function stepsFor({ sandbox, client, advance }) {
  const failOnce = (operationId, fault) => sandbox.fail({ operationId, times: 1, ...fault });
  const write = (title) => client.createDocument({ collectionId, title, text: 'Läuft 🦙', publish: true });
  const find = async (query) => (await client.searchDocuments({ query })).data.map(({ title }) => title);

  // Two minutes outlast a test unless fake timers end them, and are within the time limits of Node's fetch.
  const waitMs = advance ? 120_000 : 30;
  async function afterWaits(call) {
    const start = Date.now();
    let isSettled = false;
    const settle = () => (isSettled = true);
    call.then(settle, settle);
    while (advance && !isSettled) await advance(waitMs / 4);
    // A real timer can fire a millisecond early.
    return { result: await call, waits: (Date.now() - start) / (waitMs - 2) };
  }

  return {
    list: async () => (await client.listCollections()).data.map(({ name }) => name),
    write: async () => (await write('Feeding llamas')).data.text,
    search: () => find('llama'),
    stream: async () => (await collectAnswer(client.generateAnswer(question))).citations[0].title,
    async error() {
      await failOnce('listCollections', { code: 'internal_error' });
      const injected = await failureOf(client.listCollections());
      const invalid = await failureOf(client.listDocuments({ limit: 0 }));
      return [isApiError(injected, 'internal_error'), isApiError(invalid, 422) && invalid.validationErrors[0].field];
    },
    async delay() {
      await failOnce('listCollections', { delayMs: waitMs });
      const { result, waits } = await afterWaits(client.listCollections({}, { timeoutMs: false }));
      return [result.data.length, waits >= 1];
    },
    async slowStream() {
      await failOnce('generateAnswer', { chunkDelayMs: waitMs });
      let pauses = -1;
      const answer = collectAnswer(client.generateAnswer(question, { timeoutMs: false }), () => pauses++);
      const { result, waits } = await afterWaits(answer);
      return [result.citations[0].title, waits >= pauses];
    },
    async abort() {
      await failOnce('listCatalogs', { delayMs: tenMinutes });
      const leaving = new AbortController();
      const call = failureOf(client.listCatalogs({}, { signal: leaving.signal }));
      // By the end of a later call, this one is waiting.
      await client.listCollections();
      leaving.abort();
      return (await call).name;
    },
    // The first event must come alone, since the second is ten minutes away.
    async abortStream() {
      await failOnce('generateAnswer', { chunkDelayMs: tenMinutes });
      const leaving = new AbortController();
      const seen = [];
      const answer = collectAnswer(client.generateAnswer(question, { signal: leaving.signal }), ({ type }) => {
        seen.push(type);
        leaving.abort();
      });
      return [(await failureOf(answer)).name, seen];
    },
    async dropBefore() {
      await failOnce('createDocument', { drop: 'before' });
      return [isNetworkError(await failureOf(write('Alpacas'))), await find('alpacas')];
    },
    async dropAfter() {
      await failOnce('createDocument', { drop: 'after' });
      return [isNetworkError(await failureOf(write('Guanacos'))), await find('guanacos')];
    },
    async cutStream() {
      await failOnce('generateAnswer', { drop: 'after' });
      const seen = [];
      const error = await failureOf(collectAnswer(client.generateAnswer(question), ({ type }) => seen.push(type)));
      return [isNetworkError(error), seen];
    },
    async reset() {
      await sandbox.reset();
      return find('llama');
    },
  };
}
