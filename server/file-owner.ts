import { closeSync, fchmodSync, fchownSync, fstatSync, fsyncSync, openSync, type Stats, writeFileSync } from 'node:fs';

/**
 * Writes a new file that will take the place of `original`, with the same owner, group and permissions, so that whoever
 * could use that file can use this one. It fails with EPERM if this user may not give a file that owner or group.
 */
export function writeSuccessor(path: string, text: string, original: Stats): void {
  const descriptor = openSync(path, 'wx', 0o600);
  try {
    const { uid, gid } = fstatSync(descriptor);
    if (uid !== original.uid || gid !== original.gid) fchownSync(descriptor, original.uid, original.gid);
    fchmodSync(descriptor, original.mode & 0o777);
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
