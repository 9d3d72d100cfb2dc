import { appendFileSync } from 'node:fs';
import type { BrainfishClient } from '../../../sdk/index.ts';
import { inside, replaceInside, textInside } from '../folder/files.ts';
import { groupBy } from '../folder/pages.ts';
import { hasSameStamp } from '../sync/compare.ts';
import {
  byIndex,
  fetchInto,
  findChildren,
  forEachRequest,
  listed,
  type OnProgress,
  type Remote,
  type Seen,
} from '../sync/remote.ts';

const unfinishedName = '.brainkit-export.jsonl';

/** A line that a crash has damaged gives nothing, so its document is fetched again. */
function documentOn(line: string): Seen[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}

/** Reads whole collections. What it fetches is kept on disk until `finish`, so that a run that stops has not wasted it. */
export class Downloader {
  fetched = 0;
  readonly #earlier: Remote;
  #hasOwnFile = false;

  constructor(
    readonly root: string,
    readonly client: BrainfishClient,
    earlier: Seen[],
    readonly onProgress?: OnProgress,
  ) {
    const documents = [...earlier, ...(this.#unfinished()?.split('\n').flatMap(documentOn) ?? [])];
    this.#earlier = new Map(documents.map((document) => [document.id, document]));
  }

  /** Every document with its text and its parent. Each of `knownIds` that the list lacks is asked for, to be sure. */
  async collection(collectionId: string, knownIds: string[]): Promise<Remote> {
    const { client, onProgress } = this;
    const remote = await listed(client, collectionId);
    // The vendor promises neither that its list has templates, nor that a document says whether it is one.
    const templates = await listed(client, collectionId, true);
    for (const [id, row] of templates) remote.set(id, { template: true, ...row });
    const stale = knownIds.filter((id) => !remote.has(id));
    for (const [id, row] of remote) {
      const earlier = this.#earlier.get(id);
      const isOrphan = earlier?.parentDocumentId && !remote.has(earlier.parentDocumentId);
      if (earlier && !isOrphan && hasSameStamp(earlier, row)) remote.set(id, { ...earlier, ...row });
      else stale.push(id);
    }
    await forEachRequest(stale, 'fetch', onProgress, async (id) => {
      await fetchInto(remote, client, collectionId, id);
      if (remote.has(id)) this.#keep(remote.get(id));
    });
    const unplaced = [...remote.values()].filter(({ parentDocumentId }) => parentDocumentId === undefined);
    await forEachRequest(unplaced.length > 0 ? [...remote.keys()] : [], 'look for children', onProgress, (id) =>
      findChildren(remote, client, collectionId, id),
    );
    for (const document of unplaced) document.parentDocumentId ??= null;
    return remote;
  }

  finish(): void {
    replaceInside(this.root, unfinishedName, this.#unfinished(), undefined);
  }

  #unfinished(): string | undefined {
    return textInside(this.root, unfinishedName);
  }

  #keep(document: Seen | undefined): void {
    if (!this.#hasOwnFile) {
      const text = this.#unfinished();
      replaceInside(this.root, unfinishedName, text, text?.slice(0, text.lastIndexOf('\n') + 1) ?? '');
      this.#hasOwnFile = true;
    }
    appendFileSync(inside(this.root, unfinishedName), `${JSON.stringify(document)}\n`);
    this.fetched++;
  }
}

export interface Branch {
  document: Seen;
  children: Branch[];
}

/** The documents as a tree, in order. One whose parent cannot be reached from the top goes there itself. */
export function treeOf(remote: Remote): Branch[] {
  const documents = [...remote.values()].sort(byIndex);
  const children = groupBy(documents, ({ parentDocumentId }) =>
    remote.has(parentDocumentId ?? '') ? parentDocumentId : null,
  );
  const placed = new Set<Seen>();
  const branchesOf = (siblings: Seen[] = []): Branch[] =>
    siblings.flatMap((document) =>
      placed.has(document) || !placed.add(document)
        ? []
        : { document, children: branchesOf(children.get(document.id)) },
    );
  return [...branchesOf(children.get(null)), ...branchesOf(documents)];
}
