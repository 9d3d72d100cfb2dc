import { sleep } from '../../../sdk/core/abort.ts';
import { requestedWaitMs } from '../../../sdk/core/rate-limit.ts';
import { type BrainfishClient, isApiError, RequestError, type WithResponse } from '../../../sdk/index.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { groupBy, linkedText, type Page } from '../folder/pages.ts';
import { changeTo, digest, gistOf, isResultOf, knownFrom, restamped } from '../sync/compare.ts';
import type { Entry, Known, LockFile, State, Target } from '../sync/lock.ts';
import { childrenOf, isLiveIn, type Seen } from '../sync/remote.ts';
import type { Step } from './plan.ts';

// The SDK would wait, and then write over whatever was saved meanwhile. So a retry starts from a new reading.
const atOnce = { retry: false, pacing: false } as const;
const [mostAttempts, longestWaitMs] = [3, 90_000];

/** How long to wait before a change is tried again. Undefined if that cannot help, or the SDK has already tried. */
function retryDelayMs(error: unknown, attempt: number): number | undefined {
  const operation = error instanceof RequestError ? error.operation : '';
  if (attempt >= mostAttempts || !/^(update|move|delete)Document$/.test(operation)) return undefined;
  const isFailure = !isApiError(error) || error.status >= 500;
  if (!isApiError(error, 429) && !(isFailure && operation !== 'deleteDocument')) return undefined;
  const delayMs = (isApiError(error) ? requestedWaitMs(error) : undefined) ?? attempt * 1000;
  return delayMs <= longestWaitMs ? delayMs : undefined;
}

/** Carries out steps. Each write is noted in the lock file before it is sent, and again when its answer has come. */
export class Writer {
  readonly warnings: string[] = [];
  readonly #pages: Map<string, Page>;

  constructor(
    readonly client: BrainfishClient,
    readonly target: Target,
    readonly lock: LockFile,
    pages: Page[],
  ) {
    this.#pages = new Map(pages.map((page) => [page.path, page]));
  }

  /** Tells whether the step still took a write. */
  async take(step: Step): Promise<boolean> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#attempt(step);
      } catch (error) {
        const delayMs = retryDelayMs(error, attempt);
        if (delayMs === undefined) throw error;
        await sleep(delayMs, undefined);
      }
    }
  }

  async #attempt({ action, path }: Step): Promise<boolean> {
    const [page, known] = [this.#pages.get(path), this.#known(path)];
    if (!known) return page !== undefined && this.#create(page);
    if (action === 'delete') return this.#delete(path, known);
    if (action === 'unpublish') return this.#update(path, known, undefined);
    return action === 'move' && page ? this.#move(page, known) : this.#update(path, known, page);
  }

  /**
   * Takes the new stamps that moves gave to documents and their descendants, so that the next run need not fetch each.
   * `since` is the latest `updatedAt` from before the moves.
   */
  async restampBelow(movedPaths: string[], since: number): Promise<void> {
    const children = groupBy(this.lock.entries, ([, { document }]) => document?.parentId);
    const paths = new Set(movedPaths);
    for (const path of paths) for (const [child] of children.get(this.#known(path)?.id) ?? []) paths.add(child);
    const pathOf = new Map([...paths].map((path) => [this.#known(path)?.id, path]));
    const { collectionId } = this.target;
    for await (const row of this.client.listDocuments.all({ collectionId, sort: 'updatedAt', direction: 'DESC' })) {
      if (Date.parse(row.updatedAt) < since) break;
      const path = pathOf.get(row.id);
      const known = this.#known(path);
      if (!path || !known || !changeTo(known, row)) continue;
      const hasSameRevision = row.revision !== undefined && row.revision === known.revision;
      const seen = hasSameRevision ? row : (await this.client.getDocument({ id: row.id })).data;
      if (hasSameRevision || !changeTo(known, seen)) this.#note(path, { document: restamped(known, seen) });
    }
  }

  #known(path: string | undefined): Known | undefined {
    return this.lock.entries.get(path ?? '')?.document;
  }

  #textOf(page: Page): string {
    return linkedText(page, (path) => this.#known(path)?.url);
  }

  #note(path: string, change: Partial<Entry>): void {
    this.lock.note(this.target, path, { source: '', ...this.lock.entries.get(path), pending: undefined, ...change });
  }

  /**
   * A run can take hours, and the API has no conditional write. So each document is read again just before it is changed.
   * It is `done` if an earlier attempt has arrived after all.
   */
  async #readAgain(path: string, known: Known, requestsToCome = 1): Promise<'unchanged' | 'done'> {
    const read = (): Promise<WithResponse<{ data: Seen }>> => this.client.getDocument({ id: known.id }).withResponse();
    let answer = await read();
    // If the write would wait for the rate limit's next minute, the reading must wait with it.
    const mustWait = (): boolean => (answer.rateLimit?.remaining ?? requestsToCome) < requestsToCome;
    for (let tries = 0; tries < requestsToCome && mustWait(); tries++) answer = await read();
    const seen = answer.data.data;
    const change = isLiveIn(this.target.collectionId, seen) ? changeTo(known, seen) : 'removed';
    if (!change) return 'unchanged';
    const { pending } = this.lock.entries.get(path) ?? {};
    if (change !== 'removed' && typeof pending === 'object' && isResultOf(pending, known, seen)) {
      this.#record(path, seen, pending);
      return 'done';
    }
    // With no stamp, the next run fetches the document whatever the list says of it.
    this.#note(path, { document: { ...known, revision: undefined, updatedAt: undefined } });
    throw new StartupError(`Someone ${change} its document during this run, so it was left as it is.`);
  }

  #record(path: string, answer: Seen, asked: State): true {
    const document = knownFrom(answer, asked);
    this.#note(path, { document });
    if (document.published === asked.published) return true;
    throw new StartupError(`The server left its document ${document.published ? 'published' : 'unpublished'}.`);
  }

  async #create(page: Page): Promise<boolean> {
    const { path, title, published, template } = page;
    const [text, parentId] = [this.#textOf(page), this.#known(page.parent)?.id ?? null];
    const pending = { title, parentId, published, sent: digest(text), gist: gistOf(text) };
    this.#note(path, { source: digest(page.text), pending });
    const { collectionId } = this.target;
    const optional = { parentDocumentId: parentId ?? undefined, template: template || undefined };
    const { data } = await this.client.createDocument({ collectionId, title, text, publish: published, ...optional });
    return this.#record(path, data, pending);
  }

  /** With no page, the document is only unpublished. */
  async #update(path: string, known: Known, page: Page | undefined): Promise<boolean> {
    const { id, parentId } = known;
    const { title = known.title, published = false } = page ?? {};
    const text = page && this.#textOf(page);
    const sent = text === undefined ? known.sent : digest(text);
    const isRewritten = title !== known.title || sent !== known.sent;
    if (!isRewritten && published === known.published) return false;
    if ((await this.#readAgain(path, known)) === 'done') return true;
    const pending = { title, parentId, published, sent, gist: isRewritten ? gistOf(text ?? '') : undefined };
    this.#note(path, { pending, exported: undefined });
    const publish = published && known.published ? undefined : published;
    const { data } = await this.client.updateDocument({ id, publish, ...(isRewritten && { title, text }) }, atOnce);
    return this.#record(path, data, pending);
  }

  async #move({ path, parent }: Page, known: Known): Promise<boolean> {
    const { id, title, published, sent } = known;
    const parentId = this.#known(parent)?.id ?? null;
    if ((await this.#readAgain(path, known)) === 'done') return true;
    this.#note(path, { pending: { title, parentId, published, sent } });
    await this.client.moveDocument({ id, collectionId: this.target.collectionId, parentDocumentId: parentId }, atOnce);
    this.#note(path, { document: { ...known, parentId } });
    return true;
  }

  async #delete(path: string, known: Known): Promise<boolean> {
    await this.#readAgain(path, known, 2);
    if ((await childrenOf(this.client, this.target.collectionId, known.id)).length > 0) {
      this.warnings.push(`The document of ${path} was not deleted, because another is under it.`);
      return false;
    }
    this.#note(path, { pending: 'delete' });
    await this.client.deleteDocument({ id: known.id }, atOnce);
    this.lock.note(this.target, path, undefined);
    return true;
  }
}
