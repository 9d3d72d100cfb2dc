import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, StartupError, UnreadableFile } from '../../../server/core/basics/startup-error.ts';

function isSymbolicLink(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
  } catch (error) {
    throw new UnreadableFile(path, messageOf(error));
  }
}

/** The full path of something in a folder. It throws if the way there leaves the folder or meets a symbolic link. */
export function inside(root: string, path: string): string {
  let full = root;
  for (const name of path.split('/')) {
    if (/^\.{0,2}$|\0/.test(name) || (process.platform === 'win32' && /[\\:]/.test(name))) {
      throw new StartupError(`${path} is not a path inside ${root}.`);
    }
    full = join(full, name);
    if (isSymbolicLink(full)) {
      throw new StartupError(`${full} is a symbolic link, and nothing is written through one.`);
    }
  }
  return full;
}

/** A file's text, with no byte order mark and with LF line ends, whatever git's settings made of it. */
export function textInside(root: string, path: string): string | undefined {
  const file = inside(root, path);
  try {
    return new TextDecoder().decode(readFileSync(file)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (Object(error).code === 'ENOENT') return undefined;
    throw new UnreadableFile(file, messageOf(error));
  }
}

/** Writes a whole file, or removes it if there is no `text`, provided that it still holds what was `seen`. */
export function replaceInside(root: string, path: string, seen: string | undefined, text: string | undefined): void {
  const file = inside(root, path);
  if (textInside(root, path) !== seen) throw changedMeanwhile(file);
  const draft = join(dirname(file), `.${randomUUID()}.tmp`);
  try {
    if (text === undefined) return void rmSync(file, { force: true });
    mkdirSync(dirname(file), { recursive: true });
    // A rename is all or nothing, and does not reach the other names of a file with hard links.
    writeFileSync(draft, text, { flag: 'wx', flush: true, mode: lstatSync(file, { throwIfNoEntry: false })?.mode });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new StartupError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}

export function changedMeanwhile(file: string): StartupError {
  return new StartupError(`${file} was changed while the command ran, so it was left as it is. Run it again.`);
}
