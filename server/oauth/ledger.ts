/** Remembers which codes and refresh tokens have been used, by id, until they would have expired anyway. */
export interface Ledger {
  /** True the first time only. Times are Unix seconds. */
  spend(id: string, expiresAt: number, now: number): Promise<boolean>;
  isSpent(id: string): Promise<boolean>;
}

export function localLedger(): Ledger {
  const spent = new Map<string, number>();
  let sweepAtSize = 1000;
  return {
    isSpent: async (id) => spent.has(id),
    async spend(id: string, expiresAt: number, now: number): Promise<boolean> {
      if (spent.has(id)) return false;
      if (spent.size >= sweepAtSize) {
        for (const [oldId, expiry] of spent) if (expiry < now) spent.delete(oldId);
        sweepAtSize = spent.size * 2 + 1000;
      }
      spent.set(id, expiresAt);
      return true;
    },
  };
}
