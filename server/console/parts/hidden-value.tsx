import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Confirmation, Field, type FieldProps } from './fields.tsx';
import { Button } from './layout.tsx';

/** A value that can never be read back, so a likely slip in it stops a save until the user says that it is meant. */
export interface HiddenValue {
  text: string;
  isMeant: boolean;
}

export const blankValue: HiddenValue = { text: '', isMeant: false };

/** Says so if the text has white space at an end, which a paste or the Enter key leaves. */
export function straySpace(text: string): string | undefined {
  const [start, end] = [text.slice(0, text.length - text.trimStart().length), text.slice(text.trimEnd().length)];
  if (!start && !end) return undefined;
  const what = /[\r\n]/.test(end || start) ? 'a line break' : 'a space';
  return `This value ${end ? 'ends' : 'starts'} with ${what}, and cannot be seen again once it is saved.`;
}

interface Props extends Omit<FieldProps, 'value' | 'onChange'> {
  value: HiddenValue;
  /** The error, if there is one, is a likely slip and no refusal. */
  isDoubted: boolean;
  placeholder?: string;
  onChange(value: HiddenValue): void;
}

export function HiddenValueField({ value, isDoubted, onChange, ...field }: Props): VNode {
  const { text, isMeant } = value;
  const box = useRef<HTMLDivElement>(null);
  const trim = (): void => {
    onChange({ text: text.trim(), isMeant: false });
    box.current?.querySelector('textarea')?.focus();
  };
  return (
    <div ref={box} class="field">
      {/* An input would turn a pasted key's line breaks into spaces. */}
      <Field {...field} kind="lines" value={text} onChange={(typed) => onChange({ text: typed, isMeant: false })} />
      {isDoubted && (field.error || isMeant) && (
        <div class="choices">
          {straySpace(text) && <Button label="Trim it" onClick={trim} />}
          <Confirmation text={text} isMeant={isMeant} onToggle={() => onChange({ text, isMeant: !isMeant })} />
        </div>
      )}
    </div>
  );
}
