import { readFileSync, statSync } from 'node:fs';
import { messageOf, UnreadableFile } from '../../core/basics/startup-error.ts';

export const largestMegabytes = 20;

/** A UTF-8 file's text, with no byte order mark and with LF line ends. */
export function readTextFile(path: string): string {
  try {
    if (statSync(path).size > largestMegabytes * 2 ** 20) throw new Error(`it is larger than ${largestMegabytes} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw new UnreadableFile(path, messageOf(error));
  }
}
