import { groupBy, linkedText, type Page } from '../folder/pages.ts';
import { changeTo, digest, displacement, gistOf, isResultOf, knownFrom, restamped } from './compare.ts';
import type { Entries, Entry, Known } from './lock.ts';
import { byIndex, type Remote, type Seen } from './remote.ts';

/** Which document each path has now. */
export interface Matches {
  documents: Map<string, Known>;
  /** By path, why writing there would undo someone else's work. */
  conflicts: Map<string, string>;
  /** The paths that found a document by its title. */
  adopted: Set<string>;
}

/** The documents that no entry names, by their title. */
type Strangers = Map<string, Seen[]>;

const withoutLinks = (text = ''): string => gistOf(text.replace(/\]\([^()]*\)/g, ''));
const hasTextOf = (page: Page, { text }: Seen): boolean => withoutLinks(text) === withoutLinks(page.text);

function take(strangers: Strangers, title: string, isWanted: (seen: Seen) => boolean): Seen | undefined {
  const namesakes = strangers.get(title) ?? [];
  const index = namesakes.findIndex(isWanted);
  return index < 0 ? undefined : namesakes.splice(index, 1)[0];
}

function recognise(
  { document, pending }: Entry,
  remote: Remote,
  strangers: Strangers,
): { known?: Known; conflict?: string } {
  const intent = pending === 'delete' ? undefined : pending;
  if (!document) {
    const made = intent && take(strangers, intent.title, (seen) => isResultOf(intent, undefined, seen));
    return { known: made && knownFrom(made, intent) };
  }
  const seen = remote.get(document.id);
  if (!seen)
    return pending === 'delete' ? {} : { conflict: 'someone deleted its document, or took it out of the collection' };
  const change = changeTo(document, seen);
  if (!change) return { known: restamped(document, seen) };
  if (intent && isResultOf(intent, document, seen)) return { known: knownFrom(seen, intent) };
  const known = knownFrom(seen, change === 'edited' ? {} : { title: document.title, sent: document.sent });
  return { known, conflict: `someone ${change} its document since the last run` };
}

/** Ties paths to documents: by the lock file, or else by title. `entries` are by their pages' paths. */
export function match(pages: Page[], entries: Entries, remote: Remote): Matches {
  const owned = new Set([...entries.values()].map(({ document }) => document?.id));
  const unowned = [...remote.values()].filter(({ id, text }) => !owned.has(id) && text !== undefined).sort(byIndex);
  const strangers = groupBy(unowned, ({ title }) => title);
  const { documents, conflicts, adopted }: Matches = { documents: new Map(), conflicts: new Map(), adopted: new Set() };
  const parentIdOf = ({ parent }: Page): string | null | undefined => (parent ? documents.get(parent)?.id : null);

  for (const [path, entry] of entries) {
    const { known, conflict } = recognise(entry, remote, strangers);
    if (known) documents.set(path, known);
    if (conflict) conflicts.set(path, conflict);
  }
  const adopt = (page: Page, seen: Seen | undefined, conflict: string): void => {
    if (!seen) return;
    documents.set(page.path, knownFrom(seen, { published: page.published }));
    conflicts.set(page.path, `${conflict}, and is not in the lock file`);
    adopted.add(page.path);
  };
  const withoutDocument = (siblings: Page[]): Page[] => siblings.filter(({ path }) => !documents.has(path));
  const adoptInPlace = (siblings: Page[]): void => {
    // Where siblings share a title, each first looks for its own text.
    for (const needsText of [true, false]) {
      for (const page of withoutDocument(siblings)) {
        const parentId = parentIdOf(page);
        const fits = (seen: Seen): boolean =>
          seen.parentDocumentId === parentId && (!needsText || hasTextOf(page, seen));
        if (parentId !== undefined)
          adopt(page, take(strangers, page.title, fits), 'a different document has its title and parent');
      }
    }
  };
  const families = [...groupBy(pages, ({ parent }) => parent).values()];
  families.forEach(adoptInPlace);
  // A page may have got another parent since its entry was lost. Creating it would double all that is under it too.
  for (const siblings of families) {
    adoptInPlace(siblings);
    for (const page of withoutDocument(siblings).filter(({ text }) => text.trim())) {
      const copy = take(strangers, page.title, (seen) => hasTextOf(page, seen));
      adopt(page, copy, 'a document under another parent has its title and text');
    }
  }
  // Nothing is lost where a document already is what its page says.
  for (const page of pages.filter(({ path }) => conflicts.has(path))) {
    const [seen, parentId] = [remote.get(documents.get(page.path)?.id ?? ''), parentIdOf(page)];
    if (seen?.title !== page.title || parentId === undefined || displacement({ ...page, parentId }, seen)) continue;
    const texts = [linkedText(page, (path) => documents.get(path)?.url), page.text];
    const text = texts.find((each) => each.trimEnd() === seen.text?.replace(/\r\n?/g, '\n').trimEnd());
    if (text === undefined) continue;
    documents.set(page.path, knownFrom(seen, { parentId, published: page.published, sent: digest(text) }));
    conflicts.delete(page.path);
  }
  return { documents, conflicts, adopted };
}
