import type { VNode } from 'preact';
import type { Loading } from '../hooks.ts';
import { reasonOf } from '../refusals.ts';
import { Button, Notice } from './layout.tsx';

export function Loaded<Data>({ from, children }: { from: Loading<Data>; children(data: Data): VNode }): VNode {
  const { data, error, done, reload } = from;
  if (data === undefined && !error) {
    return (
      <p class="quiet" role="status">
        Loading…
      </p>
    );
  }
  const retry = <Button label={data === undefined ? 'Try again' : 'Refresh'} onClick={reload} />;
  if (data === undefined) {
    return (
      <Notice tone="bad">
        {reasonOf(error)} {retry}
      </Notice>
    );
  }
  return (
    <>
      <div class="refresh" role="status">
        {!!error && (
          <p class="notice warn">
            {done} The page could not be refreshed, so what is shown may be out of date. {!done && reasonOf(error)}
            {retry}
          </p>
        )}
        {!error && done && (
          <p class="toast" key={data}>
            {done}
          </p>
        )}
      </div>
      {children(data)}
    </>
  );
}
