import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../hooks.ts';
import { mayHaveBeenSaved, reasonOf } from '../refusals.ts';

export type Tone = 'good' | 'warn' | 'bad';

export function Badge({ tone, children }: { tone?: Tone | undefined; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone ?? ''}`}>{children}</span>;
}

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <p class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </p>
  );
}

/** It scrolls into view, because what the user pressed may be far from it, or gone. */
export function Failure({ error }: { error: unknown }): VNode | null {
  const notice = useRef<HTMLParagraphElement>(null);
  const reason = error ? reasonOf(error) : undefined;
  useLayoutEffect(() => void notice.current?.scrollIntoView({ block: 'nearest' }), [reason]);
  return reason ? (
    <p ref={notice} class={`notice ${mayHaveBeenSaved(error) ? 'warn' : 'bad'}`} role="alert">
      {reason}
    </p>
  ) : null;
}

export function PageTitle({ title, children }: { title: string; children: ComponentChildren }): VNode {
  document.title = `${title} · brainkit`;
  return (
    <div>
      <h1>{title}</h1>
      <p class="quiet">{children}</p>
    </div>
  );
}

interface CardProps {
  title: string;
  hint?: ComponentChildren;
  actions?: ComponentChildren;
  /** Keeps the buttons at the top, where a longer title or hint cannot move them. */
  pinsActions?: boolean;
  children: ComponentChildren;
}

export function Card({ title, hint, actions, pinsActions, children }: CardProps): VNode {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <header class={pinsActions ? 'pinned' : undefined}>
        <div>
          <h2 id={id}>{title}</h2>
          {hint && <p class="quiet">{hint}</p>}
        </div>
        <div class="actions">{actions}</div>
      </header>
      {children}
    </section>
  );
}

export function Rows({ empty, children }: { empty: string; children: VNode[] }): VNode {
  return children.length > 0 ? <ul>{children}</ul> : <p class="empty">{empty}</p>;
}

interface RowProps {
  actions?: ComponentChildren;
  error?: unknown;
  children: ComponentChildren;
}

export function Row({ actions, error, children }: RowProps): VNode {
  return (
    <li class="row">
      <div>{children}</div>
      <div class="actions">{actions}</div>
      <Failure error={error} />
    </li>
  );
}

export interface ButtonProps {
  label: string;
  /** What it acts on, for those who hear the button apart from its row. */
  of?: string;
  kind?: 'primary' | 'danger';
  /** While it is busy, the button does nothing. */
  action?: Pick<Action, 'busy'>;
  onClick(): unknown;
}

// aria-disabled, because `disabled` would throw the keyboard's focus away.
export function Button({ label, of, kind, action, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={kind}
      aria-label={of && `${label} ${of}`}
      aria-disabled={action?.busy}
      onClick={() => action?.busy || onClick()}
    >
      {label}
    </button>
  );
}
