import { useEffect, useState } from 'preact/hooks';

/** A change, by the name that the user knows it by: its form's title, or its button's label. */
export interface Change {
  what: string;
  /** Set if it failed after its form or its page had gone. */
  error?: unknown;
}

let changes: Change[] = [];
const events = new EventTarget();

function replace(next: Change[]): void {
  changes = next;
  events.dispatchEvent(new Event('change'));
}

/** The changes that the server has not answered yet, and the failures that have no other place to appear. */
export const underWay = {
  add: (change: Change): void => replace([...changes, change]),
  remove: (change: Change): void => replace(changes.filter((other) => other !== change)),
  clear: (): void => replace([]),
};

export function useChangesUnderWay(): Change[] {
  const [shown, setShown] = useState(changes);
  useEffect(() => {
    const follow = (): void => setShown(changes);
    events.addEventListener('change', follow);
    return () => events.removeEventListener('change', follow);
  }, []);
  return shown;
}
