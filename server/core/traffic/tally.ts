import type { Finding, Mistake } from './types.ts';

// For each kind, so that a flood of one kind hides no other.
const mostOfAKind = 200;

const keyOf = ({ side, kind, operationId, field, message }: Mistake): string =>
  [side, kind, operationId, field, message].join('\n');

/** Counts like mistakes as one finding, in the order in which they were first made. */
export class Tally {
  readonly #findings = new Map<string, Finding>();
  readonly #ofKind = new Map<string, number>();

  /** Gives a function that takes this occurrence back. */
  add(mistake: Mistake): () => void {
    const finding = this.#findings.get(keyOf(mistake)) ?? this.#start(mistake);
    finding.count++;
    return () => void finding.count--;
  }

  list(): Finding[] {
    return [...this.#findings.values()].filter(({ count }) => count > 0).map((finding) => ({ ...finding }));
  }

  #start(mistake: Mistake): Finding {
    const { side, kind } = mistake;
    const known = this.#ofKind.get(kind) ?? 0;
    this.#ofKind.set(kind, known + 1);
    const message = `Only the first ${mostOfAKind} findings of this kind are listed. This one counts the rest`;
    const listed = known < mostOfAKind ? mistake : { side, kind, operationId: null, field: null, message };
    const finding = this.#findings.get(keyOf(listed)) ?? { ...listed, count: 0 };
    this.#findings.set(keyOf(listed), finding);
    return finding;
  }
}
