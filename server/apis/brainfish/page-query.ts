import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../core/store/tables.ts';
import { type Page, type PageRange, rangeOf } from './replies.ts';

export function rowsInRange<From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  range: Partial<PageRange>,
): Promise<Row[]> {
  const { offset, limit } = rangeOf(range);
  return query.limit(limit).offset(offset).execute() as Promise<Row[]>;
}

export async function countRows<From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
): Promise<number> {
  const counted = query
    .clearSelect()
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as('total'));
  return Number((await counted.executeTakeFirstOrThrow()).total);
}

export async function pageOf<From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  range: Partial<PageRange>,
): Promise<Page<Row>> {
  const { offset, limit } = rangeOf(range);
  const rows = await rowsInRange(query, range);
  // The last page gives the total itself. An empty one may lie anywhere past the end.
  const isLast = rows.length > 0 && rows.length < limit;
  return { rows, total: isLast ? offset + rows.length : await countRows(query) };
}
