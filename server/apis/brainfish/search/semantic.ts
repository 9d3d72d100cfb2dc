import type { Db } from '../../../core/store/store.ts';
import type { Meaning } from '../types.ts';
import { byScore, type Ranked } from './rules.ts';
import { inScope, type Scope } from './scope.ts';

// Every text is a little like every other, so without a floor nothing would ever fail to match.
const leastSimilarity = 0.35;
const rowsPerRead = 2000;

function similarity(vector: Float32Array, stored: Uint8Array | ArrayBuffer): number {
  const other = new Float32Array(stored instanceof Uint8Array ? new Uint8Array(stored).buffer : stored);
  let sum = 0;
  for (let index = 0; index < vector.length; index++) sum += (vector[index] ?? 0) * (other[index] ?? 0);
  return other.length === vector.length ? sum : 0;
}

/** Ranks sources by the cosine similarity of their best passage. It compares every passage in scope. */
export async function rankByMeaning(
  db: Db,
  scope: Scope,
  { model, vector }: Meaning,
  limit: number,
): Promise<Ranked[]> {
  const best = new Map<string, Ranked>();
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: { id: number; source_id: string; embedding: Uint8Array | ArrayBuffer | null }[] = await db
      .selectFrom('passages')
      .select(['id', 'source_id', 'embedding'])
      .where('embedding_model', '=', model)
      .where('id', '>', after)
      .where(inScope(scope))
      .orderBy('id')
      .limit(rowsPerRead)
      .execute();
    for (const { id, source_id, embedding } of rows) {
      const score = embedding ? similarity(vector, embedding) : 0;
      if (score > (best.get(source_id)?.score ?? leastSimilarity)) {
        best.set(source_id, { sourceId: source_id, passageId: Number(id), score, isSemantic: true });
      }
    }
    after = rows[rowsPerRead - 1]?.id;
  }
  return [...best.values()].sort(byScore).slice(0, limit);
}
