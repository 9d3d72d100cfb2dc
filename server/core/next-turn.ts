let lastTurn: Promise<void> = Promise.resolve();

/** Lets other requests be served before a long step. Callers go on one at a time, or their steps would add up. */
export function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => new Promise((resume) => setTimeout(resume)));
  return lastTurn;
}
