import type { Insertable } from 'kysely';
import { batches, type Db } from '../../../core/store/store.ts';
import { truncate } from '../names.ts';
import type { PassageRow } from '../tables.ts';
import { longestPassage, passagesOf } from './rules.ts';
import { indexTerms } from './terms.ts';

type Labels = Pick<PassageRow, 'team_id' | 'collection_id' | 'is_cms' | 'updated_at'>;

type NewLabels = Partial<Omit<Labels, 'team_id'>>;

export interface Searchable extends Labels {
  id: string;
  title: string;
  text: string;
}

// Every passage repeats its title, so a huge title must not multiply.
const longestIndexedTitle = 300;

// An estimate: the terms of an unspaced script are several times as long as its text.
const passageTermsLength = 3 * longestPassage;

type Passage = Omit<Insertable<PassageRow>, 'text_terms'>;

function* passagesIn(sources: Searchable[]): Generator<Passage> {
  for (const { id: source_id, team_id, collection_id, is_cms, updated_at, ...source } of sources) {
    const title = truncate(source.title, longestIndexedTitle);
    const title_terms = indexTerms(title).join(' ');
    for (const text of passagesOf(source.text)) {
      yield { source_id, team_id, collection_id, is_cms, updated_at, title, title_terms, text };
    }
  }
}

// One at a time, because the terms of a large sync would be many times its size.
function* withTerms(passages: Iterable<Passage>): Generator<Insertable<PassageRow>> {
  for (const passage of passages) yield { ...passage, text_terms: indexTerms(passage.text).join(' ') };
}

async function insertPassages(db: Db, passages: Iterable<Passage>): Promise<void> {
  for (const rows of batches(withTerms(passages), (row) => row.title_terms.length + row.text_terms.length)) {
    await db.insertInto('passages').values(rows).execute();
  }
}

/** A statement's worth at a time, because one source can have thousands of passages. */
const idBatches = (rows: { id: number }[]): Iterable<number[]> =>
  batches(
    rows.map(({ id }) => id),
    () => passageTermsLength,
  );

async function removePassages(db: Db, rows: { id: number }[]): Promise<void> {
  for (const ids of idBatches(rows)) await db.deleteFrom('passages').where('id', 'in', ids).execute();
}

async function relabelPassages(db: Db, rows: { id: number }[], labels: NewLabels): Promise<void> {
  for (const ids of idBatches(rows)) await db.updateTable('passages').set(labels).where('id', 'in', ids).execute();
}

function passageIdsOf(db: Db, sourceIds: string[]): Promise<{ id: number }[]> {
  return db.selectFrom('passages').select('id').where('source_id', 'in', sourceIds).execute();
}

export function addToIndex(db: Db, sources: Searchable[]): Promise<void> {
  return insertPassages(db, passagesIn(sources));
}

export async function removeFromIndex(db: Db, sourceIds: string[]): Promise<void> {
  for (const sources of batches(sourceIds)) await removePassages(db, await passageIdsOf(db, sources));
}

export async function relabelInIndex(db: Db, sourceIds: string[], labels: NewLabels): Promise<void> {
  for (const sources of batches(sourceIds)) await relabelPassages(db, await passageIdsOf(db, sources), labels);
}

/**
 * Rewrites only the passages that have changed, so the others keep their vectors. A changed one keeps its id, because
 * the ids give the order of a source's passages.
 */
export async function updateInIndex(db: Db, source: Searchable): Promise<void> {
  const stored = await db
    .selectFrom('passages')
    .select(['id', 'title', 'text'])
    .where('source_id', '=', source.id)
    .orderBy('id')
    .execute();
  const passages = [...passagesIn([source])];
  const isKept = ({ title, text }: Pick<Passage, 'title' | 'text'>, place: number): boolean =>
    title === passages[place]?.title && text === passages[place].text;
  const replacements = stored.flatMap((old, place) =>
    passages[place] && !isKept(old, place) ? { ...passages[place], id: old.id } : [],
  );
  await removePassages(
    db,
    stored.filter((old, place) => !isKept(old, place)),
  );
  await relabelPassages(db, stored.filter(isKept), { updated_at: source.updated_at });
  await insertPassages(db, replacements);
  await insertPassages(db, passages.slice(stored.length));
}
