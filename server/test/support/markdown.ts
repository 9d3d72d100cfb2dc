import { dirname, join } from 'node:path';
import { readArticle, readFolder } from '../../node/seed/pages/articles.ts';
import { sandbox } from './sandbox.ts';
import { inCollection, seedOf } from './seeds.ts';

export const under = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** Each document as the titles from its root down, sorted. */
export async function outlineOf(seed: string) {
  const { brainfish } = await sandbox({ seed });
  const { data } = await brainfish.listDocuments({ limit: 100 });
  const lineOf = ({ title, parentDocumentId }) =>
    parentDocumentId ? `${lineOf(data.find(({ id }) => id === parentDocumentId))} > ${title}` : title;
  return data.map((document) => lineOf(document) + (document.publishedAt ? '' : ' (draft)')).sort();
}

export const outline = (files: Record<string, string>, entry = 'folder: site') =>
  outlineOf(seedOf(inCollection(entry), under('site', files)));

export const read = (text: string | Buffer, name = 'a.md', others = {}) =>
  readArticle(join(dirname(seedOf('', { [name]: text, ...others })), name));

/** Writes files, and gives their folder. */
export const folderOf = (files: Record<string, string>) => dirname(seedOf('', files));

/** The paths of a folder's pages, by what the reader makes of each. `reasons` has each doubt once. */
export async function sorted(root: string, folder = '.') {
  const result = { published: [], drafts: [], doubted: [], reasons: [] };
  for await (const { path, isDraft, doubt } of (await readFolder(join(root, folder))).pages) {
    result[isDraft ? (doubt ? 'doubted' : 'drafts') : 'published'].push(path);
    if (doubt && !result.reasons.includes(doubt)) result.reasons.push(doubt);
  }
  for (const list of Object.values(result)) list.sort();
  return result;
}
