import { isDeepStrictEqual } from 'node:util';
import type { Values } from '../http/json.ts';

/** A write, as the checks that follow from it are named and charged. */
export interface Origin {
  rule: string;
  step: string;
}

interface Fact {
  value: unknown;
  /** The write that gave the value, until a read has shown it. After that, a change is a loss. */
  promisedBy?: Origin;
}

export interface Comparison {
  field: string;
  expected: unknown;
  actual: unknown;
  holds: boolean;
  promisedBy: Origin | undefined;
}

export type Equality = (field: string, expected: unknown, actual: unknown) => boolean;

/** What a model knows of one object's fields. */
export class Facts {
  readonly #facts = new Map<string, Fact>();
  readonly #open = new Set<string>();

  constructor(private readonly isSame: Equality = (_field, one, other) => isDeepStrictEqual(one, other)) {}

  /** Undefined if the field is not known, or is open. */
  get(field: string): unknown {
    return this.#facts.get(field)?.value;
  }

  /** The fields that no read has shown yet, each with the write that named it. */
  promised(): [string, Origin][] {
    return [...this.#facts].flatMap(([field, { promisedBy }]): [string, Origin][] =>
      promisedBy ? [[field, promisedBy]] : [],
    );
  }

  promise(fields: Values, promisedBy: Origin): void {
    for (const [field, value] of Object.entries(fields)) {
      if (value === undefined) continue;
      this.#facts.set(field, { value, promisedBy });
      this.#open.delete(field);
    }
  }

  /** The vendor's texts allow these fields any value, until a write names them. */
  leaveOpen(...fields: string[]): void {
    for (const field of fields) {
      this.#facts.delete(field);
      this.#open.add(field);
    }
  }

  compare(shown: Values): Comparison[] {
    return [...this.#facts].flatMap(([field, { value: expected, promisedBy }]) => {
      const actual = shown[field];
      if (actual === undefined) return [];
      return [{ field, expected, actual, holds: this.isSame(field, expected, actual), promisedBy }];
    });
  }

  /** Takes what the target stores for the truth, so that one fault is reported once. */
  adopt(shown: Values): void {
    for (const [field, value] of Object.entries(shown)) {
      if (value !== undefined && !this.#open.has(field)) this.#facts.set(field, { value });
    }
  }
}
