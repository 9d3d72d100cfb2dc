import { invalidField } from '../basics/errors.ts';
import { latestTime, parseRealTime, realTimeProblem } from '../times.ts';
import type { Schemas } from './types.ts';

export class Clock {
  #frozenAt: number | undefined;
  #aheadMs = 0;

  readonly now = (): Date => new Date((this.#frozenAt ?? Date.now()) + this.#aheadMs);

  state(): Schemas['Clock'] {
    return { now: this.now().toISOString(), frozen: this.#frozenAt !== undefined };
  }

  change({ freezeAt, advanceSeconds = 0 }: Schemas['ClockChange']): Schemas['Clock'] {
    let [frozenAt, aheadMs] = [this.#frozenAt, this.#aheadMs];
    if (freezeAt !== undefined) [frozenAt, aheadMs] = [freezeAt === null ? undefined : parseTime(freezeAt), 0];
    aheadMs += Math.round(advanceSeconds * 1000);
    if ((frozenAt ?? Date.now()) + aheadMs >= latestTime)
      throw invalidField('advanceSeconds', 'would pass the year 8999');
    [this.#frozenAt, this.#aheadMs] = [frozenAt, aheadMs];
    return this.state();
  }
}

function parseTime(text: string): number {
  const time = parseRealTime(text);
  if (time === undefined) throw invalidField('freezeAt', realTimeProblem);
  return time;
}
