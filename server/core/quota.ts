export interface QuotaLimits {
  bytes: number;
  bytesPerCaller: number;
}

/** Counts the memory that callers hold, so that none can take it all. */
export class Quota {
  #used = 0;
  readonly #usedByCaller = new Map<string, number>();

  constructor(private readonly limits: QuotaLimits) {}

  fitsShareOf(caller: string, bytes: number): boolean {
    return (this.#usedByCaller.get(caller) ?? 0) + bytes <= this.limits.bytesPerCaller;
  }

  fits(caller: string, bytes: number): boolean {
    return this.#used + bytes <= this.limits.bytes && this.fitsShareOf(caller, bytes);
  }

  /** Negative bytes are given back. */
  add(caller: string, bytes: number): void {
    const own = (this.#usedByCaller.get(caller) ?? 0) + bytes;
    if (own > 0) this.#usedByCaller.set(caller, own);
    else this.#usedByCaller.delete(caller);
    this.#used += bytes;
  }
}
