import { parse, sep } from 'node:path';
import { capitalize } from './site.ts';

/** Jekyll names a post `_posts/2024-01-31-two-words.md`. */
export function asPost(file: string): { date: string; title: string } | undefined {
  const { dir, name } = parse(file);
  const [, date, slug] = (dir.split(sep).includes('_posts') && /^(\d{4}-\d\d?-\d\d?)-(.+)/.exec(name)) || [];
  return date && slug ? { date, title: slug.split('-').map(capitalize).join(' ') } : undefined;
}
