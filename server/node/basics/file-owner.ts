import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  openSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';

function giveOwner(descriptor: number, { uid, gid, mode }: Stats): void {
  const present = fstatSync(descriptor);
  if (present.uid === uid && present.gid === gid) return;
  try {
    fchownSync(descriptor, uid, gid);
  } catch (error) {
    // `chown USER` leaves a file in a group that its owner may not give. That is no loss if the group has no rights of its own.
    const [groupRights, othersRights] = [(mode >> 3) & 0o7, mode & 0o7];
    if (present.uid !== uid || groupRights !== othersRights) throw error;
  }
}

/**
 * Writes a new file that will take the place of `original`, with the same owner, group and permissions, so that whoever
 * could use that file can use this one. It fails with EPERM if this user may not give a file that owner or group.
 */
export function writeSuccessor(path: string, text: string, original: Stats): void {
  const descriptor = openSync(path, 'wx', 0o600);
  try {
    giveOwner(descriptor, original);
    fchmodSync(descriptor, original.mode & 0o777);
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}
