import type { Insertable } from 'kysely';
import { batches, type Db } from '../../../core/store/store.ts';
import { truncate } from '../names.ts';
import type { PassageRow } from '../tables.ts';
import { longestPassage, passagesOf } from './rules.ts';
import { indexTerms } from './terms.ts';

type Labels = Pick<PassageRow, 'team_id' | 'collection_id' | 'is_cms' | 'updated_at'>;

export interface Searchable extends Labels {
  id: string;
  title: string;
  text: string;
}

// Every passage repeats its title, so a huge title must not multiply.
const longestIndexedTitle = 300;

// An estimate: the terms of an unspaced script are several times as long as its text.
const passageTermsLength = 3 * longestPassage;

// One at a time, because the terms of a large sync would be many times its size.
function* rowsFor(sources: Searchable[]): Generator<Insertable<PassageRow>> {
  for (const { id: source_id, team_id, collection_id, is_cms, updated_at, ...source } of sources) {
    const title = truncate(source.title, longestIndexedTitle);
    const shared = {
      source_id,
      team_id,
      collection_id,
      is_cms,
      updated_at,
      title,
      title_terms: indexTerms(title).join(' '),
    };
    for (const text of passagesOf(source.text)) yield { ...shared, text, text_terms: indexTerms(text).join(' ') };
  }
}

export async function addToIndex(db: Db, sources: Searchable[]): Promise<void> {
  for (const rows of batches(rowsFor(sources), (row) => row.title_terms.length + row.text_terms.length)) {
    await db.insertInto('passages').values(rows).execute();
  }
}

/** The ids of the sources' passages, a statement's worth at a time, because one source can have thousands. */
async function* passageBatches(db: Db, sourceIds: string[]): AsyncGenerator<number[]> {
  for (const sources of batches(sourceIds)) {
    const rows = await db.selectFrom('passages').select('id').where('source_id', 'in', sources).execute();
    const ids = rows.map(({ id }) => id);
    yield* batches(ids, () => passageTermsLength);
  }
}

export async function removeFromIndex(db: Db, sourceIds: string[]): Promise<void> {
  for await (const ids of passageBatches(db, sourceIds))
    await db.deleteFrom('passages').where('id', 'in', ids).execute();
}

export async function relabelInIndex(
  db: Db,
  sourceIds: string[],
  labels: Partial<Omit<Labels, 'team_id'>>,
): Promise<void> {
  for await (const ids of passageBatches(db, sourceIds)) {
    await db.updateTable('passages').set(labels).where('id', 'in', ids).execute();
  }
}
