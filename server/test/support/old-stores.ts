import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { questions } from './questions.ts';
import { clientsOf, demoId } from './servers.ts';

export const fixturePath = (...segments: string[]) => packagePath('server', 'test', 'fixtures', ...segments);
export const formats = readdirSync(fixturePath()).filter((name) => name.startsWith('format-'));

/** Insights, grants and deleted documents expire, so the answers hold only at the time of their recording. */
function stopClockAtEndOf(answers: string) {
  const times = Array.from(answers.matchAll(/"createdAt":"([^"]+)"/g), ([, time]) => Date.parse(time));
  vi.useFakeTimers({ toFake: ['Date'], now: Math.max(...times) + 1000 });
  onTestFinished(() => void vi.useRealTimers());
}

/** A later version may add fields, but must give every old one back, search the old data, and take new writes. */
export async function expectWhole(answersFile: string, start: () => Promise<{ url: string }>) {
  const answers = readFileSync(answersFile, 'utf8');
  stopClockAtEndOf(answers);
  const { url } = await start();
  // Format 4's release left non-Latin words out of a slug. They are now in it, and the old slug must still work.
  const recorded = JSON.parse(answers.replaceAll('"/doc/eclairs-', '"/doc/密码-eclairs-'));
  expect(recorded.length).toBeGreaterThan(10);
  for (const { path, init, status, body } of recorded) {
    const response = await fetch(url + path, init);
    expect({ status: response.status, body: await response.json() }, path).toMatchObject({ status, body });
  }
  const { brainfish } = clientsOf(url);
  for (const [, id] of answers.matchAll(/"\/doc\/(eclairs-\w+)"/g)) {
    expect((await brainfish.getDocument({ id })).data.title).toBe('密码 Éclairs');
  }
  const titles = async (query: string) =>
    (await brainfish.searchDocuments({ query, limit: 3 })).data.map(({ title }) => title);
  let answered = 0;
  for (const [query, title] of questions) answered += Number((await titles(query)).includes(title));
  expect(answered).toBeGreaterThanOrEqual(27);

  // Old passages must also leave the index.
  const [old] = (await brainfish.searchDocuments({ query: '密码' })).data;
  await brainfish.updateDocument({ id: old.id, title: 'Wombat' });
  expect([await titles('密码'), await titles('wombat')]).toEqual([[], ['Wombat']]);

  const { data } = await brainfish.createDocument({ collectionId: demoId(501), title: 'Quokka', publish: true });
  expect((await brainfish.searchDocuments({ query: 'quokkas' })).data).toMatchObject([{ id: data.id }]);
}
