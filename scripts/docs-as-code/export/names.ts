import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { inside } from '../folder/files.ts';
import { folded, stemOf } from '../folder/targets.ts';

// Windows keeps the first for devices. To the reader, the others stand for a folder or a table of contents.
const reserved = /^(con|prn|aux|nul|(com|lpt)\p{N}|index|readme|summary)$/u;
const mostBytes = 60;

/** A title as a name that is plain on every file system. */
export function safeName(title: string): string {
  const words = folded(title.slice(0, 200)).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['untitled'];
  const letters = [...words.join('-')];
  while (Buffer.byteLength(letters.join('')) > mostBytes) letters.pop();
  const name = letters.join('').replace(/-$/, '');
  return reserved.test(name) ? `${name}-page` : name;
}

// Upper case joins letters that lower case keeps apart, such as `ß` and `ss`, as some file systems do.
const keyOf = (path: string): string => folded(stemOf(path)).toUpperCase();

/**
 * Gives the function that names a title's file or folder, without an extension. The name is like none that is on the
 * disk, is `reserved`, or was given before.
 */
export function namer(root: string, reserved: string[]): (folder: string, title: string) => string {
  const taken = new Set(reserved.map(keyOf));
  const listed = new Set<string>();
  const counts = new Map<string, number>();
  return (folder, title) => {
    if (!listed.has(folder)) {
      const full = folder === '.' ? root : inside(root, folder);
      for (const name of existsSync(full) ? readdirSync(full) : []) taken.add(keyOf(posix.join(folder, name)));
      listed.add(folder);
    }
    const plain = posix.join(folder, safeName(title));
    let [path, count] = [plain, counts.get(plain) ?? 1];
    while (taken.has(keyOf(path))) path = `${plain}-${++count}`;
    counts.set(plain, count);
    taken.add(keyOf(path));
    return path;
  };
}
