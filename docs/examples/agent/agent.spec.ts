import { createSandbox } from 'brainkit-sandbox';
import { brainfishTools } from 'brainkit-sdk/tools';
import { afterEach, expect, test } from 'vitest';
import * as anthropic from './anthropic.ts';
import * as openai from './openai.ts';
import { ask } from './vercel.ts';

const sandbox = await createSandbox();
const tools = brainfishTools(sandbox.brainfish);
afterEach(() => sandbox.reset());

const call = (toolName, args) => ({ type: 'tool-call', toolCallId: toolName, toolName, input: JSON.stringify(args) });
const say = (text) => ({ type: 'text', text });

/** A model that takes the steps in order. Each step is given the last tool's result, as a real model would read it. */
function scripted(...steps) {
  return {
    specificationVersion: 'v2',
    provider: 'script',
    modelId: 'script',
    supportedUrls: {},
    async doGenerate({ prompt, tools: offered }) {
      expect(offered.map(({ inputSchema }) => inputSchema)).toEqual(tools.map(({ inputSchema }) => inputSchema));
      const lastResult = prompt.at(-1).content[0].output?.value;
      const part = steps.shift()(lastResult && JSON.parse(JSON.stringify(lastResult)));
      return { content: [part], finishReason: part.type === 'text' ? 'stop' : 'tool-calls', usage: {}, warnings: [] };
    },
  };
}

test('an agent searches, reads and answers', async () => {
  const { data: collections } = await sandbox.brainfish.listCollections();
  const text = 'Llamas eat hay, twice a day.';
  await sandbox.brainfish.createDocument({ collectionId: collections[0].id, title: 'Llamas', text, publish: true });
  const model = scripted(
    () => call('brainfish_search_documents', { query: 'What do llamas eat?' }),
    (found) => call('brainfish_get_document', { id: found.data[0].id }),
    (read) => say(`${read.data.title}: ${read.data.text}`),
  );
  expect(await ask(model, tools, 'What do llamas eat?')).toBe(`Llamas: ${text}`);
  const operations = (await sandbox.requests()).map(({ operationId }) => operationId);
  expect(operations.slice(-2)).toEqual(['searchDocuments', 'getDocument']);
});

test('an agent corrects its call from the error, and passes on a generated answer', async () => {
  const question = 'How do I reset my password?';
  const model = scripted(
    () => call('brainfish_generate_answer', { question }),
    ({ message }) => call('brainfish_generate_answer', { [/which takes (\w+)/.exec(message)[1]]: question }),
    ({ citations }) => say(`See "${citations[0].title}".`),
  );
  expect(await ask(model, tools, question)).toBe('See "Reset your password".');
});

test('an agent cannot write unless the tool is named', async () => {
  const model = scripted(
    () => call('brainfish_create_collection', { name: 'Llamas' }),
    (refusal) => say(refusal),
  );
  expect(await ask(model, tools, 'Make a collection')).toContain('unavailable tool');
  expect(await sandbox.requests()).toEqual([]);
});

test("OpenAI's calls are answered", async () => {
  const [{ name }] = openai.declare(tools);
  const reply = await openai.run(tools, { name, call_id: 'a', arguments: '{"query": "invoices"}' });
  expect([reply.call_id, JSON.parse(reply.output).data[0].title]).toEqual(['a', 'Download invoices']);
});

test("Anthropic's calls are answered, and a failure is marked", async () => {
  const [{ name }] = anthropic.declare(tools);
  const reply = await anthropic.run(tools, { name, id: 'a', input: { query: 'invoices' } });
  expect([reply.is_error, JSON.parse(reply.content).data[0].title]).toEqual([false, 'Download invoices']);
  expect(await anthropic.run(tools, { name, id: 'b', input: {} })).toMatchObject({ tool_use_id: 'b', is_error: true });
});
