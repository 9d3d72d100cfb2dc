import { readdirSync } from 'node:fs';
import { parse as parsePath } from 'node:path';
import { parseDocument } from 'yaml';
import { readTextFile, UnreadableFile } from '../files/text-file.ts';
import { messageOf } from '../startup-error.ts';

export interface Article {
  title: string;
  text: string;
}

/** The title is the front matter's, else an opening heading's, else the file's name. Neither stays in the text. */
export function readArticle(path: string): Article {
  const content = readTextFile(path);
  if (content.includes('\0')) throw new UnreadableFile(path, 'it holds a NUL character');
  const [frontMatter = '', fields = ''] = /^---\n(.*?)\n---(?:\n|$)/s.exec(content) ?? [];
  const body = content.slice(frontMatter.length).replace(/^\n+/, '');
  const declared = parseDocument(fields, { schema: 'failsafe' }).get('title');
  if (typeof declared === 'string' && declared) return { title: declared, text: body };
  const [heading = '', title = parsePath(path).name] = /^# +(\S.*)\n*/.exec(body) ?? [];
  return { title: title.trim(), text: body.slice(heading.length) };
}

/** The Markdown files under a folder, as sorted relative paths. Hidden ones are left out. */
export function markdownFilesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => /\.(md|markdown)$/i.test(name) && !/(^|\/)\./.test(name));
    if (names.length === 0) throw new Error('it holds no Markdown file');
    return names.sort();
  } catch (error) {
    throw new UnreadableFile(folder, messageOf(error));
  }
}
