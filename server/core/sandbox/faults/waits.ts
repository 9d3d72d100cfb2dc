import { ConnectionDropped } from '../../basics/errors.ts';
import type { Exchange } from '../../exchange.ts';

/** The waits that faults ask for until the next reset. They use the global timer, so fake timers advance them. */
export class Waits {
  readonly #cancels = new Set<() => void>();
  #hasEnded = false;

  /** Given an exchange, it also ends when that client leaves. */
  wait(ms: number, exchange?: Exchange): Promise<void> {
    return new Promise((resolve, reject) => {
      this.throwIfEnded();
      const cancel = (): void => {
        if (!this.#cancels.delete(cancel)) return;
        clearTimeout(timer);
        reject(new ConnectionDropped());
      };
      const timer = setTimeout(() => {
        this.#cancels.delete(cancel);
        resolve();
      }, ms);
      this.#cancels.add(cancel);
      exchange?.onEnd(cancel);
    });
  }

  throwIfEnded(): void {
    if (this.#hasEnded) throw new ConnectionDropped();
  }

  /** Drops the connection of each call that waits now, or comes to wait later. */
  end(): void {
    this.#hasEnded = true;
    for (const cancel of this.#cancels) cancel();
  }
}
