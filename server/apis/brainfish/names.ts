import { codeFrom, type Sha256 } from '../../core/basics/ids.ts';

const urlIdAlphabet = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Cuts text to a length without splitting a character in two. */
export function truncate(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

/** Lower case, without the accents of Latin, Greek and Cyrillic letters. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

/** What a name sorts by. It is short enough for any database's index. */
export function sortKey(name: string): string {
  return truncate(fold(truncate(name, 200)), 200);
}

export function urlIdFor(sha256: Sha256, id: string): string {
  return codeFrom(sha256, id, 10, urlIdAlphabet);
}

/** The title's words, in any script. Latin letters lose their accents. Elsewhere a mark can make another letter. */
export function slugFor(title: string, urlId: string): string {
  const plain = truncate(title, 80)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[\p{Script=Latin}\d])\p{M}+|['’]|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC');
  const words = truncate(plain, 100).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['untitled'];
  return [...words, urlId].join('-');
}

/** Which column a UUID, a `urlId` or a slug is looked up in. Only a slug's end counts, so it outlives a rename. */
export function lookUp(key: string): ['id' | 'url_id', '=', string] {
  if (/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(key)) return ['id', '=', key.toLowerCase()];
  return ['url_id', '=', /(?:^|-)([0-9A-Za-z]{10})$/.exec(key)?.[1] ?? ''];
}

/** A position as text that sorts as the number does. */
export function indexText(position: number): string {
  return String(position).padStart(8, '0');
}
