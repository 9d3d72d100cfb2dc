import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isOutOfDate, timeUntil, usualDateFields } from '../markdown/dates.ts';
import { CannotTell, flagOf, isMarked, textOf } from '../markdown/drafts.ts';
import { type Fields, withLowerCaseKeys } from '../markdown/front-matter.ts';
import { asPost } from './posts.ts';
import { listOf, readFields } from './settings.ts';
import { cached, mayHide, type Site, siteAt } from './site.ts';

function isHeld(fields: Fields): boolean {
  // With no tool to refuse it, a `date` may be only a label, in any form.
  const isLabel = Number.isNaN(timeUntil(textOf(fields.date) ?? ''));
  return isMarked(fields) || isOutOfDate(isLabel ? { ...fields, date: undefined } : fields, usualDateFields);
}

/** Files with no sign of their tool, such as a Notion export, or a site's pages without its config. */
export function plainSite(root: string): Site {
  const fieldsIn = cached(async (file): Promise<Fields> => (existsSync(file) ? readFields(file) : {}));

  async function withholds(file: string, own: Fields): Promise<boolean> {
    const post = asPost(file);
    let fields: Fields = { ...(post && { date: post.date }), ...own };
    let doubt: string | undefined;
    for (let folder = dirname(file); folder !== root && folder !== dirname(folder); folder = dirname(folder)) {
      const bundle = await fieldsIn(join(folder, 'index.md')).catch((): Fields => ({}));
      if (flagOf(bundle.headless)) return true;
      const section = join(folder, '_index.md');
      for (const entry of listOf((await fieldsIn(section)).cascade).map(withLowerCaseKeys)) {
        // A target is a path from the site's root, which is not known.
        if (!(entry.target ?? entry._target)) fields = { ...entry, ...fields };
        else if (isHeld({ ...entry, ...fields })) doubt ??= mayHide(section, "a cascade's `target`");
      }
    }
    if (isHeld(fields)) return true;
    if (doubt) throw new CannotTell(doubt);
    return false;
  }

  return {
    ...siteAt(root),
    skips: (path) => /^_(?!index(\.|$)|posts$|drafts$)/i.test(basename(path)),
    withholds,
    titleFromName: (name, file) => asPost(file)?.title ?? name,
  };
}
