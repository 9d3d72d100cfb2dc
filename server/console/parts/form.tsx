import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { isApiError } from '../../../sdk/index.ts';
import { reasonOf, useAction } from '../hooks.ts';
import { Button, Failure } from './layout.tsx';

export type FieldErrors = Record<string, string | undefined>;

/** A problem that the form itself found with one field. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** Sorts a refusal by field. The server starts each problem with its field's name. */
function errorsByField(error: unknown, fields: string[]): FieldErrors {
  if (error instanceof FieldError) return { [error.field]: error.message };
  if (!isApiError(error) || !error.code) return {};
  const problems = reasonOf(error)
    .replace(/mcp_servers\[\d+\]\./g, '')
    .split(/; (?!only)/);
  return Object.fromEntries(
    fields.map((field) => [field, problems.find((problem) => problem.match(/^\w+/)?.[0] === field)]),
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  error?: string | undefined;
  value: string;
  onChange(value: string): void;
  kind?: 'text' | 'password' | 'lines';
}

export function Field({ label, hint, error, value, onChange, kind = 'text' }: FieldProps): VNode {
  const id = useId();
  const control = {
    id,
    value,
    spellcheck: false,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
    'aria-invalid': error !== undefined,
    'aria-describedby': `${id}-note`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {kind === 'lines' ? (
        <textarea rows={2} {...control} />
      ) : kind === 'password' ? (
        <input type="password" {...control} />
      ) : (
        <input {...control} />
      )}
      {error ? (
        <p id={`${id}-note`} role="alert">
          {error}
        </p>
      ) : (
        <small id={`${id}-note`}>{hint}</small>
      )}
    </div>
  );
}

interface FormDialogProps {
  title: string;
  fields: string[];
  save(): Promise<unknown>;
  onClose(): void;
  children(errors: FieldErrors): ComponentChildren;
}

export function FormDialog({ title, fields, save, onClose, children }: FormDialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const action = useAction();
  const errors = errorsByField(action.error, fields);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    if (action.error) dialog.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [action.error]);
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(() => save().then(() => dialog.current?.close()));
  };
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        {children(errors)}
        {!Object.values(errors).some(Boolean) && <Failure error={action.error} />}
        <div class="actions">
          <button type="submit" class="primary" aria-disabled={action.busy}>
            Save
          </button>
          <Button label="Cancel" onClick={() => dialog.current?.close()} />
        </div>
      </form>
    </dialog>
  );
}
