import { isRecord } from '../../../../sdk/core/values.ts';
import { messageOf } from '../../../core/basics/startup-error.ts';
import { pastingProblem } from '../../files/pasted-text.ts';
import { YamlError, YamlText } from '../../files/yaml-text.ts';

/** Front matter, with its keys in lower case. */
export type Fields = Record<string, unknown>;

export interface Parts {
  fields: Fields;
  body: string;
  /** What is wrong with front matter that was forgiven, if it may withhold the page. */
  problem?: string;
}

interface Format {
  name: string;
  /** The lines that can end a block. */
  closers: string[];
  parse(block: string): Promise<unknown>;
}

const longestBlock = 100_000;

// Every value is read as text, so `title: 1.10` stays as typed. A tool's own tags are no error.
const yaml: Format = {
  name: 'YAML',
  closers: ['---', '...'],
  parse: async (block) => new YamlText(block, { schema: 'failsafe', logLevel: 'error' }).toData(),
};
const toml: Format = {
  name: 'TOML',
  closers: ['+++'],
  parse: async (block) => (await import('smol-toml')).parse(block),
};

const formatByOpener = new Map<string, Format>([
  ['---', yaml],
  ['---yaml', yaml],
  ['---yml', yaml],
  ['+++', toml],
  ['---toml', { ...toml, closers: ['---'] }],
  ['---json', { ...yaml, name: 'JSON' }],
]);

const fieldLine = /^[ \t]*[^\s:=#]+[ \t]*(:(?!\/\/)|=)/m;

/** A mapping with its keys trimmed and in lower case. A value that is no object gives no fields. */
export function withLowerCaseKeys(value: unknown): Fields {
  const entries = value && typeof value === 'object' ? Object.entries(value) : [];
  return Object.fromEntries(
    entries.map(([key, field]) => [
      key
        .replace(/\p{Cf}/gu, '')
        .trim()
        .toLowerCase(),
      field,
    ]),
  );
}

/** The text from the end of the first line up to the first closing line, and the text after that. */
function splitAtCloser(text: string, { closers }: Format): { block: string; body: string } | undefined {
  for (const { 0: line, index } of text
    .slice(0, longestBlock)
    .matchAll(/\n[-+.]{3,}[^\S\n]*(?:(?<=\s)#.*)?(?=\n|$)/g)) {
    if (!closers.includes(line.slice(1, 4))) continue;
    return { block: text.slice(text.indexOf('\n'), index), body: text.slice(index + line.length + 1) };
  }
  return undefined;
}

/** The block starts on the opener's line, so its lines are numbered as the file's are. */
function pastingError(block: string): Error | undefined {
  const problems = block.split('\n').map(pastingProblem);
  const index = problems.findIndex(Boolean);
  return index < 0 ? undefined : new Error(`line ${index + 1} of its front matter: ${problems[index]}`);
}

/** A file may open with a horizontal rule too, so a `---` block that looks nothing like fields is left as text. */
async function readFenced(text: string, format: Format, mayBeRule: boolean): Promise<Parts | undefined> {
  const { block, body } = splitAtCloser(text, format) ?? {};
  if (block === undefined || body === undefined) {
    const [firstParagraph = ''] = text.slice(3, longestBlock).trimStart().split('\n\n', 1);
    if (mayBeRule && !fieldLine.test(firstParagraph)) return undefined;
    throw new Error(`its front matter has no closing ${format.closers[0]} in its first 100,000 characters`);
  }
  const isProse = mayBeRule && !fieldLine.test(block);
  let value: unknown;
  try {
    value = await format.parse(block);
  } catch (error) {
    if (isProse && !/^[^\n]*\n[^\n]+: /.test(block)) return undefined;
    const line = error instanceof YamlError ? error.position.line : Object(error).line;
    throw (
      pastingError(block) ?? new Error(`${line ? `line ${line} of ` : ''}its front matter is not valid ${format.name}`)
    );
  }
  if (isRecord(value) || !value) return { fields: withLowerCaseKeys(value), body };
  if (isProse) return undefined;
  throw (
    pastingError(block) ??
    new Error(`its front matter is not a list of ${format.name} fields, such as \`title: Welcome\``)
  );
}

/** Hugo's JSON front matter has no fence: it ends where its object does. */
function readJson(text: string): Parts {
  for (const { index } of text.slice(0, longestBlock).matchAll(/}[ \t]*$/gm)) {
    try {
      return { fields: withLowerCaseKeys(JSON.parse(text.slice(0, index + 1))), body: text.slice(index + 1) };
    } catch {
      // That brace closed an inner object.
    }
  }
  throw new Error('its front matter is not valid JSON');
}

function fieldsByLine(block: string): Fields {
  const lines = block.replace(/\n[ \t]+/g, ' ').matchAll(/^([\w-]+):(.*)/gm);
  return withLowerCaseKeys(
    Object.fromEntries([...lines].map(([, key, value = '']) => [key, value.trim().replace(/^(["'])(.*)\1$/, '$2')])),
  );
}

/** MkDocs also reads `Key: value` lines with no fence. They are taken for that only if they give a title or a draft. */
function readUnfenced(text: string): Parts | undefined {
  const [block = ''] = /^(?:[\w-]+:.*(?:\n|$)(?:(?: {4}|\t).*\n)*)+/.exec(text.slice(0, longestBlock)) ?? [];
  if (!/^(title: *\S|(draft|hidden|unlisted|publish|published):\s*(true|false|yes|no) *$)/im.test(block))
    return undefined;
  return { fields: fieldsByLine(block), body: text.slice(block.length) };
}

async function readAny(text: string): Promise<Parts | undefined> {
  const [firstLine = ''] = text.split('\n', 1);
  const opener = firstLine
    .replace(/\s#.*/, '')
    .trimEnd()
    .replace(/^--- +/, '---')
    .toLowerCase();
  const format = formatByOpener.get(opener);
  if (format) return readFenced(opener + text.slice(firstLine.length), format, opener === '---');
  if (/^---(js|javascript|coffee)$/.test(opener)) throw new Error('its front matter is a program, which is never run');
  return /^\{\s*"/.test(text) ? readJson(text) : readUnfenced(text);
}

/** Takes YAML, TOML or JSON front matter off a text. It throws for a block that it cannot read, which may say `draft`. */
export async function splitFrontMatter(text: string): Promise<Parts> {
  return (await readAny(text.trimStart())) ?? { fields: {}, body: text };
}

/** For a tool that builds a page whatever its front matter is. A block that is not valid is read line by line. */
export async function splitLeniently(text: string): Promise<Parts> {
  try {
    return await splitFrontMatter(text);
  } catch (error) {
    const problem = messageOf(error);
    const { block, body } = (/^---\s/.test(text) && splitAtCloser(text, yaml)) || {};
    if (block === undefined || body === undefined) return { fields: {}, body: text, problem };
    const mayWithhold =
      /(?:^|[{,])[^\w\n{,]*(?:draft|unlisted|hidden|headless|publish|published|_?build)[^\w\n]*?[:=]/im.test(block);
    return { fields: fieldsByLine(block), body, ...(mayWithhold && { problem }) };
  }
}
