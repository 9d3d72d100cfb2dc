import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apis } from '../../apis/index.ts';
import { addValues, newKey, valuesAt } from '../../test/support/rotation.ts';
import { scratchFolder, serveFolder } from '../../test/support/servers.ts';
import { Destination } from '../files/destination.ts';
import { KeyFile } from './keys/key-file.ts';
import { rotateKey } from './keys/rotation.ts';

const isRoot = process.getuid?.() === 0;
const otherUser = { uid: 12_345, gid: 23_456 };
const textOf = (path: string) => fs.readFileSync(path, 'utf8');
const modeOf = (path: string) => fs.statSync(path).mode & 0o777;
const rotate = (path: string, keys = {}) =>
  rotateKey({ kind: 'folder', path }, { current: undefined, next: undefined, ...keys }, apis);

async function filledStore() {
  const folder = scratchFolder();
  const server = await serveFolder(folder);
  await addValues(server.url);
  const values = await valuesAt(server.url);
  await server.close();
  return { folder, values, keyPath: join(folder, 'key') };
}

function scratchFile() {
  const path = join(scratchFolder(), 'agent.yaml');
  fs.writeFileSync(path, 'old');
  return path;
}

test.runIf(isRoot)("root's rotation leaves every file of a store with its owner", async () => {
  const { folder, keyPath } = await filledStore();
  const paths = () => fs.readdirSync(folder).map((name) => join(folder, name));
  for (const path of [folder, ...paths()]) fs.chownSync(path, otherUser.uid, otherUser.gid);
  await rotate(folder, { next: newKey });
  expect(textOf(keyPath).trim()).toBe(newKey);
  for (const path of paths()) expect(fs.statSync(path), path).toMatchObject(otherUser);
});

/** Runs one synchronous step with another user's rights. */
function asOtherUser(step: () => void) {
  const groups = process.getgroups();
  process.setgroups([]);
  process.setegid(otherUser.gid);
  process.seteuid(otherUser.uid);
  try {
    step();
  } finally {
    process.seteuid(0);
    process.setegid(0);
    process.setgroups(groups);
  }
}

test.runIf(isRoot)("an owner replaces a key in root's group, unless that group may read it", () => {
  const folder = scratchFolder();
  const keyFile = new KeyFile(folder);
  fs.writeFileSync(keyFile.path, 'old', { mode: 0o640 });
  for (const path of [folder, keyFile.path]) fs.chownSync(path, otherUser.uid, 0);
  expect(() => asOtherUser(() => keyFile.stage(newKey))).toThrow(/^Nothing was changed, .* Run it as root/);
  expect(fs.readdirSync(folder)).toEqual(['key']);

  fs.chmodSync(keyFile.path, 0o600);
  asOtherUser(() => keyFile.stage(newKey));
  expect(textOf(join(folder, 'key.new')).trim()).toBe(newKey);
});

test('a rotated key keeps the permissions that let a group read it', async () => {
  const { folder, keyPath } = await filledStore();
  fs.chmodSync(keyPath, 0o640);
  await rotate(folder);
  expect(modeOf(keyPath)).toBe(0o640);
});

test('a key that is a symbolic link is not rotated, and the way that the error names works', async () => {
  const { folder, values, keyPath } = await filledStore();
  const target = join(scratchFolder(), 'kept-apart');
  fs.renameSync(keyPath, target);
  fs.symlinkSync(target, keyPath);
  const current = textOf(target).trim();
  await expect(rotate(folder)).rejects.toThrow(/^Nothing was changed, because .*key is a symbolic link/);
  const unchanged = await serveFolder(folder);
  expect([fs.readlinkSync(keyPath), await valuesAt(unchanged.url)]).toEqual([target, values]);
  await unchanged.close();

  await rotate(folder, { current, next: newKey });
  fs.writeFileSync(target, newKey);
  expect(await valuesAt((await serveFolder(folder)).url)).toBe(values);
});

test('a new store does not replace a link to a key that is missing', async () => {
  const folder = scratchFolder();
  fs.symlinkSync(join(folder, 'not-mounted', 'key'), join(folder, 'key'));
  await expect(serveFolder(folder)).rejects.toThrow('is a symbolic link');
  expect(fs.lstatSync(join(folder, 'key')).isSymbolicLink()).toBe(true);
});

test('a data folder that was made empty beforehand is also kept out of git', async () => {
  expect(textOf(join((await filledStore()).folder, '.gitignore'))).toBe('*\n');
});

test.runIf(isRoot)("a command's file keeps its owner when root writes it", () => {
  const path = scratchFile();
  fs.chownSync(path, otherUser.uid, otherUser.gid);
  new Destination(path).write('new');
  expect([textOf(path), fs.statSync(path)]).toMatchObject(['new', otherUser]);
});

test("a command's file keeps permissions that the umask would take", () => {
  const path = scratchFile();
  fs.chmodSync(path, 0o666);
  new Destination(path).write('new');
  expect([textOf(path), modeOf(path)]).toEqual(['new', 0o666]);
});

test.each([
  ['a symbolic link', fs.symlinkSync],
  ['a hard link', fs.linkSync],
  [
    'a link to a file that is yet to be made',
    (path: string, link: string) => [fs.symlinkSync(path, link), fs.rmSync(path)],
  ],
])('a command writes through %s', (_, makeLink) => {
  const path = scratchFile();
  makeLink(path, `${path}.link`);
  new Destination(`${path}.link`).write('new');
  expect([textOf(path), textOf(`${path}.link`)]).toEqual(['new', 'new']);
  expect(fs.readdirSync(join(path, '..'))).toHaveLength(2);
});
