import { isDeepStrictEqual } from 'node:util';
import type { Values } from './call.ts';
import { at, type Reply } from './http.ts';
import { Broken } from './interruptions.ts';

/** The assertions of a case. A failure ends the case, and points at the last request. */
export class Checks {
  /** Set once the suite has chosen a response. From then on the case shows examples, and asserts no behaviour. */
  isStaged = false;
  lastReply: Reply | undefined;

  that(what: string, holds: boolean, expected: unknown, actual: unknown): void {
    if (!holds && !this.isStaged) throw new Broken({ what, expected, actual }, this.lastReply);
  }

  equal(what: string, actual: unknown, expected: unknown): void {
    this.that(what, isDeepStrictEqual(actual, expected), JSON.stringify(expected), JSON.stringify(actual));
  }

  /** Equal in any order. */
  same(what: string, actual: unknown[], expected: unknown[]): void {
    this.equal(what, actual.toSorted(), expected.toSorted());
  }

  /** Equal in the fields that `expected` has. */
  has(what: string, actual: unknown, expected: Values): void {
    this.equal(what, Object.fromEntries(Object.keys(expected).map((key) => [key, at(actual, key)])), expected);
  }

  contains(what: string, whole: string | unknown[], part: string): void {
    this.that(what, whole.includes(part), `it holds ${JSON.stringify(part)}`, whole);
  }

  lacks(what: string, whole: string | unknown[], part: string): void {
    this.that(what, !whole.includes(part), `it does not hold ${JSON.stringify(part)}`, whole);
  }
}
