import { groupsOf, without } from './groups.ts';
import type { Row } from './stored.ts';

// Shorter than this, the missing part may be a digit of a count or of a duration.
const shortestCut = 10;

const live = (rows: Row[]): Row[] => rows.filter(({ isLive }) => isLive);
const placeOf = ({ table, id }: Row): string => `${table} ${id}`;
const labelOf = ({ table, content }: Row): string => `${table} ${content.title ?? content.name ?? content.content}`;
export const valuesIn = (rows: Row[]): Set<unknown> =>
  new Set(rows.flatMap(({ id, content }) => [id, ...Object.values(content)]));

/** The stretch that was cut out of one text to leave the other, if that is how they differ. */
function cutFrom(whole: unknown, part: unknown): string | undefined {
  if (typeof part !== 'string' || typeof whole !== 'string' || whole.length - part.length < shortestCut)
    return undefined;
  let start = 0;
  while (start < part.length && part[start] === whole[start]) start++;
  return whole.endsWith(part.slice(start)) ? whole.slice(start, start + whole.length - part.length) : undefined;
}

/** Compares what a run left in the store with what the run with no fault left there. */
export class Comparison {
  readonly #seeded: Set<unknown>;
  readonly #expectedValues: Set<unknown>;

  constructor(
    seeded: Row[],
    private readonly expected: Row[],
  ) {
    this.#seeded = valuesIn(seeded);
    this.#expectedValues = valuesIn(expected);
  }

  /** The same rows, but for the ids that the sandbox gave out. */
  isSame(rows: Row[]): boolean {
    const keyOf = (row: Row): string => this.#key(row, (column) => column.endsWith('_id'));
    return rows.length === this.expected.length && without(this.expected, rows, keyOf).length === 0;
  }

  /** The same live rows, if any text that the job wrote counts as any other. Such text may hold a time, or be random. */
  isAlike(rows: Row[]): boolean {
    const [expected, actual] = [live(this.expected), live(rows)];
    return actual.length === expected.length && without(expected, actual, (row) => this.#key(row)).length === 0;
  }

  /** Whether a row is missing, or a part of a text. */
  holdsLess(rows: Row[]): boolean {
    if (without(live(this.expected), live(rows), ({ table }) => table).length > 0) return true;
    return this.#valuePairs(rows).some(
      ([actual, expected]) => cutFrom(expected, actual) && (actual === '' || !this.#expectedValues.has(actual)),
    );
  }

  /** The texts that have a stretch twice which they should have once. */
  repeatsIn(rows: Row[]): string[] {
    return this.#valuePairs(rows).flatMap(([actual, expected]) => {
      const added = cutFrom(actual, expected);
      return added && String(expected).includes(added) ? String(actual) : [];
    });
  }

  /** Whether the row's table has more live rows than it should. */
  isSurplus({ table }: Row, rows: Row[]): boolean {
    const countIn = (all: Row[]): number => live(all).filter((row) => row.table === table).length;
    return countIn(rows) > countIn(this.expected);
  }

  /** Whether another row has the same title or name, and should not. */
  hasTwin(row: Row, rows: Row[]): boolean {
    const countIn = (all: Row[]): number => live(all).filter((other) => labelOf(other) === labelOf(row)).length;
    return countIn(rows) > Math.max(countIn(this.expected), 1);
  }

  /** Each value of the live rows, beside the one that it should be. */
  #valuePairs(rows: Row[]): [actual: unknown, expected: unknown][] {
    const expected = groupsOf(live(this.expected), placeOf);
    return live(rows).flatMap((row) => {
      const [counterpart] = row.id === undefined ? [] : (expected.get(placeOf(row)) ?? []);
      return Object.entries(row.content).map(([column, value]): [unknown, unknown] => [
        value,
        counterpart?.content[column],
      ]);
    });
  }

  /** The row as text. In the columns that `mayDiffer`, all text that the seed lacks is the same. */
  #key({ table, content }: Row, mayDiffer: (column: string) => boolean = () => true): string {
    const values = Object.entries(content).map(([column, value]) =>
      typeof value === 'string' && mayDiffer(column) && !this.#seeded.has(value) ? '*' : value,
    );
    return JSON.stringify([table, values]);
  }
}
