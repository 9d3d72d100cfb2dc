import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CannotTell, flagOf } from '../markdown/drafts.ts';
import type { Fields } from '../markdown/front-matter.ts';
import { readSettings, textsOf } from './settings.ts';
import { isWithin, type Site, siteAt } from './site.ts';

export function openObsidian(root: string, settingsFolder: string): Site {
  const file = join(settingsFolder, 'publish.json');
  let settings: Promise<Fields> | undefined;

  /** Obsidian Publish has lists of folders, and a note's own `publish` overrides both. */
  async function withholds(note: string, fields: Fields): Promise<boolean> {
    if (flagOf(fields.publish)) return false;
    settings ??= existsSync(file) ? readSettings(file) : Promise.resolve({});
    const lists = await settings;
    const [excluded = [], included = []] = ['excluded', 'included'].map((name) => textsOf(lists, name, file));
    const isIn = (folders: string[]): boolean => folders.some((folder) => isWithin(resolve(root, folder), note));
    if (isIn(excluded)) return true;
    if (included.length > 0 && !isIn(included)) {
      throw new CannotTell(`a note outside the \`included\` folders of ${file} is published only by hand`);
    }
    return false;
  }

  return {
    ...siteAt(root),
    isCatchAll: true,
    withholds,
    titlesByHeading: false,
    forgivesFrontMatter: true,
    hasPercentComments: true,
  };
}
