import { closeSync, fdatasyncSync, openSync, statSync, writeSync } from 'node:fs';
import { messageOf, StartupError, UnreadableFile } from '../../../server/core/basics/startup-error.ts';
import { firstError } from '../../../server/core/first-error.ts';
import { fieldName } from '../../../server/core/schema-issues.ts';
import { changedMeanwhile, inside, replaceInside, textInside } from '../folder/files.ts';

export const lockName = 'brainkit.lock.json';

/** What a write asks a document to be. */
export interface State {
  title: string;
  parentId: string | null;
  published: boolean;
  /** The digest of the text that was sent. */
  sent: string;
}

/** A document as it was last seen. */
export interface Known extends State {
  id: string;
  url: string;
  revision?: number;
  updatedAt?: string;
  /** The digest of the title and the text as the server gave them back, which may be tidier than what was sent. */
  stored: string;
}

/** A write that may or may not have arrived. It has a `gist` if it carried text. */
export type Intent = State & { gist?: string };

export interface Entry {
  /** The digest of the page's text, which finds the page again after a rename. */
  source: string;
  /** Missing until the document is known to exist. */
  document?: Known;
  pending?: Intent | 'delete';
  /** The digest of the file as `export` wrote it, until another version is published. */
  exported?: string;
}

/** By the path of each file. */
export type Entries = Map<string, Entry>;

export interface Target {
  url: string;
  collectionId: string;
}

const text = { type: 'string' };
const record = (required: object, optional = {}): object => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});
const state = { title: text, parentId: { type: ['string', 'null'] }, published: { type: 'boolean' }, sent: text };
const entry = record(
  { source: text },
  {
    document: record({ ...state, id: { ...text, pattern: '^[\\w-]+$' }, url: text, stored: text }),
    pending: { anyOf: [record(state), { const: 'delete' }] },
  },
);
const files = { type: 'object', additionalProperties: { ...entry, type: ['object', 'null'] } };
const schema = record({ format: { const: 1 }, url: text, collectionId: text, files });

const ending = '\n  }\n}\n';

function parse(file: string, saved: string): Target & { files: Record<string, Entry | null> } {
  // A note that was cut short is dropped: its write was never sent, or still has the note before it.
  for (const attempt of [saved, saved.replace(/\n,[^\n]*(\n[\s}]*)?$/, ending)]) {
    try {
      const data = JSON.parse(attempt);
      const error = firstError(schema, data);
      if (error) throw new UnreadableFile(file, `${fieldName(error.path) || 'it'} ${error.problem}`);
      return data;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  throw new UnreadableFile(
    file,
    /^<{7}/m.test(saved) ? 'it has a merge conflict. Keep the side that was published last' : 'it is not valid JSON',
  );
}

function stampOf(file: string): string {
  const { ino, size, mtimeMs } = statSync(file, { throwIfNoEntry: false }) ?? {};
  return `${ino} ${size} ${mtimeMs}`;
}

/** The file that ties a folder's pages to their documents. */
export class LockFile {
  /** What the file is for, unless it is yet to be written. */
  readonly savedTarget: Target | undefined;
  entries: Entries = new Map();
  #text: string | undefined;
  #notes = '';
  /** Identifies the file as this process last left it. */
  #stamp: string | undefined;

  constructor(readonly root: string) {
    this.#text = textInside(root, lockName);
    if (this.#text === undefined) return;
    const { url, collectionId, files } = parse(inside(root, lockName), this.#text);
    this.savedTarget = { url, collectionId };
    for (const [path, entry] of Object.entries(files)) if (entry) this.entries.set(path, entry);
    const ids = [...this.entries.values()].flatMap(({ document }) => document?.id ?? []);
    if (new Set(ids).size < ids.length)
      throw new UnreadableFile(inside(root, lockName), 'it ties two files to one document');
  }

  /** Refuses a lock file of another host or collection. */
  check({ url, collectionId }: Target): void {
    const saved = this.savedTarget;
    if (!saved || (saved.url === url && saved.collectionId === collectionId)) return;
    const owner = saved.url === url ? `another collection, ${saved.collectionId}` : `another host, ${saved.url}`;
    throw new StartupError(
      `${inside(this.root, lockName)} belongs to ${owner}. Use another folder, or a copy without it.`,
    );
  }

  /** Writes the whole file, with a line for each page, unless it would not change. */
  save(target: Target): void {
    const text = this.#whole(target);
    if (text !== this.#seen()) this.#replace(text);
  }

  /**
   * Saves one entry at once. To write the whole file each time would take quadratic time, so the entry goes at its end,
   * where JSON lets it override an earlier one of the same name.
   */
  note(target: Target, path: string, entry: Entry | undefined): void {
    const wasEmpty = this.entries.size === 0;
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);
    // Only a file that this process made is changed in place.
    if (wasEmpty || !this.#stamp) this.#replace(this.#whole(target));
    else this.#append(`\n,   ${this.#line(path)}`);
  }

  #line(path: string): string {
    return `${JSON.stringify(path)}: ${JSON.stringify(this.entries.get(path) ?? null)}`;
  }

  #whole({ url, collectionId }: Target): string {
    const head = JSON.stringify({ format: 1, url, collectionId }, null, 2).slice(0, -2);
    const lines = [...this.entries.keys()].sort().map((path) => `\n    ${this.#line(path)}`);
    return `${head},\n  "files": {${lines.join(',')}${ending}`;
  }

  #seen(): string | undefined {
    return this.#notes ? this.#text?.slice(0, -ending.length) + this.#notes + ending : this.#text;
  }

  #replace(text: string): void {
    replaceInside(this.root, lockName, this.#seen(), text);
    [this.#text, this.#notes, this.#stamp] = [text, '', stampOf(inside(this.root, lockName))];
  }

  #append(note: string): void {
    const file = inside(this.root, lockName);
    if (stampOf(file) !== this.#stamp) throw changedMeanwhile(file);
    let descriptor: number | undefined;
    try {
      descriptor = openSync(file, 'r+');
      const bytes = Buffer.from(note + ending);
      const written = writeSync(descriptor, bytes, 0, bytes.length, statSync(file).size - ending.length);
      if (written < bytes.length) throw new Error('the disk is full');
      fdatasyncSync(descriptor);
    } catch (error) {
      throw new StartupError(`Cannot write ${file}: ${messageOf(error)}`);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
    [this.#notes, this.#stamp] = [this.#notes + note, stampOf(file)];
  }
}
