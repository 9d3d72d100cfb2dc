import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OrchestrationSchemas } from '../../../sdk/index.ts';
import { referencesIn } from '../../../sdk/orchestration/rules/references.ts';
import type { ValueGroup } from '../../../sdk/orchestration/rules/server-fields.ts';
import type { FieldErrors } from '../refusals.ts';
import { Field } from './fields.tsx';
import { HiddenValueField } from './hidden-value.tsx';
import { Button, Failure } from './layout.tsx';
import {
  fieldKeysOf,
  type KnownSecrets,
  missingIn,
  nameOf,
  type ValueRow,
  type ValuesDraft,
  valueDoubt,
  valueProblem,
  withRows,
} from './values-draft.ts';

const words = {
  headers: { legend: 'Headers', noun: 'header' },
  env: { legend: 'Environment', noun: 'variable' },
};

interface Props {
  group: ValueGroup;
  draft: ValuesDraft;
  /** The names whose values are stored, and can be kept. */
  storedNames: string[];
  /** What is known of the values that are being entered again. */
  earlier: OrchestrationSchemas['ValueSummary'][];
  secrets: KnownSecrets;
  errors: FieldErrors;
  onChange(draft: ValuesDraft): void;
}

function hintFor(row: ValueRow, { earlier, secrets }: Props): string | undefined {
  const { value } = row;
  if (value.text === '') {
    const { keys = [], is_empty } = earlier.find((summary) => summary.name === nameOf(row)) ?? {};
    if (is_empty) return 'It was empty.';
    return keys.length > 0 ? `It contained ${keys.map((key) => `\${${key}}`).join(', ')}.` : undefined;
  }
  const missing = missingIn(value.text, secrets);
  if (missing.length > 0) return `There is no secret ${missing.join(', ')}.`;
  const used = referencesIn(value.text);
  return used.length > 0 ? `Uses ${used.join(', ')}.` : undefined;
}

function RowFields({ row, editor }: { row: ValueRow; editor: Props }): VNode {
  const { group, draft, secrets, errors, onChange } = editor;
  const { noun } = words[group];
  const fields = fieldKeysOf(group, row);
  const { text } = row.value;
  const replaceWith = (...next: ValueRow[]): void =>
    onChange({ ...draft, rows: draft.rows.flatMap((other) => (other === row ? next : other)) });
  const [missing] = missingIn(text, secrets);
  const hint = hintFor(row, editor);
  const error = errors[fields.name] ? undefined : errors[fields.value];
  return (
    <div class="pair">
      <Field
        label={`${noun} name`}
        hideLabel
        placeholder="Name"
        value={row.name}
        error={errors[fields.name]}
        onChange={(name) => replaceWith({ ...row, name })}
      />
      <div class="field">
        <HiddenValueField
          label={`${noun} value`}
          hideLabel
          placeholder="Value or ${SECRET}"
          hint={hint}
          value={row.value}
          error={error && hint && text === '' ? `${error} ${hint}` : error}
          isDoubted={!valueProblem(group, text) && !!valueDoubt(row, draft, secrets)}
          onChange={(value) => replaceWith({ ...row, value })}
        />
        {missing && secrets.add && (
          <Button label="Add the secret" of={missing} onClick={() => secrets.add?.(missing)} />
        )}
      </div>
      <Button label="Remove" of={`${noun} ${row.name}`} onClick={() => replaceWith()} />
    </div>
  );
}

export function ValuesEditor(editor: Props): VNode {
  const { group, draft, storedNames, errors, onChange } = editor;
  const { legend, noun } = words[group];
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const [additions, setAdditions] = useState(0);
  useLayoutEffect(() => {
    if (additions > 0) fieldset.current?.querySelector<HTMLElement>('.rows > :last-child input')?.focus();
  }, [additions]);
  const add = (): void => {
    onChange(withRows(draft, ['']));
    setAdditions(additions + 1);
  };
  const choice = (replace: boolean, label: ComponentChildren): VNode => (
    <label>
      <input
        type="radio"
        name={noun}
        checked={draft.replace === replace}
        onChange={() => onChange({ ...draft, replace })}
      />{' '}
      {label}
    </label>
  );
  return (
    <fieldset ref={fieldset} class="field">
      <legend>{legend}</legend>
      {(storedNames.length > 0 || !draft.replace) && (
        <div class="choices">
          {choice(
            false,
            <>
              Keep <code>{storedNames.join(', ')}</code>
            </>,
          )}
          {choice(true, 'Replace or clear')}
        </div>
      )}
      {draft.replace && (
        <>
          <div class="rows">
            {draft.rows.map((row) => (
              <RowFields key={row.id} row={row} editor={editor} />
            ))}
          </div>
          <Button label={`Add ${noun}`} onClick={add} />
        </>
      )}
      <Failure error={errors[group]} />
    </fieldset>
  );
}
