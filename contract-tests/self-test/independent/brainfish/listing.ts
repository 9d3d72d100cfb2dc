import type { Check } from './input.ts';
import { integer, oneOf, orElse } from './input.ts';
import type { Call, Json, Reply } from './model.ts';

export interface Page {
  offset: number;
  limit: number;
}

export const direction = orElse(oneOf('ASC', 'DESC'), 'DESC');

export function paging(defaultLimit: number): { limit: Check<number>; offset: Check<number> } {
  return { limit: orElse(integer(1, 100), defaultLimit), offset: orElse(integer(0), 0) };
}

export function slice<T>(rows: T[], page: Page): T[] {
  return rows.slice(page.offset, page.offset + page.limit);
}

export function pageReply(data: Json[], page: Page, total: number): Reply {
  return { json: { data, pagination: { offset: page.offset, limit: page.limit, total } } };
}

/** Ties keep the order of creation, so pages never overlap. Null is the greatest value, as in PostgreSQL. */
export function sorted<T>(call: Call, rows: T[], key: (row: T) => string | null, order: string): T[] {
  const fold = (value: string): string => (call.on('code-unit-order') ? value : value.toLowerCase());
  const ascending = rows.toSorted((left, right) => {
    const [a, b] = [key(left), key(right)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return Number(fold(a) > fold(b)) - Number(fold(a) < fold(b));
  });
  return order.toUpperCase() === 'ASC' ? ascending : ascending.reverse();
}

/** An absent filter lets everything through. */
export function fits<T>(wanted: T | undefined, actual: T): boolean {
  return wanted === undefined || wanted === actual;
}

export function among<T>(wanted: T[] | undefined, actual: T): boolean {
  return wanted === undefined || wanted.length === 0 || wanted.includes(actual);
}

export function between(at: string, from: string | undefined, to: string | undefined): boolean {
  const time = Date.parse(at);
  return (from === undefined || time >= Date.parse(from)) && (to === undefined || time <= Date.parse(to));
}
