import { type Fields, withLowerCaseKeys } from './front-matter.ts';

/** Something may withhold a page, and we cannot evaluate it. The message is the reason, for the user. */
export class CannotTell extends Error {}

/** A field that is left empty, or is YAML's null, is not set. */
export function textOf(value: unknown): string | undefined {
  const text = value instanceof Date ? value.toISOString() : String(value ?? '').trim();
  return /^(|~|null)$/i.test(text) ? undefined : text;
}

export function flagOf(value: unknown): boolean | undefined {
  const text = textOf(value) ?? '';
  if (/^(true|yes|on|[ty1])$/i.test(text)) return true;
  return /^(false|no|off|[fn0])$/i.test(text) ? false : undefined;
}

function readFlag(fields: Fields, name: string): boolean | undefined {
  const flag = flagOf(fields[name]);
  if (flag === undefined && textOf(fields[name])) throw new Error(`its \`${name}\` must be true or false`);
  return flag;
}

const hidingFlags = ['draft', 'unlisted', 'hidden', 'headless'];

/** The fields that `isMarked` reads. */
export const markFields = [...hidingFlags, 'publish', 'published', 'private', 'status', 'build', '_build'];

/** Whether front matter marks a page as withheld, in the words of any of the tools. It throws for a mark that is unclear. */
export function isMarked(fields: Fields): boolean {
  const { render } = withLowerCaseKeys(fields.build ?? fields._build);
  // `published` is a flag to Jekyll and a date to Hugo.
  const isDated = flagOf(fields.published) === undefined && !Number.isNaN(Date.parse(textOf(fields.published) ?? ''));
  const signs = [
    ...hidingFlags.map((name) => readFlag(fields, name) === true),
    readFlag(fields, 'publish') === false,
    !isDated && readFlag(fields, 'published') === false,
    flagOf(fields.private) === true,
    /^(draft|hidden)$/i.test(textOf(fields.status) ?? ''),
    /^(never|link)$/i.test(textOf(render) ?? '') || flagOf(render) === false,
  ];
  return signs.includes(true);
}

const ruleLine = /^[ \t]*(?:[-+]{2,}|[–—]).*$/m;
const markLine =
  /^[^\S\n]*["']?(?:(?:draft|unlisted|hidden|headless)\W+(?:true|yes|on)|publish(?:ed)?\W+(?:false|no|off))\W*$/im;

/** Whether a text opens with a mark in something that was meant as front matter, but is not in its place or form. */
export function hasStrayMark(text: string): boolean {
  const opening = text.slice(0, 8000).replace(/^\s*(?:`{3,}|~{3,}).*\n/, '');
  const [before = '', block = ''] = opening.split(ruleLine, 2);
  return before.trim() === '' && markLine.test(block);
}
