import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { Lexer, type Token } from 'marked';
import { readTextFile } from '../../files/text-file.ts';
import { withoutComments } from '../markdown/comments.ts';
import { CannotTell, flagOf } from '../markdown/drafts.ts';
import { type Fields, withLowerCaseKeys } from '../markdown/front-matter.ts';
import { readFields, readSettings, textsOf } from './settings.ts';
import { cached, mayHide, type Site, siteAt } from './site.ts';

/** Each page that a contents file links to, with the pages that it is listed under. */
async function readContents(summary: string): Promise<Map<string, string[]>> {
  const contents = new Map<string, string[]>();
  const visit = (tokens: Token[], outer: string[]): void => {
    let above = outer;
    const inline = (token: Token): void => {
      if (token.type === 'list') for (const item of token.items) visit(item.tokens, above);
      else if (token.type === 'link') {
        const page = join(dirname(summary), decodePercents(token.href.replace(/#.*/, ''))).normalize('NFC');
        contents.set(page, outer);
        if (tokens !== all) above = [...outer, page];
      } else if ('tokens' in token) token.tokens?.forEach(inline);
    };
    tokens.forEach(inline);
  };
  const all = Lexer.lex(await withoutComments(readTextFile(summary)));
  visit(all, []);
  return contents;
}

/** Apart from its headings and rules, a contents file has a link on nearly every line. */
async function isMostlyProse(summary: string): Promise<boolean> {
  const lines = (await withoutComments(readTextFile(summary))).match(/^(?!#).*\p{L}.*/gmu) ?? [];
  return lines.filter((line) => line.includes('](')).length * 2 < lines.length;
}

/** GitBook and mdBook publish the pages that `SUMMARY.md` lists. `sign` is that file, or GitBook's config. */
export async function openGitBook(root: string, sign: string): Promise<Site | undefined> {
  const isBare = basename(sign) === 'SUMMARY.md';
  const settings = /\.(ya?ml|json)$/.test(sign) ? await readSettings(sign) : {};
  const content = resolve(root, `./${textsOf(settings, 'root', sign)[0] ?? ''}`);
  const fileFor = (name: string, usual: string): string =>
    join(content, textsOf(withLowerCaseKeys(settings.structure), name, sign)[0] ?? usual);
  const [summary, readme] = [fileFor('summary', 'SUMMARY.md'), fileFor('readme', 'README.md')];
  const contents = existsSync(summary) ? await readContents(summary) : undefined;
  // A file of that name may be the summary of anything.
  const listsPages = [...(contents?.keys() ?? [])].some((page) => /\.md$/i.test(page) && existsSync(page));
  if (isBare && (!listsPages || (await isMostlyProse(summary)))) return undefined;
  const fieldsIn = cached(
    async (page): Promise<Fields> => (/\.md$/i.test(page) && existsSync(page) ? readFields(page) : {}),
  );
  const ignoreFile = join(content, '.bookignore');

  async function withholds(page: string, own: Fields): Promise<boolean> {
    const above = contents && page !== readme ? contents.get(page.normalize('NFC')) : [];
    // With no config, the file may only look like a book's contents, so the user must be told.
    if (!above && isBare) throw new CannotTell(`${summary} does not list them`);
    if (!above) return true;
    const chain = [own, ...(await Promise.all(above.map(fieldsIn)))];
    if (chain.some(({ hidden }) => flagOf(hidden))) return true;
    if (chain.some((fields) => fields.if))
      throw new CannotTell('GitBook shows a page with an `if` only to some readers');
    return false;
  }

  return {
    ...siteAt(root),
    contentFolders: [content],
    doubt: existsSync(ignoreFile) ? mayHide(ignoreFile, 'a pattern') : undefined,
    excludes: (path) => path === summary,
    withholds,
    indexNames: () => ['readme'],
  };
}
