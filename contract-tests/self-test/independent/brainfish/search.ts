import { boolean, integer, list, oneOf, optional, orElse, parse, text, uuid } from './input.ts';
import { among } from './listing.ts';
import type { Call, Entry, Json, Reply, State, Team } from './model.ts';
import { documentUrl } from './records.ts';

export interface Hit {
  entry: Entry;
  score: number;
}

const DAY_MS = 86_400_000;
const DAYS = { day: 1, week: 7, month: 31, year: 366 };
const LAG_MS = 1500;
const CHUNK_LENGTH = 500;
const FILLERS = new Set(
  'a an and are can do does for how i in is it my of on or the to what where with you your'.split(' '),
);

function words(value: string): Set<string> {
  return new Set(value.toLowerCase().match(/[\p{L}\p{N}]+/gu));
}

function termsOf(query: string): string[] {
  const all = [...words(query)];
  const telling = all.filter((word) => !FILLERS.has(word));
  return telling.length > 0 ? telling : all;
}

export function entriesOf(team: Team, withDrafts: boolean): Entry[] {
  const documents = team.documents
    .filter((doc) => doc.deletedAt === null && (withDrafts || doc.publishedAt !== null))
    .map((doc) => ({
      id: doc.id,
      title: doc.title,
      text: doc.indexedText,
      url: documentUrl(doc),
      collectionId: doc.collectionId,
      cms: true,
      isPublic: doc.siteEnabled,
      updatedAt: doc.updatedAt,
    }));
  const files = team.catalogs.flatMap((catalog) =>
    [...catalog.indexedFiles.values()].map(({ content, ...file }) => ({
      ...file,
      text: content,
      cms: catalog.source === 'cms',
      isPublic: false,
    })),
  );
  return [...documents, ...files];
}

/** Queues a version of the index. It becomes visible by the clock, so no timer outlives the server. */
export function reindex(state: State, team: Team, delay = state.on('search-lags') ? LAG_MS : 0): void {
  const now = Date.now();
  team.snapshots.push({ visibleAt: now + delay, entries: entriesOf(team, state.on('drafts-searchable')) });
  team.snapshots.splice(
    0,
    Math.max(
      0,
      team.snapshots.findLastIndex((each) => each.visibleAt <= now),
    ),
  );
}

/** Scores every entry, best first. Zero means that no word matches. */
export function rank(entries: Entry[], query: string): Hit[] {
  const terms = termsOf(query);
  const hits = entries.map((entry) => {
    const [title, body] = [words(entry.title), words(entry.text)];
    const sum = terms.reduce((total, term) => total + (title.has(term) ? 1 : body.has(term) ? 0.8 : 0), 0);
    return { entry, score: sum / Math.max(1, terms.length) };
  });
  return hits.sort((a, b) => b.score - a.score);
}

export function passage(entry: Entry, query: string): string {
  const lower = entry.text.toLowerCase();
  const found = termsOf(query)
    .map((term) => lower.indexOf(term))
    .filter((at) => at >= 0);
  const start = entry.text.length > CHUNK_LENGTH && found.length > 0 ? Math.max(0, Math.min(...found) - 100) : 0;
  return entry.text.slice(start, start + CHUNK_LENGTH) || entry.title;
}

function hitView(hit: Hit, query: string): Json {
  const { id, title, url, collectionId, isPublic, updatedAt } = hit.entry;
  const percent = Math.max(1, Math.round(hit.score * 100));
  return {
    id,
    title,
    score: percent / 100,
    percent,
    chunk: passage(hit.entry, query),
    url,
    collectionId,
    isPublic,
    lastUpdated: updatedAt,
  };
}

export function searchDocuments(call: Call): Reply {
  const input = parse(call.body, {
    query: text(1, 2000),
    collectionId: optional(uuid),
    collectionIds: orElse(list(uuid), []),
    dateFilter: optional(oneOf('day', 'week', 'month', 'year')),
    limit: orElse(integer(1, 25), 10),
    cmsOnly: orElse(boolean, false),
  });
  const now = Date.now();
  const since = input.dateFilter === undefined ? 0 : now - DAYS[input.dateFilter] * DAY_MS;
  const scope = input.collectionId === undefined ? input.collectionIds : [input.collectionId, ...input.collectionIds];
  const entries = (call.team.snapshots.findLast((each) => each.visibleAt <= now)?.entries ?? []).filter(
    (entry) => Date.parse(entry.updatedAt) >= since && (entry.cms || !input.cmsOnly),
  );
  let hits = rank(entries, input.query).filter((hit) => hit.score > 0 || call.on('search-nearest'));
  if (call.on('search-limit-before-filter') && scope.length > 0) hits = hits.slice(0, input.limit);
  hits = hits.filter((hit) => among(scope, hit.entry.collectionId));
  const data = hits.slice(0, input.limit).map((hit) => hitView(hit, input.query));
  return { json: { data, pagination: { limit: input.limit, total: data.length }, query: input.query } };
}
