import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/package-path.ts';
import { runProcess, startBrainkit } from './support/cli.ts';

const onSite = (file: string) => packagePath('dist', 'docs', file);

test('every link of the manual and of llms.txt is relative, and leads somewhere', () => {
  const pages = readdirSync(onSite('')).filter((file) => file.endsWith('.html') && !file.endsWith('-api.html'));
  const linksOf = (file: string, pattern: RegExp) =>
    [...readFileSync(onSite(file), 'utf8').matchAll(pattern)].map(([, href]) => [file, href]);
  const links = [
    ...pages.flatMap((page) => linksOf(page, /href="((?!https:|data:)[^"]*)"/g)),
    ...linksOf('llms.txt', /\]\((.*?)\)/g),
  ];
  const broken = links.filter(([page, href]) => {
    const [file, anchor] = href.split('#');
    const target = onSite(file || page);
    return (
      file.startsWith('/') ||
      !existsSync(target) ||
      (anchor && !readFileSync(target, 'utf8').includes(`id="${anchor}"`))
    );
  });
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});

test("the mock page's commands give what it says", async () => {
  const { url } = await startBrainkit(['mock']);
  const commands = [
    ...readFileSync(packagePath('docs', 'mock.md'), 'utf8').matchAll(/^(curl (?:.*\\\n)*.*)\n# (.*)$/gm),
  ];
  expect(commands.length).toBeGreaterThan(3);
  for (const [, command, printed] of commands) {
    const { stdout } = await runProcess('sh', ['-c', command.replace('http://127.0.0.1:4010', url)]);
    expect(stdout).toContain(printed.replaceAll('…', ''));
  }
});
