import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { messageOf, StartupError } from '../../core/basics/startup-error.ts';
import { writeSuccessor } from '../basics/file-owner.ts';
import { readTextFile } from './text-file.ts';

function textIfAny(path: string): string | undefined {
  return existsSync(path) ? readTextFile(path) : undefined;
}

/** Follows a symbolic link whose target is yet to be made, and leaves no half of a file. */
function createFile(path: string, text: string): void {
  try {
    writeFileSync(path, text, { mode: 0o644, flush: true });
  } catch (error) {
    if (existsSync(path)) rmSync(realpathSync(path));
    throw error;
  }
}

/** Changes a file's text and nothing else: its owner, its permissions and every link to it stay. */
function replaceText(path: string, text: string): void {
  const target = realpathSync(path);
  accessSync(target, constants.W_OK);
  const original = statSync(target);
  const draft = `${target}.${randomUUID()}.tmp`;
  try {
    // A rename is all or nothing, so a full disk cannot leave half a file.
    writeSuccessor(draft, text, original);
    if (original.nlink > 1) writeFileSync(target, text);
    else renameSync(draft, target);
  } catch (error) {
    // Only root may give a file away, so another user's file is written in place, as one with hard links is.
    if (Object(error).code !== 'EPERM') throw error;
    writeFileSync(target, text);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A file that is written only if it still holds what it held when the command looked. */
export class Destination {
  readonly text: string | undefined;

  constructor(readonly path: string) {
    this.text = textIfAny(path);
  }

  write(text: string): void {
    const { path } = this;
    if (textIfAny(path) !== this.text) {
      throw new StartupError(`${path} was changed while the command ran, so it was left as it is. Run it again.`);
    }
    try {
      if (this.text === undefined) createFile(path, text);
      else replaceText(path, text);
    } catch (error) {
      throw new StartupError(`Cannot write ${path}: ${messageOf(error)}`);
    }
  }
}
