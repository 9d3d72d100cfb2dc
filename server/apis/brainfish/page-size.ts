import { type AliasedRawBuilder, sql } from 'kysely';
import { InvalidRequest } from '../../core/basics/errors.ts';

const mostPageMegabytes = 8;
const mostPageBytes = mostPageMegabytes * 2 ** 20;
const longestEscape = '\\u0001'.length;
// By character code. JSON escapes nothing past ASCII.
const addedByEscape = Array.from({ length: 128 }, (_, code) => JSON.stringify(String.fromCharCode(code)).length - 3);

type Place = 'query' | 'body';

export interface Sized {
  id: string;
  bytes: number;
}

/** The size of a row's long columns, which the database knows without reading them. */
export function bytesIn(...columns: string[]): AliasedRawBuilder<number, 'bytes'> {
  const sizes = columns.map((column) => sql`coalesce(octet_length(${sql.ref(column)}), 0)`);
  return sql<number>`${sql.join(sizes, sql` + `)}`.as('bytes');
}

/** What escaping adds to a text in JSON. It is counted, so that the larger text is never made. */
function escapeBytes(text: string): number {
  let bytes = 0;
  for (let index = 0; index < text.length; index++) bytes += addedByEscape[text.charCodeAt(index)] ?? 0;
  return bytes;
}

function refuseIfLarger(bytes: number, place: Place): void {
  if (bytes <= mostPageBytes) return;
  const problem = `gives a page of more than ${mostPageMegabytes} MB. Ask for fewer items`;
  throw new InvalidRequest([{ place, field: 'limit', problem, keyword: 'page_too_large' }]);
}

/**
 * Loads the rows of a page, in its order, unless they are too large to answer with. The stored size is checked before
 * they are read, and the size as JSON afterwards. One row alone always passes, so that each can be reached.
 */
export async function loadPage<Row extends { id: string }>(
  page: Sized[],
  load: (ids: string[]) => Promise<Row[]>,
  /** The measured columns, but for those that are stored as JSON already. */
  textColumns: readonly (keyof Row)[],
  place: Place = 'query',
): Promise<Row[]> {
  if (page.length === 0) return [];
  const storedBytes = page.length > 1 ? page.reduce((sum, { bytes }) => sum + bytes, 0) : 0;
  refuseIfLarger(storedBytes, place);
  const rows = await load(page.map(({ id }) => id));
  if (storedBytes * longestEscape > mostPageBytes) {
    const texts = rows.flatMap((row) => textColumns.map((column) => String(row[column] ?? '')));
    refuseIfLarger(
      texts.reduce((sum, text) => sum + escapeBytes(text), storedBytes),
      place,
    );
  }
  const byId = new Map(rows.map((row) => [row.id, row]));
  return page.flatMap(({ id }) => byId.get(id) ?? []);
}
