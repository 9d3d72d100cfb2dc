import type { Mismatch, NotTested } from '../http/interruptions.ts';
import type { Exchange } from '../http/messages.ts';

/** One check of a scenario. Its name is the same on every run, because `knownFailures` refers to it. */
export interface Check {
  rule: string;
  name: string;
}

export interface Discrepancy extends Mismatch {
  /** What is missing was once seen to be there, so a write that is slow to show does not explain it. */
  isLoss?: boolean;
}

export interface Disagreement extends Check {
  mismatch: Discrepancy;
  reply: Exchange | undefined;
}

/** What a scenario has found. A scenario goes on after a disagreement, so that accepting one hides no other. */
export class Ledger {
  readonly held: Check[] = [];
  readonly disagreements: Disagreement[] = [];
  readonly gaps: { rule: string; error: NotTested }[] = [];

  /** Gives the means to see, and to take back, what is entered from now on. */
  mark(): { disagreements(): Disagreement[]; erase(): void } {
    const lists = [this.held, this.disagreements, this.gaps];
    const lengths = lists.map(({ length }) => length);
    return {
      disagreements: () => this.disagreements.slice(lengths[1]),
      erase: () => {
        for (const [index, list] of lists.entries()) list.splice(lengths[index] ?? 0);
      },
    };
  }
}
