import { isDeepStrictEqual } from 'node:util';
import { decodeHTML } from 'entities';
import { marked } from 'marked';

function tidied(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}

/** What a reader sees. White space counts only inside code. */
function rendered(markdown: string): string {
  const parts = marked.parse(markdown.normalize(), { async: false }).split(/(<pre>.*?<\/pre>)/s);
  return decodeHTML(parts.map((part, index) => (index % 2 ? part : tidied(part.replace(/<\/?p>/g, ' ')))).join(''));
}

/** A server may tidy Markdown, trim a text, change the case of a colour, and leave out an empty text or a `false`. */
export function isSameValue(field: string, expected: unknown, actual: unknown): boolean {
  if (isDeepStrictEqual(expected, actual)) return true;
  if (typeof expected === 'boolean' || typeof actual === 'boolean') return (expected ?? false) === (actual ?? false);
  const [one, other] = [expected ?? '', actual ?? ''];
  if (typeof one !== 'string' || typeof other !== 'string') return false;
  if (field === 'text') return rendered(one) === rendered(other);
  if (field === 'color') return one.toLowerCase() === other.toLowerCase();
  return field.endsWith('At') ? Date.parse(one) === Date.parse(other) : tidied(one) === tidied(other);
}

/** For a report: two long texts are shown from just before the place where they part. */
export function sideBySide(expected: unknown, actual: unknown): { expected: string; actual: string } {
  const [one, other] = [JSON.stringify(expected), JSON.stringify(actual)];
  let common = 0;
  while (common < one.length && one[common] === other[common]) common += 1;
  const from = (text: string): string => (common > 80 ? `…${text.slice(common - 40)}` : text);
  return { expected: from(one), actual: from(other) };
}
