import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface FrameProps {
  label: string;
  /** For a field whose place says what it is. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: string | undefined;
}

export interface FieldProps extends FrameProps {
  value: string;
  onChange(value: string): void;
}

interface ControlProps {
  id: string;
  value: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
  onInput(event: { currentTarget: { value: string } }): void;
}

/** A control with its label, and its error or else its hint. */
function Frame({ field, children }: { field: FieldProps; children(control: ControlProps): VNode }): VNode {
  const { label, hideLabel, hint, error, value, onChange } = field;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      {children({
        id,
        value,
        'aria-invalid': error !== undefined,
        'aria-describedby': `${id}-note`,
        onInput: ({ currentTarget }) => onChange(currentTarget.value),
      })}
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

interface TextProps extends FieldProps {
  kind?: 'text' | 'password' | 'lines';
  placeholder?: string | undefined;
}

const mostRows = 6;

export function Field({ kind = 'text', placeholder, ...field }: TextProps): VNode {
  const text = { placeholder, spellcheck: false, autocomplete: 'off', autocapitalize: 'off' as const };
  return (
    <Frame field={field}>
      {(control) => {
        if (kind === 'lines')
          return <textarea rows={field.value.split('\n', mostRows).length} {...text} {...control} />;
        return kind === 'password' ? (
          <input type="password" {...text} {...control} />
        ) : (
          <input {...text} {...control} />
        );
      }}
    </Frame>
  );
}

/** Lets the user say that a likely slip is meant. */
export function Confirmation({ text, isMeant, onToggle }: { text: string; isMeant: boolean; onToggle(): void }): VNode {
  return (
    <label>
      <input type="checkbox" checked={isMeant} onChange={onToggle} />{' '}
      {text === '' ? 'Save it empty' : 'Save it as it is'}
    </label>
  );
}

export interface Choice {
  value: string;
  label: string;
  disabled?: boolean;
}

export function Select({ choices, ...field }: FieldProps & { choices: Choice[] }): VNode {
  return (
    <Frame field={field}>
      {(control) => (
        <select {...control}>
          {choices.map(({ label, ...option }) => (
            <option key={option.value} {...option}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}
