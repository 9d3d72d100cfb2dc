import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Dialect } from '../markdown/comments.ts';
import { flagOf } from '../markdown/drafts.ts';
import { plainSite } from './plain.ts';
import { codeDoubt } from './settings.ts';
import { mayHide, type Site } from './site.ts';

/** A tool whose settings are not evaluated. */
export interface OtherTool extends Partial<Dialect> {
  /** Matches the config settings that can hide a page. */
  hidingSettings: RegExp;
  /** A file of patterns that hide pages. */
  ignoreFile?: string;
}

/** If the config names a way to hide pages, every page is in doubt. */
export function openOtherTool(
  root: string,
  file: string,
  { hidingSettings, ignoreFile, ...conventions }: OtherTool,
): Site {
  const patterns = ignoreFile && join(root, ignoreFile);
  const plain = plainSite(root);
  return {
    ...plain,
    ...conventions,
    isCatchAll: true,
    doubt: patterns && existsSync(patterns) ? mayHide(patterns, 'a pattern') : codeDoubt(file, hidingSettings),
    withholds: (page, fields) => flagOf(fields.permalink) === false || plain.withholds(page, fields),
  };
}
