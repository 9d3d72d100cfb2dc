export const windowSeconds = 60;

export interface RateWindow {
  /** Unix seconds. */
  startedAt: number;
  /** The requests counted in it, this one included. */
  used: number;
}

/** Counts each token's requests in a fixed window, which starts at its first request. */
export interface RateWindows {
  count(tokenId: string, nowSeconds: number): Promise<RateWindow>;
}

export class LocalRateWindows implements RateWindows {
  readonly #windows = new Map<string, RateWindow>();

  async count(tokenId: string, nowSeconds: number): Promise<RateWindow> {
    const last = this.#windows.get(tokenId);
    // A sandbox's clock can also go back.
    const isOpen = last && nowSeconds >= last.startedAt && nowSeconds < last.startedAt + windowSeconds;
    const window = isOpen ? { ...last, used: last.used + 1 } : { startedAt: nowSeconds, used: 1 };
    this.#windows.set(tokenId, window);
    return window;
  }
}

export function rateHeaders(limit: number, { startedAt, used }: RateWindow): Record<string, string> {
  return {
    'X-RateLimit-Limit': String(limit),
    'X-RateLimit-Remaining': String(Math.max(limit - used, 0)),
    'X-RateLimit-Reset': String(startedAt + windowSeconds),
  };
}
