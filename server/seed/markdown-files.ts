import { readdirSync } from 'node:fs';
import { parse as parsePath } from 'node:path';
import { parseDocument } from 'yaml';
import { readTextFile, UnreadableFile } from '../files/text-file.ts';
import { messageOf } from '../startup-error.ts';

export interface Article {
  title: string;
  text: string;
  isDraft: boolean;
}

/** A file may open with a horizontal rule too, so a block is front matter only if it starts with a key, or is empty. */
function splitFrontMatter(path: string, content: string): { fields: Record<string, unknown>; body: string } {
  const [block, yaml = ''] = /^---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|$)/s.exec(content) ?? [];
  if (block === undefined || !/^(\s*$|(#.*\n)*[\w-]+ *:)/.test(yaml)) return { fields: {}, body: content };
  const document = parseDocument(yaml, { schema: 'failsafe' });
  const [error] = document.errors;
  if (error)
    throw new UnreadableFile(path, `line ${(error.linePos?.[0].line ?? 0) + 1} of its front matter is not valid YAML`);
  return { fields: document.toJS() ?? {}, body: content.slice(block.length) };
}

/** The title is the front matter's, else an opening heading's, else the file's name. Neither stays in the text. */
export function readArticle(path: string): Article {
  const content = readTextFile(path);
  if (content.includes('\0')) throw new UnreadableFile(path, 'it holds a NUL character');
  const { fields, body: rest } = splitFrontMatter(path, content);
  const body = rest.replace(/^\n+/, '');
  const isDraft =
    /^(true|yes)$/i.test(String(fields.draft)) || /^(false|no)$/i.test(String(fields.publish ?? fields.published));
  if (typeof fields.title === 'string' && fields.title) return { title: fields.title, text: body, isDraft };
  const [heading = '', title = parsePath(path).name] = /^# +(\S.*)\n*/.exec(body) ?? [];
  return { title: title.trim(), text: body.slice(heading.length), isDraft };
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
