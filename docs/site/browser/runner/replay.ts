import type { Sandbox } from 'brainkit-sandbox';

export interface Call {
  /** When it was made, in milliseconds. */
  time: number;
  url: string;
  method: string;
  headers: [string, string][];
  body: string | null;
  /** Null if the connection was dropped. */
  status: number | null;
}

export const realNow = Date.now;

/** The sandbox's clock follows `Date`. It stands still for a call, so that a replay can give the very same times. */
export async function atTimeOf<Result>({ time }: Call, send: () => Promise<Result>): Promise<Result> {
  Date.now = () => time;
  try {
    return await send();
  } finally {
    Date.now = realNow;
  }
}

async function statusOf(sandbox: Sandbox, { url, method, headers, body }: Call): Promise<Call['status']> {
  const response = await sandbox.fetch(url, { method, headers, body }).catch(() => undefined);
  // A stream is produced as it is read.
  await response?.text().catch(() => undefined);
  return response?.status ?? null;
}

/**
 * Makes the calls again on a sandbox that has just been reset, and says whether each got the status that it got before.
 * A sandbox draws the same ids every time. Timers fire at once meanwhile, so that no fault's delay is waited for again.
 */
export async function replay(sandbox: Sandbox, calls: Call[]): Promise<boolean> {
  const realTimeout = setTimeout;
  Object.assign(window, { setTimeout: (callback: () => void) => realTimeout(callback) });
  try {
    for (const call of calls) {
      if ((await atTimeOf(call, () => statusOf(sandbox, call))) !== call.status) return false;
    }
    return true;
  } finally {
    Object.assign(window, { setTimeout: realTimeout });
  }
}
