import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../../core/basics/startup-error.ts';
import type { Article } from '../../../core/seed-source.ts';
import { CannotTell, isMarked } from '../markdown/drafts.ts';
import type { Fields } from '../markdown/front-matter.ts';
import type { Sites } from '../sites/find.ts';
import { namesFrom, type Site } from '../sites/site.ts';

export interface Decider {
  site: Site;
  /** The path by which the site knows the page. */
  file: string;
}

/** The sites that have a say on a file. A link, or a path in the wrong letter case, must not lead around any of them. */
export async function decidersOf(file: string, sites: Sites): Promise<[Decider, ...Decider[]]> {
  const real = realpathSync.native(file);
  const [first, ...rest] = await sites.of(file);
  const asGiven: [Decider, ...Decider[]] = [{ site: first, file }, ...rest.map((site) => ({ site, file }))];
  if (real === file) return asGiven;
  const atTarget = (await sites.of(real)).map((site) => ({ site, file: real }));
  const [nearest, ...others] = atTarget;
  if (first === sites.plain && nearest) return [nearest, ...others, ...(nearest.site === first ? asGiven : [])];
  return [...asGiven, ...atTarget.filter(({ site }) => site !== sites.plain)];
}

/** A page is published only if each of its sites would publish it. A sure reason to withhold it outweighs a doubt. */
export async function verdictOn(
  fields: Fields,
  deciders: Decider[],
  ownDoubt: string | undefined,
): Promise<Pick<Article, 'isDraft' | 'doubt'>> {
  let doubt = ownDoubt;
  for (const { site, file } of deciders) {
    try {
      const isInDrafts = namesFrom(site.root, dirname(file)).some((name) => name.toLowerCase() === '_drafts');
      if (isInDrafts || site.excludes(file, false) || isMarked(fields) || (await site.withholds(file, fields))) {
        return { isDraft: true };
      }
      doubt ??= site.doubt;
    } catch (error) {
      if (!(error instanceof CannotTell) && !site.forgivesFrontMatter) throw error;
      doubt ??= error instanceof CannotTell ? error.message : `${file}: ${messageOf(error)}`;
    }
  }
  return doubt ? { isDraft: true, doubt } : { isDraft: false };
}
