import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAction } from '../hooks.ts';
import { type FieldErrors, type Subjects, sortRefusal } from '../refusals.ts';
import { Button, Failure } from './layout.tsx';

interface Props {
  title: string;
  intro?: ComponentChildren;
  /** What is wrong with the fields as they stand. While there is anything, nothing is sent. */
  problems: FieldErrors;
  subjects: Subjects;
  save(): Promise<unknown>;
  onClose(): void;
  children(errors: FieldErrors, dismissRefusal: () => void): ComponentChildren;
}

export function FormDialog({ title, intro, problems, subjects, save, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const action = useAction();
  // A problem shows from the Save that found it until it is put right, and the server's until the next edit.
  const [found, setFound] = useState<string[]>([]);
  const [outdated, setOutdated] = useState<unknown>();
  const refusal = sortRefusal(action.error === outdated ? undefined : action.error, subjects);
  const shown = Object.entries(problems).filter(([field, problem]) => problem && found.includes(field));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    const invalid = dialog.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    invalid?.focus({ preventScroll: true });
    invalid?.parentElement?.scrollIntoView({ block: 'center' });
  }, [found, action.error]);

  // The dialog's own close event comes a frame late. By then this form is gone, and must not close the next one.
  const close = (): void => {
    if (!dialog.current) return;
    dialog.current.close();
    onClose();
  };
  const dismissRefusal = (): void => setOutdated(action.error);
  const submit = (event: Event): void => {
    event.preventDefault();
    const wrong = Object.keys(problems).filter((field) => problems[field]);
    setFound(wrong);
    dismissRefusal();
    if (wrong.length === 0) action.run(title, () => save().then(close));
  };
  return (
    // It stays open during a save, so that a refusal appears beside its field. A second Escape closes it all the same.
    <dialog ref={dialog} aria-label={title} onCancel={(event) => action.busy && event.preventDefault()} onClose={close}>
      <form onSubmit={submit} onInput={dismissRefusal}>
        <h2>{title}</h2>
        {intro && <p class="quiet">{intro}</p>}
        {children({ ...refusal.fields, ...Object.fromEntries(shown) }, dismissRefusal)}
        <Failure error={refusal.rest} />
        <div class="actions">
          <button type="submit" class="primary" aria-disabled={action.busy}>
            Save
          </button>
          <Button label="Cancel" action={action} onClick={close} />
          <span class="quiet saving" role="status">
            {action.busy && 'Saving…'}
          </span>
        </div>
      </form>
    </dialog>
  );
}
