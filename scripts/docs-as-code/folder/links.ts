import { offsetsInCode } from '../../../server/node/seed/markdown/code.ts';
import { isEscaped } from '../../../server/node/seed/markdown/comments.ts';

/** A place in a text that names a file or an address. */
export interface Reference {
  start: number;
  end: number;
  /** Decoded, and without its query and fragment. */
  path: string;
  /** With its `#`, or empty. */
  fragment: string;
  /** It may give only the end of a path, as Obsidian's links and Hugo's `ref` do. */
  isByName: boolean;
  /** The words of a `[[wiki link]]`, which is replaced whole. */
  label?: string;
}

const tag = String.raw`\{\{[<%] *(?:rel)?ref +"[^"\n]{1,500}" *[>%]\}\}|\{% *link +[^\s%]{1,500} *%\}`;
const destination = String.raw`${tag}|<[^<>\n]{1,2000}>|(?:[^\s()\\]|\\.|\([^\s()]{0,200}\)){1,2000}`;
// In each, the first group is the destination.
const forms = [
  String.raw`\]\(\s{0,80}(${destination})(?=\s{0,80}\)|\s{1,80}["'(])`,
  String.raw`(?<=^[ >]{0,40}\[[^^\]\n][^\]\n]{0,500})\]:[ \t]{0,80}(${destination})(?= *$| +["'(])`,
  String.raw`<(?:a|img|source|video)\s(?:[^<>]{0,500}?\s)?(?:href|src)=["']([^"'<>\n]{1,2000})["']`,
].map((form) => new RegExp(form, 'dgm'));
const wikiLink = /!?\[\[([^[\]|#\n]{1,500}?)(#[^[\]|\n]{0,500}?)?(?:\\?\|([^[\]\n]{1,500}))?\]\]/g;

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function parsed(written: string, isVault: boolean): Omit<Reference, 'start' | 'end'> {
  const [, inTag] = /^\{.*?(?:ref +"|link +)(.*?)(?:"| *%\})/.exec(written) ?? [];
  const plain = inTag ?? written.replace(/^<(.*)>$/, '$1').replace(/\\(\p{P})/gu, '$1');
  const [, path = '', fragment = ''] = /^([^?#]*)[^#]*(.*)/.exec(plain) ?? [];
  return { path: decoded(path), fragment, isByName: isVault || inTag !== undefined };
}

/** A text that is nested too deeply to parse counts as code, so that it stays as it was written. */
function codeAt(text: string, marks: number[], isMdx: boolean): ReturnType<typeof offsetsInCode> {
  try {
    return offsetsInCode(text, marks, isMdx);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { inMarkdown: new Set(marks), inHtml: new Set() };
  }
}

/** The links and images of a text that name no host, in order. Those in code are text. */
export function referencesIn(text: string, { isMdx = false, isVault = false } = {}): Reference[] {
  const found = new Map<number, Reference>();
  for (const match of forms.flatMap((form) => [...text.matchAll(form)])) {
    const [start = 0, end = 0] = match.indices?.[1] ?? [];
    const written = text.slice(start, end);
    if (!/^<?([a-z][a-z\d+.-]*:|\/\/|[#?])/i.test(written))
      found.set(match.index, { start, end, ...parsed(written, isVault) });
  }
  for (const { 0: whole, 1: name = '', 2: fragment = '', 3: label = name, index } of isVault
    ? text.matchAll(wikiLink)
    : []) {
    found.set(index, { start: index, end: index + whole.length, path: name.trim(), fragment, isByName: true, label });
  }
  if (found.size === 0) return [];
  // An HTML tag is marked after its name, so that the parser still takes it for one.
  const markOf = (at: number, { start }: Reference): number => (text[at] === '<' ? start : at);
  const marks = [...found].map(([at, reference]) => markOf(at, reference));
  const { inMarkdown, inHtml } = codeAt(text, marks, isMdx);
  const isText = (at: number, mark: number): boolean => isEscaped(text, at) || inMarkdown.has(mark) || inHtml.has(mark);
  return [...found]
    .filter(([at, reference]) => !isText(at, markOf(at, reference)))
    .map(([, reference]) => reference)
    .sort((a, b) => a.start - b.start);
}

/** A text whose references lead to new addresses. One that is given no address stays as it was written. */
export function withAddresses<Link extends Reference>(
  text: string,
  links: Link[],
  addressOf: (link: Link) => string | undefined,
): string {
  let [result, next] = ['', 0];
  for (const link of links) {
    const address = addressOf(link);
    if (address === undefined || link.start < next) continue;
    const safe = (address + link.fragment).replace(/[ "'()<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    result += text.slice(next, link.start) + (link.label === undefined ? safe : `[${link.label}](${safe})`);
    next = link.end;
  }
  return result + text.slice(next);
}
