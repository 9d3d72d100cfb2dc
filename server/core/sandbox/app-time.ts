const atLoad = { setTimeout, Date };

/** Fake timers replace a global, and mark it. The mark tells of those that were set up before this module loaded. */
function isFaked(name: keyof typeof atLoad): boolean {
  const current = globalThis[name];
  return current !== atLoad[name] || 'clock' in current || '_isMockFunction' in current;
}

/** A test that fakes the timers and not the date lets an app wait while no clock moves. */
export function canWaitUnseen(): boolean {
  return isFaked('setTimeout') && !isFaked('Date');
}

const shortestStepMs = 0.001;

/**
 * The time that an app may have waited, in milliseconds. It follows whichever of the date and the real time moves
 * further, since a test may advance or freeze either. No two readings are equal, so they also give the order of events.
 */
export class AppTime {
  #elapsed = 0;
  #date = Date.now();
  #real = performance.now();

  now(): number {
    const [date, real] = [Date.now(), performance.now()];
    // The date moves in whole milliseconds, so a step of one may be almost none.
    const byDate = date - this.#date > 1 ? date - this.#date : 0;
    this.#elapsed += Math.max(byDate, real - this.#real, shortestStepMs);
    [this.#date, this.#real] = [date, real];
    return this.#elapsed;
  }
}
