import type { RateLimit, ResponseEvent, WaitEvent } from '../../../sdk/index.ts';
import type { OnProgress } from '../../docs-as-code/sync/remote.ts';
import { printable } from '../support/table.ts';

const { stderr } = process;
const logIntervalMs = 10_000;

export function clearProgress(): void {
  if (stderr.isTTY) stderr.write('\r\x1b[K');
}

/** How long some requests take: at the server's speed, or at its rate limit if that is slower. */
export function timeLeft(requests: number, msEach: number, rateLimit: Partial<RateLimit> = {}): string {
  const { limit, remaining = 0 } = rateLimit;
  const minutes = limit ? Math.ceil(Math.max(0, requests - remaining) / limit) : 0;
  const seconds = Math.ceil(Math.max((requests * msEach) / 1000, minutes * 60));
  return seconds < 60 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

/** Progress on stderr: one line that is rewritten on a terminal, and a line every ten seconds in a log. */
export class Progress {
  #responses = 0;
  #totalMs = 0;
  #rateLimit: RateLimit | undefined;
  #shownAt = 0;
  #position = '';

  readonly onResponse = ({ durationMs, rateLimit }: ResponseEvent): void => {
    this.#responses++;
    this.#totalMs += durationMs;
    this.#rateLimit = rateLimit ?? this.#rateLimit;
  };

  readonly onProgress: OnProgress = ({ doing, done, total, requests }) => {
    const left = timeLeft(requests, this.#totalMs / (this.#responses || 1), this.#rateLimit);
    const position = `[${done + 1}/${total}] about ${left} left: `;
    // A wait after the last step belongs to the next stage.
    this.#position = done + 1 < total ? position : '';
    if (!stderr.isTTY && done > 0 && performance.now() - this.#shownAt < logIntervalMs) return;
    this.#show(position + printable(doing));
    this.#shownAt = performance.now();
  };

  readonly onWait = ({ reason, delayMs = 0 }: WaitEvent): void => {
    if (delayMs < logIntervalMs) return;
    this.#show(
      `${this.#position}waiting ${Math.ceil(delayMs / 1000)} s for ${reason === 'backoff' ? 'the server' : 'the rate limit'}`,
    );
  };

  #show(line: string): void {
    clearProgress();
    stderr.write(stderr.isTTY ? line.slice(0, stderr.columns - 1) : `${line}\n`);
  }
}
