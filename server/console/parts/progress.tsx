import type { VNode } from 'preact';
import { mayHaveBeenSaved, reasonOf } from '../refusals.ts';
import { underWay, useChangesUnderWay } from '../under-way.ts';
import { Button, Notice } from './layout.tsx';

/** It is outside every page, because the user may close a form or leave its page before the server answers. */
export function Progress(): VNode {
  const changes = useChangesUnderWay();
  const waiting = changes.filter(({ error }) => !error).map(({ what }) => what);
  return (
    <div class="progress">
      <div role="status">
        {waiting.length > 0 && <p class="waiting">{waiting.join(', ')}: waiting for the server…</p>}
      </div>
      {changes
        .filter(({ error }) => error)
        .map((change) => (
          <Notice key={change} tone="bad">
            {change.what}: {!mayHaveBeenSaved(change.error) && 'this was not done. '}
            {reasonOf(change.error)}
            <Button label="Dismiss" onClick={() => underWay.remove(change)} />
          </Notice>
        ))}
    </div>
  );
}
