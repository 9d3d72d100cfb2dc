import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { secretKey } from '../../../../sdk/generated/orchestration/limits.ts';
import { Field } from '../../parts/fields.tsx';
import { FormDialog } from '../../parts/form.tsx';
import { blankValue, HiddenValueField, straySpace } from '../../parts/hidden-value.tsx';
import type { SecretsState, Section } from './data.ts';
import { addSecret, changeSecret } from './secret-changes.ts';

function keyProblem(key: string): string | undefined {
  if (key === '') return 'Enter a key.';
  if (key.length <= secretKey.maxLength && secretKey.pattern.test(key)) return undefined;
  return `Use up to ${secretKey.maxLength} capital letters, digits and underscores, and start with a letter.`;
}

/** A PEM key has several lines. Any other value may be a token that a terminal or an email has wrapped. */
function innerLineBreak(text: string, key: string, { references }: SecretsState): string | undefined {
  const lines = text.trim().split('\n').length;
  if (lines === 1) return undefined;
  const inHeader = references.find(({ headers }) => headers.some(({ keys }) => keys.includes(key)));
  if (inHeader)
    return `This value has ${lines} lines, but a header of ${inHeader.name} uses it, and can carry only one.`;
  return text.includes('-----BEGIN ') ? undefined : `This value has ${lines} lines. Check that it is meant to.`;
}

interface Props {
  section: Section;
  secretKey: string;
  isNew: boolean;
  onClose(): void;
}

export function SecretForm({ section, secretKey, isNew, onClose }: Props): VNode {
  const [typedKey, setKey] = useState(secretKey);
  const [value, setValue] = useState(blankValue);
  const key = typedKey.trim();
  const { text, isMeant } = value;
  const isBlank = text.trim() === '';
  const doubt = [straySpace(text), innerLineBreak(text, key, section.secrets)].filter(Boolean).join(' ');
  const lines = text.split('\n').length;
  const valueField = `set.${key}`;
  const save = (): Promise<void> =>
    isNew
      ? section.save(() => addSecret(section, key, text), `Added ${key}.`)
      : section.save(() => changeSecret(section, key, { set: { [key]: text } }), `Replaced ${key}.`);
  return (
    <FormDialog
      title={isNew ? 'Add secret' : `Replace ${key}`}
      problems={{ key: keyProblem(key), value: isBlank ? 'Enter a value.' : (!isMeant && doubt) || undefined }}
      subjects={{ [valueField]: 'The value', set: 'This' }}
      save={save}
      onClose={onClose}
    >
      {(errors) => (
        <>
          {isNew && (
            <Field
              label="Key"
              hint="Capital letters, digits and underscores."
              error={errors.key ?? errors.set}
              value={typedKey}
              onChange={setKey}
            />
          )}
          <HiddenValueField
            label="Value"
            hint={lines > 1 ? `It has ${lines} lines, so a header cannot use it.` : 'It is never shown again.'}
            error={errors.value ?? errors[valueField]}
            isDoubted={!isBlank && doubt !== ''}
            value={value}
            onChange={setValue}
          />
        </>
      )}
    </FormDialog>
  );
}
