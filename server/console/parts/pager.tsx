import type { VNode } from 'preact';
import { Button } from './layout.tsx';

interface Props {
  offset: number;
  limit: number;
  total: number;
  turnTo(offset: number): unknown;
}

export function Pager({ offset, limit, total, turnTo }: Props): VNode | null {
  if (total <= limit) return null;
  const end = Math.min(offset + limit, total);
  return (
    <nav class="pager" aria-label="Pages of the list">
      <span role="status">
        {offset + 1} to {end} of {total}
      </span>
      {offset > 0 && <Button label="Previous" onClick={() => turnTo(offset - limit)} />}
      <span class={end < total ? undefined : 'vacant'}>
        <Button label="Next" onClick={() => turnTo(end)} />
      </span>
    </nav>
  );
}
