/** One use of a code or a refresh token. Times are Unix seconds. */
export interface Use {
  id: string;
  now: number;
  expiresAt: number;
  /** If this is the first use, the value may be used again up to this time. */
  reusableUntil?: number;
}

/** Remembers which codes and refresh tokens have been used, by id, until they would have expired anyway. */
export interface Ledger {
  /** True the first time, and for as long as that use left the value reusable. An abort drops a use that waits. */
  spend(use: Use, signal?: AbortSignal): Promise<boolean>;
  isSpent(id: string): Promise<boolean>;
}

export function localLedger(): Ledger {
  const firstUses = new Map<string, Use>();
  let sweepAtSize = 1000;
  return {
    isSpent: async (id) => firstUses.has(id),
    async spend(use: Use): Promise<boolean> {
      const first = firstUses.get(use.id);
      if (first) return first.reusableUntil !== undefined && use.now <= first.reusableUntil;
      if (firstUses.size >= sweepAtSize) {
        for (const { id, expiresAt } of firstUses.values()) if (expiresAt < use.now) firstUses.delete(id);
        sweepAtSize = firstUses.size * 2 + 1000;
      }
      firstUses.set(use.id, use);
      return true;
    },
  };
}
