import { createHash } from 'node:crypto';
import type { Intent, Known, State } from './lock.ts';
import type { Seen } from './remote.ts';

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 20);

/** A digest that outlasts a tidying of the Markdown: its spacing, its markers and the numbers of its lists. */
export const gistOf = (text: string): string => digest(text.replace(/^[ \t>]*\d+[.)] |[\s*_+=#~`\\|:<>-]/gm, ''));

const storedOf = ({ title, text }: Seen): string => digest(JSON.stringify([title, text]));

export const isPublished = ({ publishedAt }: Seen): boolean | undefined =>
  publishedAt === undefined ? undefined : publishedAt !== null;

/** A field that the server leaves out contradicts nothing. */
const agrees = <Value>(given: Value | undefined, expected: Value): boolean => given === undefined || given === expected;

/** What someone did to a document's place or state, if anything. */
export function displacement(state: Pick<State, 'parentId' | 'published'>, seen: Seen): string | undefined {
  if (!agrees(seen.parentDocumentId, state.parentId)) return 'moved';
  if (!agrees(isPublished(seen), state.published)) return state.published ? 'unpublished' : 'published';
  return undefined;
}

/** Whether the revision and the time both say that nothing was saved. With neither, nothing says so. */
export function hasSameStamp(known: Pick<Known, 'revision' | 'updatedAt'>, { revision, updatedAt }: Seen): boolean {
  const same = [
    [known.revision, revision],
    [known.updatedAt && Date.parse(known.updatedAt), updatedAt && Date.parse(updatedAt)],
  ].flatMap(([before, now]) => (before === undefined || now === undefined ? [] : before === now));
  return same.length > 0 && !same.includes(false);
}

/**
 * What someone did to a document since it was last seen, if anything. A new stamp alone is no edit, since a move above
 * the document may give it one. So the server's text is then compared with the server's own earlier text.
 */
export function changeTo(known: Known, seen: Seen): string | undefined {
  return hasSameStamp(known, seen) || storedOf(seen) === known.stored ? displacement(known, seen) : 'edited';
}

/** Whether a document is just what a write would have left, had it arrived. */
export function isResultOf(intent: Intent, before: Known | undefined, seen: Seen): boolean {
  if (seen.text === undefined || displacement(intent, seen)) return false;
  if (!intent.gist) return storedOf(seen) === before?.stored;
  const wasSavedOnce = (seen.revision ?? 0) <= (before?.revision ?? 0) + 1;
  const hasText = digest(seen.text) === intent.sent || (wasSavedOnce && gistOf(seen.text) === intent.gist);
  return seen.title === intent.title && hasText;
}

export function restamped(known: Known, { url, revision, updatedAt }: Seen): Known {
  return { ...known, url, revision, updatedAt };
}

/** The record of a whole document, which is in a `state`. By default that is the state in which it was found. */
export function knownFrom(seen: Seen, state: Partial<State> = {}): Known {
  const { id, url, revision, updatedAt } = seen;
  const { title = seen.title, parentId = seen.parentDocumentId ?? null, sent = digest(seen.text ?? '') } = state;
  const published = isPublished(seen) ?? state.published ?? false;
  return { id, url, title, parentId, published, revision, updatedAt, sent, stored: storedOf(seen) };
}
