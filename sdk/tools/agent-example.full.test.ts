import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { installExample, type UserProject } from '../../scripts/test/support/user-project.ts';

let project: UserProject;
const slow = { timeout: 300_000 };

beforeAll(() => void (project = installExample('agent', ['sdk', 'server/in-process'])), 900_000);
afterAll(() => project?.remove());

test("the manual's samples compile against Vercel's, OpenAI's and Anthropic's types", slow, async () => {
  const manual = readFileSync(packagePath('docs', 'function-calling.md'), 'utf8');
  const compiled = await project.run(project.bin('tsc'), ['--listFiles']);
  for (const name of ['vercel.ts', 'openai.ts', 'anthropic.ts']) {
    const file = join(project.cwd, name);
    expect(manual).toContain(`\`\`\`ts\n${readFileSync(file, 'utf8')}\`\`\``);
    expect(compiled).toContain(file);
  }
});

test('an agent with a scripted model searches, reads and answers from the sandbox', slow, async () => {
  expect(await project.run('npm', ['test'])).toMatch(/Tests +5 passed/);
});
