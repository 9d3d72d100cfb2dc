/** Resolves after `ms`, or sooner when a function put in `wakers` is called. Rejects at once on abort. */
export function wait(ms: number, signal?: AbortSignal, wakers?: Set<() => void>): Promise<void> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const finish = (): void => {
      clearTimeout(timer);
      wakers?.delete(finish);
      signal?.removeEventListener('abort', finish);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    };
    const timer = setTimeout(finish, ms);
    wakers?.add(finish);
    signal?.addEventListener('abort', finish);
  });
}

/** How long until the rate limit resets, by the server's clock so that ours may be wrong. NaN when it does not say. */
export function msUntilReset(headers: Headers): number {
  return Number(headers.get('x-ratelimit-reset') ?? Number.NaN) * 1000 - serverTime(headers);
}

/** The wait that `Retry-After` asks for, in seconds or as a date. NaN when it asks for none. */
export function retryAfterMs(headers: Headers): number {
  const value = headers.get('retry-after') ?? '';
  return /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - serverTime(headers);
}

function serverTime(headers: Headers): number {
  return Date.parse(headers.get('date') ?? '') || Date.now();
}
