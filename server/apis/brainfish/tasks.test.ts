import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import type { BrainfishClient } from '../../../sdk/index.ts';
import { demoId, scratchFolder, serve, serveFolder } from '../../test/support/servers.ts';
import { withTopic } from './tasks/rules.ts';

async function outcomeOf(brainfish: BrainfishClient, task_id: string) {
  await expect.poll(async () => (await brainfish.getTask({ task_id })).data.status).not.toBe('queued');
  return (await brainfish.getTask({ task_id })).data;
}

test('a task suggests a change where an article fits, and a new one where none does', async () => {
  const { brainfish } = await serve();
  const content =
    '# Password reset links\r\n\r\nA reset link opens in the app.\r\n\r\n# Llama grooming\r\n\r\n```\r\n# brush\r\n```';
  const before = (await brainfish.getDocument({ id: demoId(601) })).data.text;
  const task = await outcomeOf(brainfish, (await brainfish.generateArticleSuggestion({ content })).data.task_id);
  const { data } = await brainfish.listSuggestions();
  expect(data.map(({ id }) => id)).toEqual(task.suggestionIds);
  expect(data).toMatchObject([
    { kind: 'new_document', title: 'Llama grooming', text: '```\n# brush\n```', collectionId: demoId(501) },
    {
      kind: 'change',
      documentId: demoId(601),
      text: `${before}\n## Password reset links\n\nA reset link opens in the app.\n`,
    },
  ]);
  expect((await brainfish.getDocument({ id: demoId(601) })).data.text).toBe(before);
});

test('a topic that its document has no room for is suggested as a new document', async () => {
  const { brainfish } = await serve();
  const text = `Brush llamas gently, every week.\n\n${'-'.repeat(2e6)}`;
  await brainfish.createDocument({ collectionId: demoId(501), title: 'Llamas', text, publish: true });
  const content = `# Llamas\n\nBrush llamas gently.\n${'-'.repeat(1e5)}`;
  await outcomeOf(brainfish, (await brainfish.generateArticleSuggestion({ content })).data.task_id);
  expect((await brainfish.listSuggestions()).data).toMatchObject([
    { kind: 'new_document', reason: expect.stringContaining('no room') },
  ]);
});

test('a task that was cut short runs after a restart, once, and its content is still a duplicate', async () => {
  const folder = scratchFolder();
  const execute = (sql: string) => {
    const database = new Libsql(join(folder, 'brainkit.db'));
    database.exec(sql);
    database.close();
  };
  const input = { content: '# Llamas\n\nBrush weekly.', new_article: true };
  const first = await serveFolder(folder);
  const { total } = (await first.brainfish.listDocuments()).pagination;
  execute("create trigger stall before update on tasks begin select raise(abort, 'stalled'); end");
  const { task_id } = (await first.brainfish.generateArticleSuggestion(input)).data;
  expect((await first.brainfish.getTask({ task_id })).data.status).toBe('queued');
  await first.close();
  execute('drop trigger stall');

  const { brainfish } = await serveFolder(folder);
  expect(await outcomeOf(brainfish, task_id)).toMatchObject({ status: 'completed', documentIds: [expect.any(String)] });
  expect((await brainfish.listDocuments()).pagination.total).toBe(total + 1);
  await expect(brainfish.generateArticleSuggestion(input)).rejects.toMatchObject({ code: 'conflict' });
});

test('a code block is added whole, even if the document has some of its lines', () => {
  const [known, added] = ['a', 'b'].map((name) => `\`\`\`\nopen(${name});\n\nclose();\n\`\`\``);
  expect(withTopic(known, { title: 'T', text: `${known}\n\n${added}` })).toBe(`${known}\n\n## T\n\n${added}\n`);
});
